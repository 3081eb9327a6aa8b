// Sets off the rules of a shot and of its spells.

import { atan2 } from '../core/maths.ts';
import { offer, pulseIsDue, pulseTicksOf } from '../effects/firing.ts';
import { PULSE } from '../effects/language.ts';
import { bodyWithId, passedTo } from './bodies.ts';
import { cueFor, happening } from './cues.ts';
import { bearing } from './geometry.ts';
import type { Body, Recipe, Shot, World } from './state.ts';

const NONE: readonly never[] = [];

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** The longest beat that all of a recipe's pulses fall on; 0 if it has none. */
export function beatOf({ type, spells }: Recipe, rank: number): number {
  let beat = 0;
  for (let at = -1; at < spells.length; at++) {
    const { traits } = at < 0 ? type : (spells[at] ?? type);
    for (const rule of traits.rules.get(PULSE) ?? NONE)
      beat = commonDivisor(beat, pulseTicksOf(rule, rank, 1));
  }
  return beat;
}

/** One that hangs still points away from its owner. */
function headingOf(shot: Shot, owner: Body | undefined): number {
  return shot.vx === 0 && shot.vy === 0 && owner ? bearing(owner, shot) : atan2(shot.vy, shot.vx);
}

function copiesBefore(spells: Recipe['spells'], place: number): number {
  let copies = 0;
  for (let at = 0; at < place; at++) if (spells[at] === spells[place]) copies++;
  return copies;
}

/**
 * The shot's own rules, and then its spells' from left to right. It is one loop, in which the shot's own have
 * the place -1, so that the heading is worked out once for them all, and not at all if none is due.
 */
export function raiseOnShot(world: World, shot: Shot, trigger: string, other?: Body): void {
  const { origin, spells } = shot;
  if (spells.length + shot.type.traits.rules.size === 0 || world.queue.strain.isSpent) return;
  let angle: number | undefined;
  for (let place = -1; place < spells.length; place++) {
    const spell = place < 0 ? undefined : spells[place];
    const rules = (spell ?? shot.type).traits.rules.get(trigger);
    if (!rules) continue;
    for (const rule of rules) {
      if (trigger === PULSE && !pulseIsDue(rule, origin.rank, shot.ageTicks, 1)) continue;
      const self = bodyWithId(world.arena, origin.casterId);
      const by = spell ? passedTo(origin, { name: spell.name, tags: origin.tags }) : origin;
      const cue = cueFor(world, by, self, happening(shot, origin.tags, other, shot.damage));
      angle ??= headingOf(shot, self);
      cue.flight = { shot, spell, angle };
      offer(world, rule, cue, self?.timers ?? {}, copiesBefore(spells, place));
    }
  }
}

import { lerp } from '../core/maths.ts';
import { type Stat, Total } from '../effects/stats.ts';
import { STRAIN_OF_A_MODIFIER } from '../effects/strain.ts';
import { includeModifiers } from '../effects/traits.ts';
import { bodyWithId, originOf } from './bodies.ts';
import { cueFor, happening } from './cues.ts';
import { distance } from './geometry.ts';
import type { Body, Happening, Origin, World, Zone } from './state.ts';

const NONE: readonly never[] = [];
const UNMODIFIED = { holders: NONE, fixed: undefined };

/** From 1 at a zone's centre to its `edgePercent` where the body only just touches it, and 0 beyond. */
function strengthOf(zone: Zone, body: Body): number {
  if ((zone.origin.team === body.team) !== (zone.type.modifies === 'friends')) return 0;
  const outward = distance(zone, body) / (zone.radius + body.radius);
  return outward > 1 ? 0 : lerp(1, zone.type.edgePercent / 100, outward);
}

function mayBeSwayed({ arena, zoneStats }: World, { statuses }: Body, stat: Stat): boolean {
  for (const { type } of statuses) if (type.traits.modifiers.has(stat)) return true;
  return arena.zones.length > 0 && zoneStats.has(stat);
}

/** A stat as the body's kit, its statuses and the zones that it touches leave it. */
export function statOf(world: World, body: Body, stat: Stat, base: number, about?: Happening): number {
  // Most stats of most bodies have no modifier, or only fixed ones, and then nothing is allocated.
  const bearing = body.kit.bearingOn(stat);
  if ((bearing && !bearing.fixed) || mayBeSwayed(world, body, stat))
    return swayedStat(world, body, stat, base, about);
  return bearing?.fixed?.applyTo(stat, base) ?? base;
}

/** It is apart so that `statOf` is small enough to be compiled into its callers. */
function swayedStat(world: World, body: Body, stat: Stat, base: number, about?: Happening): number {
  const { holders: held, fixed } = body.kit.bearingOn(stat) ?? UNMODIFIED;
  const { strain } = world.queue;
  const zones = world.zoneStats.has(stat) ? world.arena.zones : NONE;
  strain.startQuestion();
  if (!strain.bears(STRAIN_OF_A_MODIFIER * held.length + body.statuses.length + zones.length))
    return fixed?.applyTo(stat, base) ?? base;

  let total: Total | undefined;
  let event = about;

  for (const { type, rank } of held) {
    total ??= new Total();
    event ??= happening(body);
    const cue = cueFor(world, originOf(body, type.name, rank), body, event);
    includeModifiers(total, type.traits.modifiers.get(stat) ?? [], cue);
  }
  for (const status of body.statuses) {
    const modifiers = status.type.traits.modifiers.get(stat);
    if (!modifiers || !strain.bears(STRAIN_OF_A_MODIFIER * modifiers.length)) continue;
    total ??= new Total();
    event ??= happening(body);
    includeModifiers(total, modifiers, cueFor(world, status.origin, body, event, status));
  }
  for (const zone of zones) {
    const modifiers = zone.type.traits.modifiers.get(stat);
    const strength = modifiers ? strengthOf(zone, body) : 0;
    if (!modifiers || strength === 0 || !strain.bears(STRAIN_OF_A_MODIFIER * modifiers.length)) continue;
    total ??= new Total();
    event ??= happening(body);
    includeModifiers(total, modifiers, cueFor(world, zone.origin, body, event, zone), strength);
  }
  return total ? total.applyTo(stat, base) : base;
}

/** A stat of whoever is behind something, as it applies to things with that origin's tags. */
export function casterStat(world: World, origin: Origin, stat: Stat, base: number): number {
  const caster = bodyWithId(world.arena, origin.casterId);
  return caster ? statOf(world, caster, stat, base, happening(caster, origin.tags)) : base;
}

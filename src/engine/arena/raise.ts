import { offer, pulseIsDue } from '../effects/firing.ts';
import { PULSE } from '../effects/language.ts';
import { bodyWithId, originOf } from './bodies.ts';
import { cueFor, happening } from './cues.ts';
import type { Body, Gear, Happening, Origin, Status, World, Zone } from './state.ts';

/** Sets off the rules of everything that a body holds or suffers. */
export function raise(world: World, body: Body, trigger: string, event: Happening): void {
  const listeners = body.kit.listeningFor(trigger);
  if (listeners.length + body.statuses.length === 0 || world.queue.strain.isSpent) return;
  for (const held of listeners) raiseOnHeld(world, body, held, trigger, event);
  for (const status of body.statuses) raiseOnStatus(world, body, status, trigger, event);
}

export function raiseOnHeld(
  world: World,
  body: Body,
  { type, rank }: Gear['held'][number],
  trigger: string,
  event: Happening,
): void {
  const cue = cueFor(world, originOf(body, type.name, rank), body, event);
  for (const rule of type.traits.rules.get(trigger) ?? []) offer(world, rule, cue, body.timers);
}

export function raiseOnCaster(world: World, origin: Origin, trigger: string, event: Happening): void {
  const caster = bodyWithId(world.arena, origin.casterId);
  if (caster) raise(world, caster, trigger, event);
}

export function raiseOnStatus(
  world: World,
  body: Body,
  status: Status,
  trigger: string,
  event: Happening,
): void {
  const rules = status.type.traits.rules.get(trigger);
  if (!rules) return;
  const cue = cueFor(world, status.origin, body, event, status);
  for (const rule of rules) {
    if (trigger === PULSE && !pulseIsDue(rule, cue.rank, status.ageTicks, status.pulseRate)) continue;
    offer(world, rule, cue, body.timers);
  }
}

export function raiseOnZone(world: World, zone: Zone, trigger: string): void {
  for (const rule of zone.type.traits.rules.get(trigger) ?? []) {
    if (trigger === PULSE && !pulseIsDue(rule, zone.origin.rank, zone.ageTicks, zone.pulseRate)) continue;
    const self = bodyWithId(world.arena, zone.anchorId || zone.origin.casterId);
    offer(world, rule, cueFor(world, zone.origin, self, happening(zone, zone.type.tags), zone), zone.timers);
  }
}

/** A kit's pulses keep time with the room. */
export function pulseKit(world: World, body: Body): void {
  for (const { type, rank } of body.kit.listeningFor(PULSE)) {
    for (const rule of type.traits.rules.get(PULSE) ?? []) {
      if (!pulseIsDue(rule, rank, world.tick, 1)) continue;
      offer(world, rule, cueFor(world, originOf(body, type.name, rank), body, happening(body)), body.timers);
    }
  }
}

import { endStatus } from './afflict.ts';
import { heroOf, isAlly } from './bodies.ts';
import { happening } from './cues.ts';
import { FOES } from './events.ts';
import { dropPickup } from './pickups.ts';
import { raise } from './raise.ts';
import { dismissSummonsOf } from './spawning.ts';
import { type Body, NOBODY, type Status, type World } from './state.ts';
import { endZone } from './zones.ts';

const MOST_COINS_SHOWN = 8;

function dropBounty(world: World, body: Body): void {
  let left = body.team === FOES && body.masterId === NOBODY ? body.type.coins : 0;
  for (let piles = Math.min(left, MOST_COINS_SHOWN); piles > 0; piles--) {
    const amount = Math.floor(left / piles);
    dropPickup(world, 'coin', amount, body);
    left -= amount;
  }
}

export function die(world: World, body: Body): void {
  const { id: bodyId, x, y, team, type } = body;
  world.emit(
    isAlly(body) ? { type: 'vanished', bodyId, x, y } : { type: 'died', bodyId, x, y, team, boss: type.boss },
  );
  dropBounty(world, body);
  raise(world, body, 'die', happening(body, type.tags));
  for (const zone of world.arena.zones) {
    if (zone.anchorId === bodyId) zone.ticksLeft = 0;
  }
  if (type.boss && team === FOES) dismissSummonsOf(world, body);
}

function hasRunOut({ ticksLeft }: { ticksLeft: number }): boolean {
  return ticksLeft === 0;
}

function hasEnding(body: Body): boolean {
  return body.health === 0 || body.statuses.some(hasRunOut);
}

/**
 * Runs the last rules of whatever has died or run out, and then removes it. What those rules kill or end in
 * turn waits for the next tick, which is what keeps a tick finite.
 */
export function reap(world: World): void {
  const { arena } = world;
  const hero = heroOf(arena);
  if (!arena.bodies.some(hasEnding) && !arena.zones.some(hasRunOut)) return;
  const dead = new Set(arena.bodies.filter((body) => body.health === 0 && body !== hero));
  for (const body of dead) die(world, body);

  const ended: [Body, Status][] = [];
  for (const body of arena.bodies) {
    for (const status of body.statuses) {
      if (hasRunOut(status) || dead.has(body)) ended.push([body, status]);
    }
  }
  for (const [body, status] of ended) endStatus(world, body, status);
  const closed = new Set(arena.zones.filter(hasRunOut));
  for (const zone of closed) endZone(world, zone);
  world.queue.drain(arena.luck);

  for (const [body, status] of ended) body.statuses = body.statuses.filter((other) => other !== status);
  if (closed.size > 0) arena.zones = arena.zones.filter((zone) => !closed.has(zone));
  for (const body of dead) arena.bodies.splice(arena.bodies.indexOf(body), 1);
}

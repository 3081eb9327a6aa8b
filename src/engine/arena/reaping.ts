import { endStatus } from './afflict.ts';
import { heroOf, isAlly } from './bodies.ts';
import { happening } from './cues.ts';
import { dropPickup } from './pickups.ts';
import { raise } from './raise.ts';
import { dismissSummonsOf } from './spawning.ts';
import { type Body, NOBODY, type Status, type World } from './state.ts';
import { endZone } from './zones.ts';

const MOST_COINS_SHOWN = 8;

function dropBounty(world: World, body: Body): void {
  let left = body.masterId === NOBODY ? body.type.coins : 0;
  for (let piles = Math.min(left, MOST_COINS_SHOWN); piles > 0; piles--) {
    const amount = Math.floor(left / piles);
    dropPickup(world, 'coin', amount, body);
    left -= amount;
  }
}

function die(world: World, body: Body): void {
  const { id: bodyId, x, y, team, type } = body;
  world.emit(
    isAlly(body) ? { type: 'vanished', bodyId, x, y } : { type: 'died', bodyId, x, y, team, boss: type.boss },
  );
  dropBounty(world, body);
  raise(world, body, 'die', happening(body, type.tags));
  for (const zone of world.arena.zones) {
    if (zone.anchorId === bodyId) zone.ticksLeft = 0;
  }
  if (type.boss) dismissSummonsOf(world, body);
}

/**
 * Runs the last rules of whatever has died or run out, and then removes it. What those rules kill or end in
 * turn waits for the next tick, which is what keeps a tick finite.
 */
export function reap(world: World): void {
  const { arena } = world;
  const hero = heroOf(arena);
  const dead = arena.bodies.filter((body) => body.health === 0 && body !== hero);
  for (const body of dead) die(world, body);

  const ended: [Body, Status][] = [];
  for (const body of arena.bodies) {
    for (const status of body.statuses) {
      if (status.ticksLeft === 0 || dead.includes(body)) ended.push([body, status]);
    }
  }
  for (const [body, status] of ended) endStatus(world, body, status);
  const closed = arena.zones.filter(({ ticksLeft }) => ticksLeft === 0);
  for (const zone of closed) endZone(world, zone);
  world.queue.drain(arena.luck);

  for (const [body, status] of ended) body.statuses = body.statuses.filter((other) => other !== status);
  if (closed.length > 0) arena.zones = arena.zones.filter((zone) => !closed.includes(zone));
  for (const body of dead) arena.bodies.splice(arena.bodies.indexOf(body), 1);
}

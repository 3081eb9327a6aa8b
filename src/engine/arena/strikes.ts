import { ticksIn } from '../core/game.ts';
import { extended } from '../core/shapes.ts';
import { bodyWithId, isFoeOf, nextId } from './bodies.ts';
import { happening } from './cues.ts';
import { dealDamage } from './damage.ts';
import { SHORTEST_WARNING_SECONDS } from './definitions.ts';
import { HEROES } from './events.ts';
import { gapTo } from './geometry.ts';
import { MAX_STRIKES_OF_A_TEAM, STEPS_FOR_A_DEED } from './limits.ts';
import { raiseOnCaster } from './raise.ts';
import { type Body, NOBODY, type Strike, type World } from './state.ts';

function announce(world: World, type: 'warned' | 'struck', strike: Strike): void {
  const { x, y, radius, angle, length, look, origin } = strike;
  world.emit({ type, x, y, radius, angle, length, look, team: origin.team });
}

function land(world: World, strike: Strike): void {
  const { origin, damage, knock } = strike;
  announce(world, 'struck', strike);
  for (const body of world.arena.bodies) {
    if (!isFoeOf(origin.team, body) || gapTo(strike, body) > body.radius) continue;
    if (strike.totalTicks === 0 && !world.queue.affords(STEPS_FOR_A_DEED)) break;
    dealDamage(world, body, { origin, amount: damage, knock, from: strike, isShot: false });
  }
  raiseOnCaster(world, origin, 'land', happening(strike, origin.tags));
}

/** The hero's may land at once. Anyone else's gives warning, whatever its data says. */
export function placeStrike(world: World, plan: Omit<Strike, 'id' | 'ticksLeft'>): void {
  const { arena } = world;
  const { team } = plan.origin;
  const totalTicks = Math.max(plan.totalTicks, team === HEROES ? 0 : ticksIn(SHORTEST_WARNING_SECONDS));
  const strike = extended(plan, { id: nextId(arena), totalTicks, ticksLeft: totalTicks });
  if (totalTicks === 0) {
    land(world, strike);
  } else if (arena.strikes.filter(({ origin }) => origin.team === team).length < MAX_STRIKES_OF_A_TEAM) {
    arena.strikes.push(strike);
    announce(world, 'warned', strike);
  }
}

function isCalledOff({ arena }: World, { tiedId }: Strike): boolean {
  if (tiedId === NOBODY) return false;
  const striker = bodyWithId(arena, tiedId);
  return !striker?.act || striker.health === 0;
}

/** Its wind-up is over, so what the body has warned of now lands whatever becomes of it. */
export function untieStrikes({ arena }: World, body: Body): void {
  for (const strike of arena.strikes) {
    if (strike.tiedId === body.id) strike.tiedId = NOBODY;
  }
}

/** Done before anything in a tick can place a strike, so that none loses a tick of its warning. */
export function ageStrikes({ arena }: World): void {
  for (const strike of arena.strikes) strike.ticksLeft--;
}

export function advanceStrikes(world: World): void {
  const { arena } = world;
  if (arena.strikes.length === 0) return;
  arena.strikes = arena.strikes.filter((strike) => {
    if (isCalledOff(world, strike)) return false;
    const followed = bodyWithId(arena, strike.followId);
    strike.x = followed?.x ?? strike.x;
    strike.y = followed?.y ?? strike.y;
    if (strike.ticksLeft > 0) return true;
    land(world, strike);
    return false;
  });
}

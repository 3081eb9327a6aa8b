import { ticksIn } from '../core/game.ts';
import { clamp, cos, lerp, sin } from '../core/maths.ts';
import { rollFraction } from '../core/random.ts';
import { heroOf, nextId } from './bodies.ts';
import { happening } from './cues.ts';
import type { PickupKind } from './events.ts';
import { distance, FULL_TURN, type Point } from './geometry.ts';
import { heal } from './health.ts';
import { MAX_COINS, MAX_QUANTITY } from './limits.ts';
import { raise } from './raise.ts';
import type { Arena, Body, Pickup, World } from './state.ts';
import { statOf } from './stats.ts';
import { STOPS_BODIES } from './terrain.ts';

const MAX_PICKUPS = 80;
const SCATTER_TICKS = ticksIn(0.3);
/** In units a tick. */
const SCATTER_SPEED = { min: 3, max: 7 };
const SCATTER_KEPT = 0.88;
const HOMING_ACCELERATION = 0.7;
const BASE_MAX_ENERGY = 100;

export function maxEnergyOf(world: World, body: Body): number {
  return statOf(world, body, 'maxEnergy', BASE_MAX_ENERGY);
}

export function gainEnergy(world: World, body: Body, amount: number): void {
  body.energy = Math.max(0, Math.min(maxEnergyOf(world, body), body.energy + amount));
}

export function gainCoins({ arena }: World, amount: number): void {
  arena.coins = clamp(arena.coins + Math.round(amount), 0, MAX_COINS);
}

export function dropPickup(world: World, kind: PickupKind, amount: number, { x, y }: Point): void {
  const { arena } = world;
  // Past the limit, the amount joins one already on the floor, so that none is lost.
  const twin =
    arena.pickups.length >= MAX_PICKUPS && arena.pickups.findLast((pickup) => pickup.kind === kind);
  if (twin) {
    twin.amount = Math.min(MAX_QUANTITY, twin.amount + amount);
    return;
  }
  const angle = rollFraction(arena.luck) * FULL_TURN;
  const speed = lerp(SCATTER_SPEED.min, SCATTER_SPEED.max, rollFraction(arena.luck));
  arena.pickups.push({
    x,
    y,
    id: nextId(arena),
    kind,
    amount,
    vx: cos(angle) * speed,
    vy: sin(angle) * speed,
    ageTicks: 0,
  });
}

export function collect(world: World, kind: PickupKind, amount: number, { x, y }: Point): void {
  const hero = heroOf(world.arena);
  if (kind === 'coin') gainCoins(world, amount);
  else if (kind === 'energy') gainEnergy(world, hero, amount);
  else heal(world, hero, amount, hero);
  world.emit({ type: 'collected', x, y, kind, amount });
  raise(world, hero, 'collect', happening(hero, [kind], undefined, amount));
}

/** How near the hero's edge must be for a pickup to set off. */
export function reachOfHero(world: World): number {
  const hero = heroOf(world.arena);
  const { gathersWithin } = hero.type;
  if (gathersWithin === undefined || world.arena.cleared) return Number.POSITIVE_INFINITY;
  return statOf(world, hero, 'reach', gathersWithin);
}

/** One that may have to be walked to never leaves the floor. */
function scatter({ layout }: Arena, pickup: Pickup, mayLie: boolean): void {
  const next = { x: pickup.x + pickup.vx * SCATTER_KEPT, y: pickup.y + pickup.vy * SCATTER_KEPT };
  const kept = mayLie && layout.terrain.stopsAt(next, STOPS_BODIES) ? 0 : SCATTER_KEPT;
  pickup.vx = pickup.vx * kept + 0;
  pickup.vy = pickup.vy * kept + 0;
}

/** Each scatters, waits until the hero is within reach, and then flies to them, faster and faster. */
export function movePickups(world: World): void {
  const { arena } = world;
  const hero = heroOf(arena);
  if (arena.pickups.length === 0) return;
  const reach = reachOfHero(world) + hero.radius;
  arena.pickups = arena.pickups.filter((pickup) => {
    const gap = distance(pickup, hero);
    if (pickup.ageTicks === SCATTER_TICKS && gap > reach) {
      pickup.vx = 0;
      pickup.vy = 0;
      return true;
    }
    const speed = (++pickup.ageTicks - SCATTER_TICKS) * HOMING_ACCELERATION;
    if (speed > 0 && gap <= speed + hero.radius) {
      collect(world, pickup.kind, pickup.amount, pickup);
      return false;
    }
    if (speed > 0) {
      pickup.vx = ((hero.x - pickup.x) / gap) * speed;
      pickup.vy = ((hero.y - pickup.y) / gap) * speed;
    } else {
      scatter(arena, pickup, Number.isFinite(reach));
    }
    pickup.x += pickup.vx;
    pickup.y += pickup.vy;
    return true;
  });
}

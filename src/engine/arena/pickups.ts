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
import type { Body, World } from './state.ts';
import { statOf } from './stats.ts';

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

/** Each scatters, and then flies to the hero, faster and faster. */
export function movePickups(world: World): void {
  const { arena } = world;
  const hero = heroOf(arena);
  if (arena.pickups.length === 0) return;
  arena.pickups = arena.pickups.filter((pickup) => {
    const speed = (++pickup.ageTicks - SCATTER_TICKS) * HOMING_ACCELERATION;
    const gap = distance(pickup, hero);
    if (speed > 0 && gap <= speed + hero.radius) {
      collect(world, pickup.kind, pickup.amount, pickup);
      return false;
    }
    pickup.vx = speed > 0 ? ((hero.x - pickup.x) / gap) * speed : pickup.vx * SCATTER_KEPT;
    pickup.vy = speed > 0 ? ((hero.y - pickup.y) / gap) * speed : pickup.vy * SCATTER_KEPT;
    pickup.x += pickup.vx;
    pickup.y += pickup.vy;
    return true;
  });
}

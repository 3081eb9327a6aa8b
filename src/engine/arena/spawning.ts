import { ticksIn } from '../core/game.ts';
import { clamp, least } from '../core/maths.ts';
import { pickOne, rollInt } from '../core/random.ts';
import { Kit } from '../effects/kit.ts';
import { lifeOf } from './afflict.ts';
import { heroOf, newBody, nextId, passedTo } from './bodies.ts';
import { happening } from './cues.ts';
import { FOES, HEROES } from './events.ts';
import { bearing, distance, type Point } from './geometry.ts';
import { CROWDED, MAX_ENEMIES_SUMMONED, MAX_QUANTITY } from './limits.ts';
import { setDown } from './motion.ts';
import { raise } from './raise.ts';
import { eraseShots } from './shot-endings.ts';
import {
  type Arrival,
  type Body,
  type BodyType,
  NOBODY,
  type Origin,
  type Spawn,
  type World,
} from './state.ts';
import { statOf } from './stats.ts';

export const ARRIVAL_TICKS = ticksIn(0.8);
/** Armour is a second bar, this share of the first. */
export const ARMOUR_SHARE = 0.6;
/** A new enemy waits this long before its first move, so that a wave does not attack as one. */
const FIRST_REST_TICKS = { min: ticksIn(0.2), max: ticksIn(0.9) };
const CLEAR_OF_HERO = 260;
const CLEAR_OF_OTHERS = 110;
const SPOTS_TRIED = 8;
/** How far down the room a boss appears. */
const BOSS_ENTRANCE = 0.35;

function admit(world: World, body: Body): void {
  setDown(world, body, body);
  body.facing = bearing(body, heroOf(world.arena));
  world.arena.bodies.push(body);
  world.emit({ type: 'spawned', bodyId: body.id, x: body.x, y: body.y });
  raise(world, body, 'start', happening(body));
}

/** An enemy appears, with no warning. */
export function spawnEnemy(world: World, { type, armoured }: Spawn, at: Point, masterId = NOBODY): Body {
  const { arena } = world;
  const { vigour, power } = arena.menace;
  const kit = new Kit([{ type, rank: 0 }, ...arena.menace.kit.held]);
  const body = newBody(nextId(arena), at, { type, team: FOES, kit, health: type.health, masterId, power });
  body.maxHealth = clamp(Math.round(statOf(world, body, 'maxHealth', type.health * vigour)), 1, MAX_QUANTITY);
  body.health = body.maxHealth;
  body.armour = armoured ? Math.round(body.maxHealth * ARMOUR_SHARE) : 0;
  body.timers.rest = arena.tick + rollInt(arena.luck, FIRST_REST_TICKS.min, FIRST_REST_TICKS.max);
  admit(world, body);
  return body;
}

export function heraldEnemy(world: World, { type, armoured }: Spawn, at: Point, masterId = NOBODY): void {
  const { arena } = world;
  const { x, y } = arena.layout.terrain.roomFor(at, type.radius);
  arena.arrivals.push({ x, y, id: nextId(arena), type, armoured, masterId, ticksLeft: ARRIVAL_TICKS });
  world.emit({ type: 'arriving', x, y });
}

/** The hero's summons appear at once, and an enemy's are telegraphed. */
export function summon(world: World, type: BodyType, origin: Origin, at: Point): void {
  const { arena } = world;
  const everyone = [...arena.bodies, ...arena.arrivals];
  if (everyone.length >= CROWDED || everyone.filter((other) => other.type === type).length >= type.most)
    return;
  if (origin.team !== HEROES) {
    if (arena.cleared || arena.enemiesSummoned >= MAX_ENEMIES_SUMMONED) return;
    arena.enemiesSummoned++;
    heraldEnemy(world, { type, armoured: false }, at, origin.casterId);
    return;
  }
  const { rank, casterId: masterId } = origin;
  const kit = new Kit([{ type, rank }]);
  const ally = newBody(nextId(arena), at, { type, team: HEROES, kit, health: type.health, masterId, rank });
  if (ally.lifeTicks > 0)
    ally.lifeTicks = Math.max(1, lifeOf(world, passedTo(origin, type), type.lifeSeconds));
  admit(world, ally);
}

/** The roomiest of a few random tiles. Past a safe distance, further is no better. */
function spotForArrival({ arena }: World, { type }: Spawn): Point {
  const { floor, width, height } = arena.layout.terrain;
  if (type.boss) return { x: width / 2, y: height * BOSS_ENTRANCE };
  const crowding = (spot: Point) =>
    3 * Math.max(0, CLEAR_OF_HERO - distance(spot, heroOf(arena))) +
    Math.max(0, ...arena.arrivals.map((other) => CLEAR_OF_OTHERS - distance(spot, other)));
  const spots = Array.from({ length: SPOTS_TRIED }, () => pickOne(arena.luck, floor));
  return least(spots, crowding) ?? heroOf(arena);
}

function arrive(world: World, arrival: Arrival): boolean {
  if (--arrival.ticksLeft > 0) return false;
  spawnEnemy(world, arrival, arrival, arrival.masterId);
  return true;
}

/** Every summoned enemy dies with a boss. */
export function dismissSummonsOf({ arena }: World, boss: Body): void {
  const isSummoned = ({ masterId }: { masterId: number }) => masterId !== NOBODY;
  arena.arrivals = arena.arrivals.filter((arrival) => !isSummoned(arrival));
  for (const body of arena.bodies) {
    if (body.team === boss.team && isSummoned(body)) body.health = 0;
  }
}

function clear(world: World): void {
  const { arena } = world;
  const hero = heroOf(arena);
  arena.cleared = true;
  arena.strikes = arena.strikes.filter(({ origin }) => origin.team === HEROES);
  arena.zones = arena.zones.filter(({ origin }) => origin.team === HEROES);
  hero.statuses = hero.statuses.filter(({ origin }) => origin.team === HEROES);
  eraseShots(world, HEROES, { x: hero.x, y: hero.y, radius: Number.POSITIVE_INFINITY });
  world.emit({ type: 'cleared' });
  raise(world, hero, 'clear', happening(hero));
}

/** Enemies are on their way, so the room is a fight again if it had stopped being one. */
export function callWave(world: World, wave: readonly Spawn[]): void {
  const hero = heroOf(world.arena);
  world.arena.cleared = false;
  for (const spawn of wave) heraldEnemy(world, spawn, spotForArrival(world, spawn));
  world.emit({ type: 'wave' });
  raise(world, hero, 'wave', happening(hero));
}

/** The next wave is called when one enemy is left, so that a room never waits on a straggler. */
export function advanceWaves(world: World): void {
  const { arena } = world;
  if (arena.arrivals.length > 0) {
    arena.arrivals = arena.arrivals.filter((arrival) => !arrive(world, arrival));
    return;
  }
  if (arena.cleared || arena.tick < arena.calmUntil || heroOf(arena).health === 0) return;
  // One that is dead but not yet reaped still counts, since its last rules may summon more.
  let left = 0;
  for (const { team } of arena.bodies) if (team === FOES) left++;
  const wave = left <= 1 ? arena.waves.shift() : undefined;
  if (wave) callWave(world, wave);
  else if (left === 0) clear(world);
}

import { cos, sin } from '../core/maths.ts';
import { rollFraction } from '../core/random.ts';
import { nextId, passedTo } from './bodies.ts';
import type { Handling } from './course.ts';
import type { Team } from './events.ts';
import type { Point } from './geometry.ts';
import { MAX_SHOT_DAMAGE } from './limits.ts';
import { beatOf, raiseOnShot } from './shot-rules.ts';
import {
  NOBODY,
  type Origin,
  OUTWARD,
  type Recipe,
  type Shot,
  type ShotType,
  SPENT,
  WAITING,
  type World,
} from './state.ts';
import { volleyOf } from './volley.ts';

/** The damage of shots over the cap is shared among this many of the newest. */
const HEIRS = 16;
const NONE: readonly never[] = [];

export function plainRecipe(type: ShotType): Recipe {
  return { type, spells: NONE, payload: NONE };
}

/** Where shots come from. */
export interface Muzzle extends Point {
  angle: number;
  /** A body that they fly out of unharmed. */
  spared: number;
  /** How many shots, each made by the one before, led to these. */
  generation: number;
}

export function roomForShots({ arena, liveShots }: World, team: Team): number {
  return Math.max(0, arena.maxShots - liveShots[team]);
}

/** What there is no room for is not lost: its damage goes to the team's shots that remain. */
export function bequeath({ arena: { shots } }: World, team: Team, damage: number): void {
  const heirs: Shot[] = [];
  for (let at = shots.length - 1; at >= 0 && heirs.length < HEIRS; at--) {
    const shot = shots[at];
    if (shot?.team === team && shot.leg !== SPENT) heirs.push(shot);
  }
  for (const heir of heirs) heir.damage = Math.min(MAX_SHOT_DAMAGE, heir.damage + damage / heirs.length);
}

/** Every shot is made here, so that all have one shape. The team must have room for it. */
export function addShot(
  world: World,
  recipe: Recipe,
  origin: Origin,
  { x, y, angle, spared, generation }: Muzzle,
  handling: Handling,
  ticksLeft: number,
): Shot {
  const { speed } = handling;
  const shot: Shot = {
    // What every tick reads comes first, and so shares two cache lines.
    leg: OUTWARD,
    x,
    y,
    vx: cos(angle) * speed,
    vy: sin(angle) * speed,
    radius: handling.radius,
    ageTicks: 0,
    ticksLeft,
    team: origin.team,
    type: recipe.type,
    stoppedBy: handling.stoppedBy,
    struck: spared === NOBODY ? [] : [spared],
    curve: handling.curve,
    homing: handling.homing,
    targetId: NOBODY,
    speed,
    thrust: handling.thrust,
    orbit: handling.orbit,
    weave: handling.weave,
    spiral: handling.spiral,
    guiding: handling.guiding,
    rehitTicks: handling.rehitTicks,
    beatTicks: beatOf(recipe, origin.rank),

    id: nextId(world.arena),
    spells: recipe.spells,
    payload: recipe.payload,
    origin,
    generation,
    delayTicks: 0,
    casts: 0,
    damage: handling.damage,
    knock: handling.knock,
    isCentred: handling.isCentred,
    foresight: handling.foresight,
    pierce: handling.pierce,
    bounces: handling.bounces,
    bouncesAfresh: handling.bouncesAfresh,
    ricochets: handling.ricochets,
    hoverTicks: handling.hoverTicks,
    stickTicks: handling.stickTicks,
  };
  world.liveShots[origin.team]++;
  world.arena.shots.push(shot);
  return shot;
}

/** Moves a shot that is not flying yet, unless a wall is in the way. */
export function nudge({ arena }: World, shot: Shot, moveX: number, moveY: number): void {
  if (arena.layout.terrain.freeShare(shot.x, shot.y, moveX, moveY, shot.stoppedBy) < 1) return;
  shot.x += moveX;
  shot.y += moveY;
}

/** A shot that another has cast circles where it was cast, and not its owner. */
function untether(shot: Shot): void {
  shot.curve += Math.min(1, shot.speed / shot.orbit);
  shot.orbit = 0;
}

/** Gives the damage of a recipe that cannot be fired to the shots that remain. */
export function forgo(world: World, recipe: Recipe, by: Origin): void {
  const [whole] = volleyOf(world, recipe, passedTo(by, recipe.type), 1);
  bequeath(world, by.team, whole?.damage ?? 0);
}

/** Fires one recipe, which operations may make several shots. */
export function launch(world: World, recipe: Recipe, by: Origin, muzzle: Muzzle): void {
  const room = roomForShots(world, by.team);
  if (room === 0) {
    forgo(world, recipe, by);
    return;
  }
  const origin = passedTo(by, recipe.type);
  const { x, y, spared, generation } = muzzle;
  let first: Shot | undefined;

  for (const course of volleyOf(world, recipe, origin, room)) {
    const stray = course.wobble === 0 ? 0 : course.wobble * (2 * rollFraction(world.arena.luck) - 1);
    const angle = muzzle.angle + course.angle + stray;
    const shot = addShot(
      world,
      recipe,
      origin,
      { x, y, angle, spared, generation },
      course,
      course.flightTicks,
    );
    if (course.side !== 0) nudge(world, shot, -sin(angle) * course.side, cos(angle) * course.side);
    if (course.delayTicks > 0) shot.leg = WAITING;
    shot.delayTicks = course.delayTicks;
    if (generation > 0 && shot.orbit > 0) untether(shot);
    first ??= shot;
  }
  if (first) raiseOnShot(world, first, 'start');
}

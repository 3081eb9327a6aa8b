import { TICKS_PER_SECOND } from '../core/game.ts';
import { cos, sin } from '../core/maths.ts';
import { bodyWithId, nextId, passedTo } from './bodies.ts';
import type { Point } from './geometry.ts';
import { type Course, SHOT_OPERATIONS, straight } from './shot-operations.ts';
import { type Gear, NOBODY, type Origin, OUTWARD, type ShotType, type World } from './state.ts';
import { casterStat } from './stats.ts';

/** For each team, so that no build can crowd out the enemies' fire, or they the hero's. */
export const MAX_SHOTS_OF_A_TEAM = 300;

/** The shot's own operations, and then those of each thing held, in the order they were taken. */
function volleyOf(type: ShotType, kit: Gear | undefined, angle: number, rank: number): Course[] {
  const volley = [straight(angle)];
  for (const held of [{ type, rank }, ...(kit?.held ?? [])]) {
    for (const operation of held.type.operations) {
      const applies = operation.tag === undefined || type.tags.includes(operation.tag);
      if (applies) SHOT_OPERATIONS[operation.op]?.run(volley, operation, held.rank);
    }
  }
  return volley;
}

/** Fires one shot, which operations may make several. `spared` is a body that they fly out of unharmed. */
export function launch(
  world: World,
  type: ShotType,
  by: Origin,
  from: Point,
  angle: number,
  spared = NOBODY,
) {
  const { arena, liveShots } = world;
  const origin = passedTo(by, type);
  const { team } = origin;
  if (liveShots[team] >= arena.maxShots) return;
  const speed = Math.max(1, casterStat(world, origin, 'shotSpeed', type.speed)) / TICKS_PER_SECOND;
  const ticksLeft = Math.max(1, Math.round(casterStat(world, origin, 'range', type.range) / speed));
  const radius = casterStat(world, origin, 'area', type.radius);

  for (const course of volleyOf(type, bodyWithId(arena, origin.casterId)?.kit, angle, origin.rank)) {
    if (liveShots[team] >= arena.maxShots) return;
    liveShots[team]++;
    arena.shots.push({
      x: from.x,
      y: from.y,
      radius,
      id: nextId(arena),
      type,
      origin,
      team,
      leg: OUTWARD,
      vx: cos(course.angle) * speed,
      vy: sin(course.angle) * speed,
      speed,
      ticksLeft,
      ageTicks: 0,
      pierce: course.pierce,
      bounces: course.bounces,
      ricochets: course.ricochets,
      homing: course.homing,
      curve: course.curve,
      weave: course.weave,
      orbit: course.orbit,
      hoverTicks: course.hoverTicks,
      targetId: NOBODY,
      struck: spared === NOBODY ? [] : [spared],
    });
  }
}

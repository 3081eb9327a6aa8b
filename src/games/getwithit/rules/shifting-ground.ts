// Ground that moves, and ground that crumbles.

import type { Point } from '../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import type { Climb, Moment } from './climb-state.ts';
import { touchesOfHead } from './hammer.ts';
import { touchesSlab } from './knight-shape.ts';
import { type Mover, moverAt } from './movers.ts';
import { cornersOf, gapToSlab } from './shapes.ts';
import { type Solid, solidOf } from './solids.ts';
import { CRUMBLE_TICKS, HEAD_RADIUS, REGROW_TICKS, SKIN } from './tuning.ts';
import { groundUnder } from './walking.ts';

/** In metres: the hammer's reach, and far more than he can move in a tick. */
const MOVER_MARGIN = 6;

export function isGone(crumbledTicks: number): boolean {
  return crumbledTicks > CRUMBLE_TICKS;
}

/** All that is solid at a tick of the climb. */
export function solidsOf({ level, crumbled, arena }: Climb, tick = arena.tick): readonly Solid[] {
  const movers = level.movers.map((mover) => {
    const [now, next] = [moverAt(mover, tick), moverAt(mover, tick + 1)];
    const velocity = { x: (next.x - now.x) * TICKS_PER_SECOND, y: (next.y - now.y) * TICKS_PER_SECOND };
    return solidOf(cornersOf(now), velocity);
  });
  const standing = level.crumblingSolids.filter(({ crumbling }) => !isGone(crumbled[crumbling] ?? 0));
  return movers.length + standing.length === 0 ? level.solids : level.solids.concat(movers, standing);
}

/** Whether the knight or his hammer could soon touch any part of a mover's way. */
export function isNearWay({ x, y, width, height, travel }: Mover, knight: Point): boolean {
  const reach = (width + height) / 2 + MOVER_MARGIN;
  return (
    Math.abs(knight.x - x - travel.x / 2) < reach + Math.abs(travel.x) / 2 &&
    Math.abs(knight.y - y - travel.y / 2) < reach + Math.abs(travel.y) / 2
  );
}

/** Only the rig meets a mover in the physics, where each costs time. So a far one rests, and later catches up. */
export function steerMovers({ level, arena, rig, knight }: Climb): void {
  level.movers.forEach((mover, index) => {
    if (isNearWay(mover, knight)) rig.steerMover(index, moverAt(mover, arena.tick));
    else rig.restMover(index);
  });
}

/** The knight's feet or his hammer start it. It comes back once neither is in its way. */
export function crumble({ climb, solids, emit }: Moment): void {
  const { level, crumbled, knight, hammer, rig } = climb;
  if (level.crumbling.length === 0) return;
  const touched = [groundUnder(solids, knight), ...touchesOfHead(solids, hammer)];
  level.crumbling.forEach((slab, index) => {
    const ticks = crumbled[index] ?? 0;
    if (ticks === 0 && !touched.some((touch) => touch?.solid.crumbling === index)) return;
    crumbled[index] = ticks + 1;
    if (ticks === 0) emit({ type: 'cracked', index });
    if (ticks === CRUMBLE_TICKS) {
      rig.crumbling[index]?.setEnabled(false);
      emit({ type: 'crumbled', index });
    }
    if (ticks < CRUMBLE_TICKS + REGROW_TICKS) return;
    if (touchesSlab(knight, slab) || gapToSlab(slab, hammer) < HEAD_RADIUS + SKIN) return;
    crumbled[index] = 0;
    rig.crumbling[index]?.setEnabled(true);
    emit({ type: 'regrown', index });
  });
}

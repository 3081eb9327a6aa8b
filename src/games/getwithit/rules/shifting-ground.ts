// Ground that moves, and ground that crumbles.

import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import type { Climb, Moment } from './climb-state.ts';
import { touchesOfHead } from './hammer.ts';
import { touchesSlab } from './knight-shape.ts';
import { moverAt } from './movers.ts';
import { cornersOf, gapToSlab } from './shapes.ts';
import { type Solid, solidOf } from './solids.ts';
import { CRUMBLE_TICKS, HEAD_RADIUS, REGROW_TICKS, SKIN } from './tuning.ts';
import { groundUnder } from './walking.ts';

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

export function steerMovers({ level, arena, rig }: Climb): void {
  level.movers.forEach((mover, index) => {
    rig.steerMover(index, moverAt(mover, arena.tick));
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

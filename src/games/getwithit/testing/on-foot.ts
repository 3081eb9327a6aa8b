// Everywhere that a knight could get to without his hammer, and a good deal more. It is a flood over a grid, and
// errs on his side throughout: he is thinner than he is, nothing hurts him, and he may glide sideways for ever.

import type { Point } from '../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { centreOver, knightParts, touchesSlab } from '../rules/knight-shape.ts';
import type { Level } from '../rules/level.ts';
import { moverAt } from '../rules/movers.ts';
import { gapToSlab } from '../rules/shapes.ts';
import { isClear } from '../rules/solids.ts';
import { CORNER_SLIP, GRAVITY, JUMP_HEIGHT, JUMP_SPEED, KNIGHT, KNOCK } from '../rules/tuning.ts';

const CELL = 0.1;

function riseAt(speed: number): number {
  return (speed * speed) / (2 * GRAVITY);
}

/** To any rise he may add a slip round a corner, and the lift of an enemy's blow at the very top. */
function cellsFor(rise: number): number {
  return Math.ceil((rise + CORNER_SLIP + riseAt(KNOCK.lift)) / CELL);
}

/** What he can spring from besides rock. None of it is ever in his way, and all of it is always there. */
function springsOf({ traps, crumbling, movers, enemies }: Level) {
  const decks = movers.flatMap((mover) => {
    const topSpeed = (Math.PI * Math.abs(mover.travel.y)) / mover.seconds;
    const ticks = Array.from({ length: Math.ceil(mover.seconds * TICKS_PER_SECOND) }, (_, tick) => tick);
    return ticks.map((tick) => ({
      slab: moverAt(mover, tick),
      cells: cellsFor(riseAt(JUMP_SPEED + topSpeed)),
    }));
  });
  // Spikes throw him no higher than a jump, and a demon may knock him again and again.
  const patrols = enemies.filter(({ enemy }) => enemy === 'getwithit:demon');
  return [
    ...decks,
    ...[...traps, ...crumbling, ...patrols].map((slab) => ({ slab, cells: cellsFor(JUMP_HEIGHT) })),
  ];
}

/** The places for his centre. Coyote time is in the glide, and so is any knock to the side. */
export function reachOnFoot(level: Level): { places: Point[]; finishes: boolean } {
  const start = centreOver(level.start);
  const springs = springsOf(level);
  const { left, right, bottom } = level.bounds;
  const placeOf = (column: number, row: number) => ({ x: start.x + column * CELL, y: start.y + row * CELL });

  const cells = new Map();
  function cellAt(column: number, row: number) {
    const key = column * 100_000 + row;
    if (!cells.has(key)) {
      const place = placeOf(column, row);
      const isInside = place.x > left - 1 && place.x < right + 1 && place.y < bottom + 1;
      const isFree = isInside && knightParts(place).every((part) => isClear(level.solids, part, CELL / 2));
      cells.set(key, { column, row, place, isFree, riseLeft: -1, spring: undefined });
    }
    return cells.get(key);
  }

  /** He can jump wherever rock stops him falling, even on a slope that is too steep to stand on. */
  function springAt({ column, row, place }): number {
    const fromRock = cellAt(column, row + 1).isFree ? 0 : cellsFor(JUMP_HEIGHT);
    const near = springs.filter(
      ({ slab }) => gapToSlab(slab, place) < KNIGHT.halfSpine + KNIGHT.radius + CELL,
    );
    return Math.max(fromRock, ...near.map(({ cells }) => cells));
  }

  // Breadth first: the queue grows as it is read.
  const queue = [];
  function visit(column: number, row: number, rise: number): void {
    const cell = cellAt(column, row);
    if (!cell.isFree) return;
    cell.spring ??= springAt(cell);
    if (Math.max(rise, cell.spring) <= cell.riseLeft) return;
    cell.riseLeft = Math.max(rise, cell.spring);
    queue.push(cell);
  }
  visit(0, 0, 0);
  for (const { column, row, riseLeft } of queue) {
    visit(column - 1, row, riseLeft);
    visit(column + 1, row, riseLeft);
    visit(column, row + 1, 0);
    if (riseLeft > 0) visit(column, row - 1, riseLeft - 1);
  }

  const places = [...new Set(queue)].map(({ place }) => place);
  return { places, finishes: places.some((place) => touchesSlab(place, level.goal, KNIGHT.radius + CELL)) };
}

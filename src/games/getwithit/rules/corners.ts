// A jump that clips a corner by a little goes round it, and a low step is walked up.

import type { Point } from '../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import type { Moment } from './climb-state.ts';
import { feetOf, helmOf, knightParts } from './knight-shape.ts';
import { isClear, type Solid, touchesOf } from './solids.ts';
import { CORNER_SLIP, GROUND_FACING, HEAD_RADIUS, SKIN } from './tuning.ts';

const SLIPS = [1, 2, 3, 4, 5, 6].map((step) => (step * CORNER_SLIP) / 6);
/** Bodies at rest overlap by about this much. */
const SLACK = 0.02;
const RISING_SPEED = 2;

function fits(solids: readonly Solid[], centre: Point): boolean {
  return knightParts(centre).every((part) => isClear(solids, part, SLACK));
}

/** Takes the first shift after which he fits where he is and `onward` from there, with his hammer. */
function slip(
  { climb: { knight, hammer, rig }, solids }: Moment,
  shifts: readonly Point[],
  onward: Point,
): void {
  const shift = shifts.find(
    ({ x, y }) =>
      fits(solids, { x: knight.x + x, y: knight.y + y }) &&
      fits(solids, { x: knight.x + x + onward.x, y: knight.y + y + onward.y }) &&
      isClear(solids, { x: hammer.x + x, y: hammer.y + y, radius: HEAD_RADIUS }, SLACK),
  );
  if (shift) rig.shift(shift);
}

export function slipRoundCorners(moment: Moment, move: number): void {
  const { climb, solids } = moment;
  const { knight } = climb;
  const { y: vy } = climb.rig.knight.linvel();
  if (vy < -RISING_SPEED) {
    const helm = helmOf({ x: knight.x, y: knight.y + vy / TICKS_PER_SECOND });
    if (!touchesOf(solids, helm).some(({ normal }) => normal.y > 0.3)) return;
    const shifts = SLIPS.flatMap((by) => [-by, by]).filter((by) => by * move >= 0);
    slip(
      moment,
      shifts.map((x) => ({ x, y: 0 })),
      { x: 0, y: -2 * CORNER_SLIP },
    );
  } else if (move !== 0) {
    const side = Math.sign(move);
    const isLip = ({ normal }: { normal: Point }) =>
      normal.x * side < 0 && normal.y < 0.1 && -normal.y < GROUND_FACING;
    if (!touchesOf(solids, feetOf(knight), SKIN).some(isLip)) return;
    slip(
      moment,
      SLIPS.map((by) => ({ x: 0, y: -by })),
      { x: side * CORNER_SLIP, y: 0 },
    );
  }
}

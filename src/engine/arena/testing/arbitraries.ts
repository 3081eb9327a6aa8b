import fc from 'fast-check';
import { sampleOrFull } from '../../testing/counts.ts';
import { layoutOf } from './scene.ts';

/** Seeded, so that a failure is the same on every machine. */
export const runs = (count: number) => ({ seed: 5, numRuns: sampleOrFull(count, count * 20) });

export const between = (min: number, max: number) =>
  fc.noBias(fc.integer({ min: min * 64, max: max * 64 })).map((steps) => steps / 64);

/** Often a multiple of an eighth of a turn, where corners are met exactly. */
export const angles = fc.oneof(
  between(-4, 4),
  fc.integer({ min: 0, max: 7 }).map((eighth) => (eighth * Math.PI) / 4),
);

const COLUMNS = 12;
const ROWS = 8;

function isWalkable(room: string): boolean {
  try {
    return layoutOf(room).rows.length > 0;
  } catch {
    return false;
  }
}

/** Rooms with scattered cover and pools, and the hero in the top left corner. */
export const rooms = fc
  .noBias(
    fc.array(fc.constantFrom(...'...............##~'), {
      minLength: COLUMNS * ROWS,
      maxLength: COLUMNS * ROWS,
    }),
  )
  .map((marks) => `@${marks.slice(1).join('')}`.replace(new RegExp(`.{${COLUMNS}}`, 'g'), '$&\n'))
  .filter(isWalkable);

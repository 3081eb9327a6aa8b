// How several strikes, shots or creatures are laid out.

import * as z from 'zod';
import { rollFraction } from '../../core/random.ts';
import { atRank, type Figure, figureField } from '../../effects/amounts.ts';
import type { Voice } from '../../effects/vocabulary.ts';
import { figure, say } from '../../effects/words.ts';
import { ahead, FULL_TURN, fanAngle, type Point, radians } from '../geometry.ts';
import type { Cue } from '../state.ts';
import { angleOf, towardField, whereField } from './targets.ts';

export const atField = whereField.default('here').describe('Where.');
export const countField = figureField(1, 48).default(1).describe('How many.');

export const patternFields = {
  count: countField,
  toward: towardField,
  degrees: z.number().min(0).max(360).default(0).describe('The spread from first to last. 360 makes a ring.'),
  turnDegrees: z
    .number()
    .min(-360)
    .max(360)
    .default(0)
    .describe('Added to the direction at each repeat of a move.'),
};
export type Pattern = z.output<z.ZodObject<typeof patternFields>>;

export function anglesIn(
  { count, degrees, turnDegrees }: Pattern,
  rank: number,
  middle: number,
  repeat: number,
) {
  const length = Math.floor(atRank(count, rank));
  const turned = middle + radians(turnDegrees) * repeat;
  const angles: number[] = [];
  for (let index = 0; index < length; index++)
    angles.push(turned + fanAngle(index, length, radians(degrees)));
  return angles;
}

export function anglesOf(cue: Cue, from: Point, pattern: Pattern): number[] {
  return anglesIn(pattern, cue.rank, angleOf(cue, from, pattern.toward), cue.act?.done ?? 0);
}

export function scattered({ world }: Cue, point: Point, scatter: number): Point {
  if (scatter === 0) return point;
  const { luck, layout } = world.arena;
  return layout.terrain.standable(
    ahead(point, rollFraction(luck) * FULL_TURN, Math.sqrt(rollFraction(luck)) * scatter),
  );
}

/** "3 × ". If any rank has the figure then all do, so that a `text` finds each figure in the same place. */
export function several(howMany: Figure, { rank }: Voice) {
  return [howMany].flat().some((count) => count >= 2) && say`${figure(Math.floor(atRank(howMany, rank)))} × `;
}

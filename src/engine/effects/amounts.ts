import * as z from 'zod';
import { figure, say, type Words } from './words.ts';

/** How strong a copy of an effect is, from 0. A game may call it rarity. */
export const MAX_RANK = 4;
const LARGEST = 10_000;

/** What every rule and modifier is given. Each game's cue adds whatever its own verbs need. */
export interface Ranked {
  rank: number;
}

/** One number, or one for each rank. */
export type Figure = number | number[];

export function figureField(min: number, max: number) {
  const number = z.number().min(min).max(max);
  const byRank = z
    .array(number)
    .min(1)
    .max(MAX_RANK + 1);
  return z.union(
    [number, byRank],
    `expected a number from ${min} to ${max}, or a list with one for each rank`,
  );
}

/** A rank past the end of the list gets the last number. */
export function atRank(value: Figure, rank: number): number {
  return typeof value === 'number' ? value : (value[Math.min(rank, value.length - 1)] ?? 0);
}

export const tagField = z.string().regex(/^[a-z][a-z-]{0,23}$/, 'expected a lower-case word, like "fire"');

/** Something in play that an amount can grow with. */
export interface Measure<Cue> {
  /** `tag` narrows a measure that counts things. */
  read(cue: Cue, tag: string): number;
  describe(tag: string): Words;
  /** Reads as "50% of the damage", where any other measure reads as "2 for each coin". */
  share?: boolean;
}

interface Scaled {
  per: string;
  of?: string | undefined;
  times: Figure;
  plus?: Figure | undefined;
  max?: Figure | undefined;
}

export type Amount = Figure | Scaled;

export function isFigure(amount: Amount): amount is Figure {
  return typeof amount === 'number' || Array.isArray(amount);
}

/** Amounts over one table of measures: their schema, their value and their wording. */
export class Amounts<Cue extends Ranked> {
  readonly field: z.ZodType<Amount>;
  readonly measures: Readonly<Record<string, Measure<Cue>>>;

  constructor(measures: Record<string, Measure<Cue>>) {
    this.measures = measures;
    const number = figureField(-LARGEST, LARGEST);
    const scaled = z
      .strictObject({
        per: z.enum(Object.keys(measures)).describe('What the amount grows with.'),
        of: tagField.optional().describe('For a measure that counts things, the tag of those it counts.'),
        times: number.describe('The amount for each one of the measure.'),
        plus: number.optional().describe('Added whatever the measure is.'),
        max: number.optional().describe('The most that the amount can be.'),
      })
      .meta({ id: 'scaling', description: 'An amount that grows with something in play.' });
    this.field = Object.keys(measures).length > 0 ? z.union([number, scaled]) : number;
  }

  of(cue: Cue, amount: Amount): number {
    if (isFigure(amount)) return atRank(amount, cue.rank);
    const { per, of = '', times, plus = 0, max = LARGEST } = amount;
    const measured = this.measures[per]?.read(cue, of) ?? 0;
    const value = atRank(plus, cue.rank) + atRank(times, cue.rank) * measured;
    return Math.max(-LARGEST, Math.min(atRank(max, cue.rank), value));
  }

  /** `what` follows the number: "12 damage", "2 damage for each coin", "damage equal to 50% of the hit". */
  describe(amount: Amount, rank: number, what: string, unit = ''): Words {
    const shown = (value: Figure) => figure(atRank(value, rank), unit);
    if (isFigure(amount)) return say`${shown(amount)} ${what}`;
    const measure = this.measures[amount.per];
    const measured = measure?.describe(amount.of ?? '');
    const scaled =
      measure?.share && unit === ''
        ? say`${what} equal to ${figure(atRank(amount.times, rank) * 100, '%')} of ${measured}`
        : say`${shown(amount.times)} ${what} for ${measure?.share && 'each point of '}${measured}`;
    const plus = amount.plus !== undefined && say`, plus ${shown(amount.plus)}`;
    return say`${scaled}${plus}${amount.max !== undefined && say` (at most ${shown(amount.max)})`}`;
  }
}

// What balance tests judge surveys by.

import { TICKS_PER_SECOND } from '../core/game.ts';
import { sum } from '../core/maths.ts';
import type { Fight, Survey } from './survey.ts';

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;

/** By nearest rank. It is NaN if there are no values. */
export function percentile(values: readonly (number | null)[], percent: number): number {
  const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
  return sorted[Math.max(0, Math.ceil((sorted.length * percent) / 100) - 1)] ?? Number.NaN;
}

export function mean<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  return sum(items, amountOf) / items.length;
}

export function winPercent(runs: readonly Survey[]): number {
  return mean(runs, ({ outcome }) => (outcome === 'won' ? 100 : 0));
}

export function winningMinutes(runs: readonly Survey[]): number {
  const ticks = runs.map((run) => (run.outcome === 'won' ? run.ticks : null));
  return percentile(ticks, 50) / TICKS_PER_MINUTE;
}

export function fightsIn(runs: readonly Survey[], ...rooms: number[]): Fight[] {
  return runs.flatMap(({ fights }) => fights.filter(({ room }) => rooms.includes(room)));
}

export function secondsOf(fights: readonly Fight[], span: 'ticks' | 'bossTicks', percent: number): number {
  const ticks = fights.map((fight) => fight[span]);
  return percentile(ticks, percent) / TICKS_PER_SECOND;
}

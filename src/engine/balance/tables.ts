// Surveys as Markdown tables, for the docs.

import { sum } from '../core/maths.ts';
import { fightsIn, mean, percentile, secondsOf, winningMinutes, winPercent } from './figures.ts';
import type { Survey } from './survey.ts';

/** Surveys by whose they are. */
export type Groups = Record<string, readonly Survey[]>;

/** One row's worth of fights. */
export interface Stretch {
  label: string;
  rooms: number[];
  /** A boss is timed from its arrival, without the waves before it. */
  isBoss: boolean;
}

export function shown(value: number, decimals = 0): string {
  return Number.isNaN(value) ? '–' : value.toFixed(decimals);
}

export function table(headings: string[], rows: string[][]): string {
  const alignments = headings.map((_, column) => (column === 0 ? '---' : '--:'));
  return [headings, alignments, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

export function outcomesTable(heading: string, groups: Groups): string {
  const rows = Object.entries(groups).map(([name, runs]) => [
    name,
    shown(runs.length),
    `${shown(winPercent(runs), 1)}%`,
    shown(runs.filter(({ outcome }) => outcome === 'stalled').length),
    shown(
      percentile(
        runs.map(({ depth }) => depth),
        50,
      ),
    ),
    shown(winningMinutes(runs), 1),
    shown(mean(runs, ({ fights }) => sum(fights, ({ damageTaken }) => damageTaken))),
  ]);
  const headings = ['Runs', 'Won', 'Stalled', 'Median room', 'Median minutes of a win', 'Mean damage taken'];
  return table([heading, ...headings], rows);
}

export function fightsTable(stretches: readonly Stretch[], groups: Groups): string {
  const rows = stretches.map(({ label, rooms, isBoss }) => {
    const span = isBoss ? 'bossTicks' : 'ticks';
    const cells = Object.values(groups).flatMap((runs) => {
      const fights = fightsIn(runs, ...rooms);
      return [
        [50, 95].map((percent) => shown(secondsOf(fights, span, percent))).join(' / '),
        shown(mean(fights, ({ damageTaken }) => damageTaken)),
        shown(fights.filter(({ ticks }) => ticks === null).length),
      ];
    });
    return [label, ...cells];
  });
  const headings = Object.keys(groups).flatMap((name) => [
    `${name}: seconds, median / 95th`,
    'Damage',
    'Deaths',
  ]);
  return table(['Room', ...headings], rows);
}

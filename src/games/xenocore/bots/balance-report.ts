// Surveys as Markdown tables, for the docs.

import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import type { Content } from '../rules/content-types.ts';
import { lastRoom, placeOf } from '../rules/route.ts';
import type { Fight, Survey } from './survey.ts';

const TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND;
const UPGRADES_AT_EACH_END = 5;
/** An upgrade taken in fewer runs than this is not ranked. */
const FEWEST_TAKERS = 15;

/** Surveys by whose they are. */
export type Groups = Record<string, readonly Survey[]>;

/** By nearest rank. It is NaN if there are no values. */
export function percentile(values: readonly (number | null)[], percent: number): number {
  const sorted = values.filter((value) => value !== null).sort((a, b) => a - b);
  return sorted[Math.ceil((sorted.length * percent) / 100) - 1] ?? Number.NaN;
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

function shown(value: number, decimals = 0): string {
  return Number.isNaN(value) ? '–' : value.toFixed(decimals);
}

function table(headings: string[], rows: string[][]): string {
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

/** A boss is timed from its arrival, without the waves before it. */
export function roomsTable(content: Content, groups: Groups): string {
  const rooms = Array.from({ length: lastRoom(content) }, (_, index) => index + 1);
  const rows = rooms.flatMap((room) => {
    const { use, region } = placeOf(content, room);
    if (use === 'shop') return [];
    const span = use === 'boss' ? 'bossTicks' : 'ticks';
    const cells = Object.values(groups).flatMap((runs) => {
      const fights = fightsIn(runs, room);
      return [
        [50, 95].map((percent) => shown(secondsOf(fights, span, percent))).join(' / '),
        shown(mean(fights, ({ damageTaken }) => damageTaken)),
        shown(fights.filter(({ ticks }) => ticks === null).length),
      ];
    });
    return [[use === 'boss' ? `${room}, ${content.bodies.get(region.boss).name}` : `${room}`, ...cells]];
  });
  const headings = Object.keys(groups).flatMap((name) => [
    `${name}: seconds, median / 95th`,
    'Damage',
    'Deaths',
  ]);
  return table(['Room', ...headings], rows);
}

/** The best and the worst, among the runs that took each. */
export function upgradesTable(content: Content, runs: readonly Survey[], byRoom: number): string {
  const ranked = content.upgrades.all
    .map(({ id, name }) => ({
      name,
      takers: runs.filter(({ taken }) => taken.some((card) => card.id === id && card.room <= byRoom)),
    }))
    .filter(({ takers }) => takers.length >= FEWEST_TAKERS)
    .sort((a, b) => winPercent(b.takers) - winPercent(a.takers));
  const ends = new Set([...ranked.slice(0, UPGRADES_AT_EACH_END), ...ranked.slice(-UPGRADES_AT_EACH_END)]);
  const rows = [...ends].map(({ name, takers }) => [
    name,
    shown(takers.length),
    `${shown(winPercent(takers))}%`,
  ]);
  return table([`Taken by room ${byRoom}`, 'Runs', 'Won'], rows);
}

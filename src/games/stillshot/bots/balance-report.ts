// Stillshot's own tables for the docs.

import { percentile } from '../../../engine/balance/figures.ts';
import { fightsTable, type Groups, shown, table } from '../../../engine/balance/tables.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import type { Content, Course } from '../rules/content-types.ts';
import { RARITY_COUNT, SET_OF_TEN } from '../rules/tuning.ts';
import type { Career, Outing } from './career.ts';

const TICKS_PER_HOUR = 3600 * TICKS_PER_SECOND;

/** For each set of ten, its fights and then its boss. */
export function stretchesOf({ bosses }: Course) {
  return bosses.flatMap(({ name }, set) => {
    const before = set * SET_OF_TEN.length;
    const fights = SET_OF_TEN.flatMap((use, at) => (use === 'fight' ? before + at + 1 : []));
    const last = before + SET_OF_TEN.length;
    return [
      { label: `${fights[0]}–${fights.at(-1)}`, rooms: fights, isBoss: false },
      { label: `${last}, ${name}`, rooms: [last], isBoss: true },
    ];
  });
}

export function roomsTable(course: Course, groups: Groups): string {
  return fightsTable(stretchesOf(course), groups);
}

type Milestone = (outing: Outing) => boolean;

export const holdsLegendary: Milestone = ({ weaponRarity }) => weaponRarity === RARITY_COUNT - 1;

export function beats(course: Course): Milestone {
  return ({ chapter, outcome }) => chapter === course && outcome === 'won';
}

/** How many runs it took to pass them all. It is infinite if the career never did. */
export function runsTo({ outings }: Career, ...milestones: Milestone[]): number {
  return Math.max(
    ...milestones.map((isPassed) => outings.findIndex(isPassed) + 1 || Number.POSITIVE_INFINITY),
  );
}

export function careersTable({ chapters }: Content, careers: readonly Career[]): string {
  const goals: [string, Milestone[]][] = [
    ...chapters.map((chapter): [string, Milestone[]] => [`Beats ${chapter.name}`, [beats(chapter)]]),
    ['Holds a legendary weapon', [holdsLegendary]],
    ['All of these', [...chapters.map(beats), holdsLegendary]],
  ];
  const rows = goals.map(([goal, milestones]) => {
    const runs = careers.map((career) => runsTo(career, ...milestones));
    const hours = careers.map(
      ({ outings }, at) => sum(outings.slice(0, runs[at]), ({ ticks }) => ticks) / TICKS_PER_HOUR,
    );
    const counts = [Math.min(...runs), percentile(runs, 50), Math.max(...runs)];
    return [goal, ...counts.map((count) => shown(count)), shown(percentile(hours, 50), 1)];
  });
  return table(['A career', 'Fewest runs', 'Median', 'Most', 'Median hours'], rows);
}

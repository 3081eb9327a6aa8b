// Spelltanks' own tables for the docs.

import { mean } from '../../../engine/balance/figures.ts';
import { fightsTable, type Groups, shown, table } from '../../../engine/balance/tables.ts';
import type { Content } from '../rules/content-types.ts';
import type { Part } from '../rules/gun/parts.ts';
import { roomNumbers, type SpelltanksSurvey } from './survey.ts';

type Runs = readonly SpelltanksSurvey[];

export function roomsTable({ dungeons }: Content, groups: Groups): string {
  const stretches = dungeons.flatMap(({ name, boss }, level) => [
    { label: `${name}, fights`, rooms: roomNumbers(level, 'fight', 'forge'), isBoss: false },
    { label: `${name}, circles`, rooms: roomNumbers(level, 'circle'), isBoss: false },
    { label: boss.name, rooms: roomNumbers(level, 'boss'), isBoss: true },
  ]);
  return fightsTable(stretches, groups);
}

/** Whatever is not a dungeon's own is the tank's: a backlash, say. */
export function killersTable({ dungeons, hero }: Content, groups: Record<string, Runs>): string {
  const threats = [...dungeons.flatMap(({ presets, hazard, boss }) => [...presets, hazard, boss]), hero];
  const rows = threats.map(({ id, name }) => [
    name,
    ...Object.values(groups).flatMap((runs) => [
      shown(mean(runs, ({ damageTaken }) => damageTaken.get(id) ?? 0)),
      shown(runs.filter(({ slainBy }) => slainBy === id).length),
    ]),
  ]);
  return table(
    ['Threat', ...Object.keys(groups).flatMap((name) => [`${name}: damage a run`, 'Kills'])],
    rows,
  );
}

export function keepersOf({ id }: Part, runs: Runs): number {
  return runs.filter(({ gun }) => gun.includes(id)).length;
}

/** A row for each family: in how many runs each part was in the last gun, and in how many it was found. */
export function partsTable({ parts }: Content, runs: Runs): string {
  const familyOf = (part: Part) => (part.kind === 'spell' ? part.family : part.kind);
  const rows = [...new Set(parts.all.map(familyOf))].map((family) => {
    const members = parts.all.filter((part) => familyOf(part) === family);
    const counts = members
      .toSorted((a, b) => keepersOf(b, runs) - keepersOf(a, runs))
      .map(
        (part) =>
          `${part.name} ${keepersOf(part, runs)}/${runs.filter(({ found }) => found.includes(part.id)).length}`,
      );
    return [family, counts.join(', ')];
  });
  return table(['Family', 'Runs that ended with it in the gun / runs that found it'], rows);
}

// Spelltanks' own tables for the docs.

import { fightsTable, type Groups } from '../../../engine/balance/tables.ts';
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

export function keepersOf({ id }: Part, runs: Runs): number {
  return runs.filter(({ gun }) => gun.includes(id)).length;
}

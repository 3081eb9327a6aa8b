// What a pack could add that no room would ever hold.

import type { EntryProblem } from '../../../engine/content/problems.ts';
import { picturesAt, type Review } from '../../../engine/content/review.ts';
import type { Content } from './content-types.ts';
import { atDepth, isPicked, looksFor, middleOf, weaponsFor } from './stock.ts';
import { MAX_ITEMS_IN_ROOM } from './tuning.ts';

function upTo(last: number): number[] {
  return Array.from({ length: last }, (_, index) => index + 1);
}

function largestTotal(content: Content, room: number): number {
  const { enemyTotal, spreadPercent } = content.dungeon;
  return Math.round((atDepth({ content, room }, enemyTotal) * (100 + spreadPercent)) / 100);
}

/** The average value of the biggest weapon that a room could hold. */
function largestWeapon(content: Content, room: number): number {
  const budget =
    (largestTotal(content, room) * atDepth({ content, room }, content.dungeon.weaponBudgetPercent)) / 100;
  return Math.max(budget, Math.min(...weaponsFor(content, room).map(({ value }) => middleOf(value))));
}

function* idleWeapons(content: Content): Generator<EntryProblem> {
  const { weapons, dungeon } = content;
  const rooms = upTo(Math.max(dungeon.lastRisingRoom, ...weapons.all.map(({ fromRoom }) => fromRoom)));
  const limits = rooms.map((room) => largestWeapon(content, room));
  for (const { id, value, fromRoom } of weapons.all.filter(isPicked)) {
    const limit = Math.max(...limits.slice(fromRoom - 1));
    const message = `no room can afford it: expected an average of at most ${Math.floor(limit)}`;
    if (middleOf(value) > limit) yield { kind: 'weapons', id, path: ['value'], message };
  }
}

function* idleEnemies(content: Content): Generator<EntryProblem> {
  const { specialPercent, archerPercent, lastRisingRoom } = content.dungeon;
  const largest = Math.max(largestTotal(content, 1), largestTotal(content, lastRisingRoom));
  const suited = new Set(upTo(largest).flatMap((value) => looksFor(content, value).map(({ look }) => look)));
  for (const type of content.enemies.all.filter(isPicked)) {
    const idle = (field: string, message: string) => ({
      kind: 'enemies',
      id: type.id,
      path: [field],
      message,
    });
    if (type.kind === 'ordinary') {
      if (!suited.has(type))
        yield idle('typicalValue', `it never appears: no enemy is worth more than ${largest}`);
    } else if ((type.kind === 'archer' ? archerPercent : specialPercent) === 0) {
      yield idle('kind', 'it never appears: the dungeon gives this kind no chance');
    }
  }
}

function* idleItems({ items }: Content): Generator<EntryProblem> {
  let inEveryRoom = 0;
  for (const { id, roomPercent, certain } of items.all) {
    const idle = (why: string) => ({
      kind: 'items',
      id,
      path: ['roomPercent'],
      message: `it never appears: ${why}`,
    });
    if (inEveryRoom >= MAX_ITEMS_IN_ROOM) yield idle(`${MAX_ITEMS_IN_ROOM} earlier items fill every room`);
    else if (roomPercent === 0 && !certain) yield idle('it has no chance, and no "certain" rooms');
    if (roomPercent === 100) inEveryRoom++;
  }
}

function* idleIn(content: Content): Generator<EntryProblem> {
  for (const kind of ['weapons', 'enemies', 'passives'] as const) {
    for (const { id, weight } of content[kind].all)
      if (weight === 0) yield { kind, id, path: ['weight'], message: 'it never appears: its weight is 0' };
  }
  for (const { id, rules } of content.passives.all) {
    const index = rules.findIndex(
      ({ percent, actions }) => [percent].flat()[0] === 0 || actions.length === 0,
    );
    const message = 'with no chance, or no actions, the rule does nothing';
    if (index >= 0) yield { kind: 'passives', id, path: ['rules', index], message };
  }
  yield* idleWeapons(content);
  yield* idleEnemies(content);
  yield* idleItems(content);
}

export const review: Review<Content> = {
  pictures: picturesAt(Object.keys(import.meta.glob('../art/**/*.svg'))),
  lastIsPlayed: ['dungeons'],
  idleIn,
};

import { expect, test } from 'vitest';
import { NO_RECORDS } from '../../../../engine/runs/records.ts';
import { campOf, withFinds } from '../../rules/camp/camp.ts';
import { EMPTY_PROFILE } from '../../rules/camp/profile-format.ts';
import { stillshot } from '../../rules/game.ts';
import { dailyBadge, inventoryBadge } from './badges.ts';

const { content } = stillshot.content.load();
const DAY = '2027-03-01';
const fresh = campOf(EMPTY_PROFILE, content.firstClass);
const having = (...names) =>
  withFinds(
    fresh,
    names.map((name) => ({ type: content.items.get(`stillshot:${name}`), rarity: 0 })),
  );

test('the inventory counts ready merges, or else new items, and starting gear is not new', () => {
  expect(inventoryBadge(content, fresh)).toBeUndefined();
  expect(inventoryBadge(content, having('bow', 'cloak'))).toEqual({ mark: '2', meaning: '2 new items' });
  expect(inventoryBadge(content, having('bow', 'bow'))).toEqual({
    mark: '1',
    meaning: '1 merge ready, 2 new items',
  });
});

test("the daily run is marked until that day's attempt has begun", () => {
  const played = { ...NO_RECORDS, dailies: [{ day: DAY, depth: 3, score: 9, won: false }] };
  expect(dailyBadge(content, NO_RECORDS, DAY, { day: DAY })).toBeUndefined();
  expect(dailyBadge(content, played, DAY)).toBeUndefined();
  expect(dailyBadge(content, played, '2027-03-02')).toBeDefined();
});

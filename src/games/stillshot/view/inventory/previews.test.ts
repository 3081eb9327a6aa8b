// What the inventory's marks and previews ask of the rules.

import { expect, test } from 'vitest';
import { must } from '../../../../engine/testing/must.ts';
import { campOf, withFinds } from '../../rules/camp/camp.ts';
import { pointsToSpend } from '../../rules/camp/customising.ts';
import { strongerThanWorn, withNextSort } from '../../rules/camp/inventory.ts';
import { planMergeAll, yieldOf } from '../../rules/camp/merging.ts';
import { EMPTY_PROFILE, SORTS } from '../../rules/camp/profile-format.ts';
import { shipped } from '../../testing/shipped.ts';
import { sheetIn, sheetWith } from './outfitting.ts';

/** The Archer's first camp, with a common bow and jerkin worn, and these finds from id 3 on. */
function campFinding(...finds: [name: string, rarity: number][]) {
  const found = finds.map(([name, rarity]) => ({ type: shipped.items.get(`stillshot:${name}`), rarity }));
  return withFinds(campOf(EMPTY_PROFILE, shipped.firstClass), found);
}

test('an item is stronger if it has more power than what is in its slot, or the slot is empty', () => {
  const camp = campFinding(['crossbow', 0], ['viper-ring', 0], ['cloak', 2]);
  expect(strongerThanWorn(shipped, camp).map(({ id }) => id)).toEqual([5, 4]);
});

test('sorting goes through every order and comes back to the first', () => {
  let camp = campFinding();
  const orders = SORTS.map(() => {
    camp = withNextSort(camp);
    return camp.sort;
  });
  expect(orders).toEqual([...SORTS.slice(1), SORTS[0]]);
});

test('ten common cloaks yield one rare one, and none of the uncommon ones made on the way', () => {
  const camp = campFinding(...Array.from({ length: 10 }, (): [string, number] => ['cloak', 0]));
  const { merges } = planMergeAll(shipped, camp);
  expect(merges).toHaveLength(4);
  expect(yieldOf(shipped, merges)).toMatchObject([[{ type: 'stillshot:cloak', rarity: 2 }]]);
});

test('a common item has 8 points to spend, and an uncommon one 10', () => {
  const { items } = campFinding(['bow', 1]);
  expect(items.map((item) => pointsToSpend(shipped, item))).toEqual([8, 8, 10]);
});

test('a spare item is previewed as if it had replaced the worn one', () => {
  const camp = campFinding(['jerkin', 1]);
  const sheet = sheetWith({ content: shipped, camp, onCamp() {} }, must(camp.items[2], 'the spare'));
  expect(sheet).toEqual(sheetIn(shipped, { ...camp, equipped: [1, 3] }));
  expect(sheet.health).toBeGreaterThan(sheetIn(shipped, camp).health);
});

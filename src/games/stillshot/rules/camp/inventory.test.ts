import { describe, expect, test } from 'vitest';
import { campWith, done, item } from '../../testing/camps.ts';
import { plain } from '../../testing/plain.ts';
import { sheetOf } from '../gear/sheet.ts';
import { outfitOf } from './camp.ts';
import { attach, movePoint } from './customising.ts';
import { GONE } from './deed.ts';
import { bagOf, equip, setLocked, unequip, upgrade } from './inventory.ts';
import { merge } from './merging.ts';

const idsInBag = (camp) => bagOf(plain, camp).map(({ id }) => id);

describe('equipping', () => {
  const camp = campWith([item('bow'), item('vest'), item('sling', { rarity: 1 })], { equipped: [1, 2] });

  test('takes an item out of the grid, sends back the one in its slot, and changes the stats', () => {
    const after = done(equip(plain, camp, 3));
    expect([idsInBag(camp), idsInBag(after)]).toEqual([[3], [1]]);
    expect(sheetOf(plain, outfitOf(plain, after))).toMatchObject({
      attack: expect.closeTo(30),
      attackSpeed: 4,
    });
  });

  test('twice is the same as once, and unequipping empties the slot', () => {
    expect(done(equip(plain, camp, 2)).equipped).toEqual([1, 2]);
    expect(idsInBag(done(unequip(camp, 2)))).toEqual([3, 2]);
    expect(unequip(camp, 3).refusal).toBe('That item is not equipped.');
  });
});

test.each([
  ['rarity', [3, 2, 4, 1]],
  ['level', [1, 3, 2, 4]],
  ['slot', [2, 4, 1, 3]],
  ['newest', [4, 3, 2, 1]],
])('the grid sorted by %s is %j', (sort, ids) => {
  const items = [item('vest', { level: 5 }), item('bow'), item('band', { rarity: 1 }), item('bow')];
  expect(idsInBag(campWith(items, { sort }))).toEqual(ids);
});

describe('an upgrade', () => {
  test('costs more at each level, and the item remembers what it cost', () => {
    const once = done(upgrade(plain, campWith([item('bow')], { coins: 250 }), 1));
    const twice = done(upgrade(plain, once, 1));
    expect([once.coins, twice.coins, twice.items]).toMatchObject([150, 0, [{ level: 3, spent: 250 }]]);
  });

  test.each([
    [{ level: 20, rarity: 2 }, 1049, 'The upgrade costs 1,050 coins, and you are 1 coin short.'],
    [
      { level: 10 },
      9999,
      'Common items stop at level 10. Merge three to make it Uncommon, which goes to 20.',
    ],
    [{ level: 50, rarity: 4 }, 9999, 'Legendary items stop at level 50.'],
  ])('of %j with %i coins is refused', (fields, coins, refusal) => {
    expect(upgrade(plain, campWith([item('bow', fields)], { coins }), 1)).toEqual({ refusal });
  });
});

test.each([
  ['is not there', 9],
  ['is of a kind that the content lacks', 1],
])('nothing can be done to an item that %s', (_, id) => {
  const camp = campWith([item('cape')], { coins: 999 });
  const deeds = [
    equip(plain, camp, id),
    upgrade(plain, camp, id),
    setLocked(plain, camp, id, true),
    merge(plain, camp, [id]),
    movePoint(plain, camp, id, plain.attributes.all[0], 1),
    attach(plain, camp, id, undefined),
  ];
  expect([deeds, idsInBag(camp)]).toEqual([Array(6).fill(GONE), []]);
});

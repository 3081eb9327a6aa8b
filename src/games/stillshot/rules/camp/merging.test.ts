import { describe, expect, test } from 'vitest';
import { campWith, done, item } from '../../testing/camps.ts';
import { plain } from '../../testing/plain.ts';
import { sheetOf } from '../gear/sheet.ts';
import { outfitOf } from './camp.ts';
import { upgrade } from './inventory.ts';
import { barTo, merge, mergeAll, mergeList, planMergeAll } from './merging.ts';

const bows = (count, fields) => Array.from({ length: count }, () => item('bow', fields));
const idsOf = (items) => items.map(({ id }) => id);

describe('a merge', () => {
  const first = item('bow', { level: 10, spent: 2700, points: { 'test:weapon-0': 2 }, locked: true });
  const items = [
    item('bow', { level: 2, spent: 100 }),
    first,
    item('bow', { level: 3, spent: 250 }),
    item('bow'),
  ];
  const camp = campWith(items, { coins: 1000, equipped: [2] });
  const merged = done(merge(plain, camp, [2, 1, 3]));

  test('raises the first by one rarity, destroys the other two, and refunds what they cost', () => {
    expect(merged.items).toEqual([{ ...first, id: 2, rarity: 1 }, camp.items[3]]);
    expect(merged).toMatchObject({ coins: 1350, equipped: [2] });
  });

  test('recomputes its stats at the same level, and lifts its cap', () => {
    const attacks = [camp, merged].map((one) => sheetOf(plain, outfitOf(plain, one)).attack);
    expect(attacks).toEqual([expect.closeTo(10 + (10 + 9)), expect.closeTo(10 + (20 + 9 * 2))]);
    expect([camp, merged].map((one) => upgrade(plain, one, 2).camp?.coins)).toEqual([undefined, 1350 - 550]);
  });

  const mixed = campWith(
    [
      ...bows(5),
      item('sling'),
      ...bows(1, { rarity: 1 }),
      ...bows(1, { locked: true }),
      ...bows(3, { rarity: 4 }),
    ],
    { equipped: [5] },
  );

  test.each([
    [[], 'A merge takes three of the same item and rarity.'],
    [[1, 2], 'A merge takes three of the same item and rarity.'],
    [[1, 2, 3, 4], 'All three slots are full.'],
    [[1, 2, 2], 'That item is in the merge already.'],
    [[1, 2, 6], 'Only another Common bow matches.'],
    [[1, 2, 7], 'Only another Common bow matches.'],
    [[1, 2, 5], 'An equipped item is never used up. Pick it first, and it is the one that rises.'],
    [[1, 2, 8], 'A locked item is never used up. Pick it first, or unlock it.'],
    [[9, 10, 11], 'Legendary is the highest rarity.'],
  ])('of %j is refused', (ids, refusal) => {
    expect(merge(plain, mixed, ids)).toEqual({ refusal });
  });

  test('blocks, after the first pick, all that does not match', () => {
    const open = (picked) => idsOf(mixed.items.filter((one) => !barTo(plain, mixed, picked, one)));
    expect([open([]), open([mixed.items[0]])]).toEqual([
      [1, 2, 3, 4, 5, 6, 7, 8],
      [2, 3, 4],
    ]);
  });
});

test('the merge screen lists first the kinds that can be merged now', () => {
  const slings = [item('sling'), item('sling', { locked: true }), item('sling', { locked: true })];
  const { mergeable, others } = mergeList(
    plain,
    campWith([item('vest', { rarity: 3 }), ...slings, ...bows(3)]),
  );
  expect([idsOf(mergeable), idsOf(others)]).toEqual([
    [5, 6, 7],
    [1, 2, 3, 4],
  ]);
});

describe('merge all', () => {
  const left = (camp) => done(mergeAll(plain, camp)).items.map(({ id, rarity }) => [id, rarity]);

  test('keeps the highest levels, and uses up the lowest', () => {
    const camp = campWith([1, 7, 2, 9, 1, 3, 4].map((level) => item('bow', { level, spent: level })));
    expect(left(camp)).toEqual([
      [2, 1],
      [4, 1],
      [7, 0],
    ]);
    expect(done(mergeAll(plain, camp)).coins).toBe(1 + 1 + 2 + 3);
  });

  test('feeds one merge into the next, as its preview says', () => {
    const camp = campWith([...bows(9), ...bows(2, { rarity: 2 })], { equipped: [5] });
    const plan = planMergeAll(plain, camp);
    expect(plan.merges.map(({ result }) => result.rarity)).toEqual([1, 1, 1, 2, 3]);
    expect([left(camp), plan.camp]).toEqual([[[5, 3]], done(mergeAll(plain, camp))]);
  });

  test('raises an equipped or a locked item sooner than use it up, whatever its level', () => {
    expect(left(campWith([...bows(2, { level: 9 }), item('bow')], { equipped: [3] }))).toEqual([[3, 1]]);
    expect(left(campWith([...bows(2, { level: 9 }), item('bow', { locked: true })]))).toEqual([[3, 1]]);
  });

  test('is refused with nothing to merge', () => {
    const camp = campWith([...bows(2), ...bows(1, { locked: true }), ...bows(3, { rarity: 4 })], {
      equipped: [1],
    });
    expect(mergeAll(plain, camp).refusal).toMatch('Nothing can be merged yet.');
  });
});

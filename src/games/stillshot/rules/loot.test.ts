import { describe, expect, test } from 'vitest';
import { piece, WITCH, wearing } from '../testing/camps.ts';
import { outing } from '../testing/outing.ts';
import { plain, plainWith } from '../testing/plain.ts';
import { heroIn, startingOutfit } from './gear/hero.ts';
import { dropIn, favouredItem } from './loot.ts';

const [meadow, mire] = plain.chapters;

function dropsIn(place, content = plain) {
  const usual = { course: mire, outfit: wearing(), room: 1, pity: 0 };
  return Array.from({ length: 400 }, (_, seed) => dropIn(content, { ...usual, ...place, seed: `${seed}` }));
}

const kindsOf = (drops) => [...new Set(drops.map(({ type }) => type.name))].sort();
const shareOf = (drops, isSo) => drops.filter(isSo).length / drops.length;

test("only the played class's items drop, and each of them can", () => {
  expect(kindsOf(dropsIn({}))).toEqual(['band', 'bow', 'charm', 'sling', 'vest']);
  expect(kindsOf(dropsIn({ outfit: startingOutfit(WITCH) }))).toEqual(['wand']);
});

test("a boss always drops one, another room by its chapter's chance, and a challenge never", () => {
  const course = { ...meadow, dropPercent: 30 };
  expect(shareOf(dropsIn({ course }), Boolean)).toBeCloseTo(0.3, 1);
  expect(shareOf(dropsIn({ course, room: 10 }), Boolean)).toBe(1);
  expect(shareOf(dropsIn({ course: plain.courses.get('test:trial'), room: 10 }), Boolean)).toBe(0);
});

test("its rarity follows the chapter's weights", () => {
  const drops = dropsIn({});
  const shares = [0, 1, 2, 3, 4].map((rank) => shareOf(drops, ({ rarity }) => rarity === rank));
  expect(shares).toEqual([0, expect.closeTo(0.75, 1), expect.closeTo(0.25, 1), 0, 0]);
});

test("a find is the run's from the clear on, and is shown where the last enemy fell", () => {
  const run = outing({ course: 'test:mire' }).skipTo(1);
  const { x, y } = run.place('dummy', 100, 100);
  const [find] = run.clear(1).state.finds;
  expect(run.seen('found')).toMatchObject([{ x, y, item: find.type.id, rarity: find.rarity }]);
});

describe('pity', () => {
  test.each([
    ['the weapon, of equals', [0, 0], 'bow'],
    ['the lowest rarity', [2, 1], 'vest'],
    ['nothing that is legendary', [4, 4], undefined],
  ])('favours %s', (_, [bow, vest], name) => {
    const outfit = wearing(piece('bow', { rarity: bow }), piece('vest', { rarity: vest }));
    expect(favouredItem(plain, heroIn(plain, outfit))?.name).toBe(name);
  });

  const slotWeights = { weapon: 0.01, armour: 100, ring: 100, amulet: 100 };
  const loaded = plainWith({ economies: { economy: { slotWeights } } });

  test.each([
    [0, [false, false, true, false, false, true], 0],
    [2, [true, false, false, true, false, false], 2],
  ])('from a count of %i, makes every third drop the favoured item', (pity, favoured, left) => {
    const { state } = outing({ loaded, course: 'test:mire', outfit: { ...wearing(), pity } }).clear(7);
    expect([state.finds.map(({ type }) => type.name === 'bow'), state.pity]).toEqual([favoured, left]);
  });
});

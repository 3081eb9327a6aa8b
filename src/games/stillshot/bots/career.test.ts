import { expect, test } from 'vitest';
import { pointsLeft } from '../rules/camp/customising.ts';
import { equippedItems } from '../rules/camp/inventory.ts';
import { EMPTY_PROFILE } from '../rules/camp/profile-format.ts';
import { campWith, item, RANGER } from '../testing/camps.ts';
import { idOf, PLAIN_LOADED, plain } from '../testing/plain.ts';
import { nextChapter, playCareer } from './career.ts';
import { outfitted } from './outfitting.ts';

const [MEADOW, MIRE] = plain.chapters;

test('between runs it merges, wears the best, and spends its coins and points', () => {
  const items = [item('bow'), item('sling'), item('sling'), item('sling'), item('charm')];
  const camp = outfitted(plain, campWith(items, { equipped: [1], coins: 120 }));
  // The sling is twice as quick as the bow, and the coins buy one upgrade.
  const [sling, charm] = equippedItems(plain, camp);
  expect(sling).toMatchObject({ type: idOf('sling'), rarity: 1, level: 2, attachment: idOf('trigger') });
  expect(charm).toMatchObject({ type: idOf('charm'), level: 1 });
  expect(camp.coins).toBe(20);
  expect([sling, charm].map((worn) => pointsLeft(plain, worn))).toEqual([0, 2]);
});

test('it plays the furthest open chapter, but goes back one after falling in its first set', () => {
  const won = { id: MEADOW.id, runs: 1, wins: 1, bestRoom: 20, bestScore: 0 };
  const profile = { ...EMPTY_PROFILE, courses: [won] };
  const fell = (chapter, depth: number) => ({ chapter, depth });
  expect(nextChapter(plain, EMPTY_PROFILE, fell(MEADOW, 3))).toBe(MEADOW);
  expect(nextChapter(plain, profile, fell(MIRE, 10))).toBe(MEADOW);
  expect(nextChapter(plain, profile, fell(MIRE, 11))).toBe(MIRE);
  expect(nextChapter(plain, profile, fell(MEADOW, 3))).toBe(MIRE);
});

test('a career banks each run, and sets out on the next with what it gave', () => {
  const { outings, profile } = playCareer(PLAIN_LOADED, RANGER, 'career', 2);
  expect(outings.map(({ chapter }) => chapter)).toEqual([MEADOW, MIRE]);
  expect(profile.totals.rooms).toBe(30);
  // Twenty rooms at a wealth of 2 are two class levels.
  expect(outings.map(({ setup }) => setup.outfit.classLevel)).toEqual([1, 3]);
});

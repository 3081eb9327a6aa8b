import { expect, test } from 'vitest';
import { spelltanks } from '../rules/game.ts';
import { codeOf } from '../rules/gun/link.ts';
import { SLOTS } from '../rules/tuning.ts';
import { killsOf, profileRules, rangeGunOf } from './profile.ts';

const { content } = spelltanks.content.load();
const { empty, bank } = profileRules;

function after(profile, outcome, { seen = [], hunts = [], hasWon = outcome === 'won' } = {}) {
  return bank(profile, content, { tally: { seen }, hunts, hasWon }, outcome);
}

test('every run adds what it met and destroyed, however it ends', () => {
  const first = after(empty, 'lost', { seen: ['a'], hunts: [{ preset: 'a', kills: 3 }] });
  const hunts = [
    { preset: 'b', kills: 1 },
    { preset: 'a', kills: 4 },
  ];
  expect(after(first, 'abandoned', { seen: ['b', 'a'], hunts })).toEqual({
    ...empty,
    deaths: 1,
    seen: ['a', 'b'],
    kills: [
      { preset: 'a', kills: 7 },
      { preset: 'b', kills: 1 },
    ],
  });
});

test('a run that beat the last boss is one win, even if it is given up in endless play', () => {
  expect(after(after(empty, 'won'), 'abandoned', { hasWon: true })).toMatchObject({ wins: 2, deaths: 0 });
});

test('a renamed tank keeps its kills', () => {
  const kills = ['old', 'new', 'other'].map((preset) => ({ preset, kills: 5 }));
  expect(killsOf({ ...empty, kills }, { id: 'new', formerIds: ['old'] })).toBe(10);
});

test("the range's gun is kept as a code, and comes back with every slot", () => {
  const row = [content.projectiles[1], null, content.spells[0]];
  const kept = rangeGunOf(content, { ...empty, rangeGun: codeOf(row) });
  expect(kept).toEqual([...row, ...Array(SLOTS.most - 2).fill(null)]);
});

test('a range gun that can no longer be read gives way to the first gun', () => {
  const rangeGun = codeOf([content.firstProjectile, { id: 'gone:for-good' }]);
  expect(rangeGunOf(content, { ...empty, rangeGun })).toEqual(rangeGunOf(content, empty));
  expect(rangeGunOf(content, empty)[0]).toBe(content.firstProjectile);
});

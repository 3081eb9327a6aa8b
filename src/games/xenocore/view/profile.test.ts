import { expect, test } from 'vitest';
import { hasSeen } from '../../../platform/storage/profile.ts';
import { xenocore } from '../rules/game.ts';
import { chosenSetup, profileRules, withHardship } from './profile.ts';
import { endingOf, wakingOf } from './story.ts';

const { content } = xenocore.content.load();
const { empty, bank } = profileRules;

test('a run adds what it saw to the codex however it ends, and only a death or a win is counted', () => {
  const after = (profile, outcome, ...seen) => bank(profile, content, { tally: { seen } }, outcome);
  const profile = after(after(after(empty, 'lost', 'a'), 'abandoned', 'a', 'b'), 'won', 'c');
  expect(profile).toMatchObject({ deaths: 1, wins: 1, seen: ['a', 'b', 'c'] });
});

test('something renamed stays in the codex', () => {
  expect(hasSeen({ ...empty, seen: ['old'] }, { id: 'new', formerIds: ['old'] })).toBe(true);
});

test('hardships apply only after a win, and one that no longer exists is dropped', () => {
  const { id } = content.hardships.all[0];
  const profile = { ...empty, hardships: [id, 'gone:for-good'] };
  expect(chosenSetup(content, profile).hardships).toEqual([]);
  expect(chosenSetup(content, { ...profile, wins: 1 }).hardships).toEqual([id]);
});

test('each death tells the next waking, and then the last three take turns', () => {
  const all = [...'abcde'].map((id) => ({ id, when: 'waking' }));
  const told = Array.from({ length: 10 }, (_, deaths) => wakingOf({ passages: { all } }, { deaths }).id);
  expect(told.join('')).toBe('abcdecdecd');
});

test('each win tells the next ending, and the last serves from then on', () => {
  const all = [...'ab'].map((id) => ({ id, when: 'ending' }));
  expect([1, 2, 3].map((wins) => endingOf({ passages: { all } }, { wins }).id)).toEqual(['a', 'b', 'b']);
});

test("a pack's hardship stays chosen while the pack is off and others are switched", () => {
  const [{ id }] = content.hardships.all;
  const chosen = withHardship(content, { ...empty, hardships: ['pack:frost'] }, id, true);
  expect(chosen.hardships).toEqual(['pack:frost', id]);
  expect(withHardship(content, chosen, id, false).hardships).toEqual(['pack:frost']);
});

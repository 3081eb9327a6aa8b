import { expect, test } from 'vitest';
import { MAX_VOICES, MAX_VOICES_PER_SOUND, MIN_REPEAT_SECONDS, VoiceBudget } from './voice-budget.ts';

const newSound = () => ({ layers: [] });
const granted = (count, claim) =>
  Array.from({ length: count }, (_, index) => claim(index)).filter(Boolean).length;

test('a hundred copies at once play as one, and another can follow soon after', () => {
  const budget = new VoiceBudget();
  const hit = newSound();
  expect(granted(100, () => budget.claim(hit, 0, 1))).toBe(1);
  expect(budget.claim(hit, MIN_REPEAT_SECONDS, 1)).toBe(true);
});

test('a long sound overlaps itself only so often, and leaves room for others', () => {
  const budget = new VoiceBudget();
  const rumble = newSound();
  expect(granted(10, (second) => budget.claim(rumble, second, 60))).toBe(MAX_VOICES_PER_SOUND);
  expect(budget.claim(newSound(), 10, 1)).toBe(true);
});

test('voices run out, and come back as their sounds end', () => {
  const budget = new VoiceBudget();
  expect(granted(100, (second) => budget.claim(newSound(), second, 100))).toBe(MAX_VOICES.normal);
  expect(budget.claim(newSound(), 100, 1)).toBe(true);
});

test('a flood of lesser sounds takes no voice from a greater one', () => {
  const budget = new VoiceBudget();
  const claim = (priority, second) => budget.claim({ layers: [], priority }, second, 1000);
  expect(granted(100, (second) => claim('background', second))).toBe(MAX_VOICES.background);
  expect(granted(100, (second) => claim('normal', 100 + second))).toBe(MAX_VOICES.normal);
  expect(claim('urgent', 200)).toBe(true);
});

test.each([
  ['background', 1],
  ['normal', 3],
  ['urgent', MAX_VOICES.urgent],
])('of many %s sounds that start together, %i play', (priority, count) => {
  const budget = new VoiceBudget();
  expect(granted(100, () => budget.claim({ layers: [], priority }, 0, 1))).toBe(count);
});

test('forty short hits a second are thinned to an even twenty', () => {
  const budget = new VoiceBudget();
  const hit = { layers: [], priority: 'background' };
  expect(granted(40, (index) => budget.claim(hit, index / 40, 0.1))).toBe(20);
});

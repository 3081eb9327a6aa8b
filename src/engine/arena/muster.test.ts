import { expect, test } from 'vitest';
import { sum } from '../core/maths.ts';
import { openStream } from '../core/random.ts';
import { muster } from './muster.ts';

const RAT = { threat: 1, weight: 3, mostInWave: 99 };
const OGRE = { threat: 4, weight: 1, mostInWave: 2 };
const waves = (roster, budget) =>
  Array.from({ length: 200 }, (_, wave) => muster(openStream('muster', 'wave', wave), roster, budget));

test('a wave spends its whole budget, with no more of a kind than is allowed', () => {
  const drawn = waves([RAT, OGRE], 20);
  expect(new Set(drawn.map((wave) => sum(wave, ({ threat }) => threat)))).toEqual(new Set([20]));
  expect(Math.max(...drawn.map((wave) => wave.filter((kind) => kind === OGRE).length))).toBe(2);
});

test('it stops when nothing fits, but is never empty', () => {
  expect([0, 7, 99].map((budget) => waves([OGRE], budget)[0].length)).toEqual([1, 1, 2]);
});

test('a kind is drawn by its weight', () => {
  const ogres = waves([RAT, OGRE], 0).filter(([first]) => first === OGRE);
  expect(ogres.length / 200).toBeCloseTo(1 / 4, 1);
});

import { expect, test } from 'vitest';
import { assistAim } from './aim-assist.ts';

const HERO = { x: 100, y: 100 };
const EAST = { x: 1, y: 0 };
const toward = (degrees, length) => ({
  x: length * Math.cos((degrees * Math.PI) / 180),
  y: length * Math.sin((degrees * Math.PI) / 180),
});
const foe = (degrees, distance) => {
  const { x, y } = toward(degrees, distance);
  return { x: HERO.x + x, y: HERO.y + y };
};
const near = ({ x, y }) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });

test('an aim turns onto a target in its cone, and keeps its length', () => {
  expect(assistAim(toward(175, 50), HERO, [foe(-170, 300)])).toEqual(near(toward(-170, 50)));
});

test('a target beside the cone, behind, out of range or underfoot is ignored', () => {
  const targets = [foe(21, 50), foe(180, 50), foe(5, 401), HERO];
  expect(assistAim(EAST, HERO, targets, { range: 400 })).toBe(EAST);
});

test('of two as far, the straighter wins; a much nearer one beats both', () => {
  const pair = [foe(15, 200), foe(-5, 200)];
  expect(assistAim(EAST, HERO, pair)).toEqual(near(toward(-5, 1)));
  expect(assistAim(EAST, HERO, [...pair, foe(18, 90)])).toEqual(near(toward(18, 1)));
});

test('no aim stays no aim', () => {
  expect(assistAim({ x: 0, y: 0 }, HERO, [foe(0, 10)])).toEqual({ x: 0, y: 0 });
});

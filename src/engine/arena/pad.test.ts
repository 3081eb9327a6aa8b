import { expect, test } from 'vitest';
import { intentOf, padFor, steerHero } from './pad.ts';
import { scene } from './testing/scene.ts';

test('a pad is whole numbers, and never -0', () => {
  expect(padFor({ move: { x: -0.001, y: 0.504 }, aim: { x: -0.2, y: 99.6 }, buttons: 3 })).toEqual([
    0, 50, 0, 100, 3,
  ]);
});

test('no pad moves faster than a stick can, or aims further than 1400', () => {
  expect(intentOf([300, -400, 9999, -9999, 1])).toEqual({
    move: { x: 0.6, y: -0.8 },
    aim: { x: 1400, y: -1400 },
    buttons: 1,
  });
});

test('the hero faces the aim or, with none, the way they move', () => {
  const { hero } = scene();
  steerHero(hero, intentOf([0, 100, -30, 0, 0]));
  expect(hero).toMatchObject({ facing: Math.PI, aimX: 90, aimY: 168, wishY: 1 });
  steerHero(hero, intentOf([0, 100, 0, 0, 0]));
  expect(hero).toMatchObject({ facing: Math.PI / 2, aimX: expect.closeTo(120), aimY: expect.closeTo(368) });
});

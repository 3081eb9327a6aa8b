import { expect, test } from 'vitest';
import { levelSchema } from '../../../rules/level-schema.ts';
import { cornersOf } from '../../../rules/shapes.ts';
import { terrainOf } from '../rock/terrain.ts';
import { METRE } from '../units.ts';
import { PROP_NAMES } from './catalogue.ts';
import { dressingIn, namedPropsIn } from './dressing.ts';

/** A floor at y = 0, from x = -100 to 100 m, with spikes all over its right half. */
const level = levelSchema.parse({
  id: 'test:floor',
  name: 'Floor',
  rocks: [cornersOf({ x: 0, y: 10, width: 200, height: 20, angle: 0 })],
  start: { x: -99, y: 0 },
  goal: { x: 99, y: -1, width: 1, height: 2 },
  traps: [{ trap: 'test:spikes', x: 50, y: -0.25, width: 100, height: 0.5 }],
  props: [
    { sprite: 'torch', x: -3, y: -2 },
    { sprite: 'constructor', x: -4, y: -2 },
  ],
});

function between(leftMetres: number, rightMetres: number) {
  return { left: leftMetres * METRE, right: rightMetres * METRE, top: -5 * METRE, bottom: 5 * METRE };
}

function dressed(leftMetres: number, rightMetres: number) {
  const dressing = { floor: ['urn', 'sacks'], ceiling: ['chain'] } as const;
  return dressingIn(between(leftMetres, rightMetres), level, terrainOf(level.rocks), dressing);
}

test('bare floor is furnished, and a bed of spikes is not', () => {
  expect(dressed(-100, 0).length).toBeGreaterThan(5);
  expect(dressed(0, 100)).toEqual([]);
});

test('a floor is furnished the same however it is divided', () => {
  expect([...dressed(-100, -61), ...dressed(-61, -20), ...dressed(-20, 0)]).toEqual(dressed(-100, 0));
});

test('a prop with an unknown name is passed over', () => {
  expect(namedPropsIn(between(-10, 0), level, terrainOf(level.rocks))).toMatchObject([
    { name: 'torch', foot: { x: -192, y: -128 } },
  ]);
});

test('a torch two metres up stands on a strut that reaches the floor', () => {
  const [torch] = namedPropsIn(between(-10, 0), level, terrainOf(level.rocks));
  expect(torch?.strut).toEqual({ x: 0, y: 2 * METRE });
});

test('every prop has a picture', () => {
  const files = Object.keys(import.meta.glob('../../../art/props/*.svg'));
  expect(files).toEqual(expect.arrayContaining(PROP_NAMES.map((name) => `../../../art/props/${name}.svg`)));
});

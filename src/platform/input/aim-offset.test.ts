import { expect, test } from 'vitest';
import { aimOffset } from './aim-offset.ts';

const HERO = { x: 100, y: 100 };
const EAST = { kind: 'direction', x: 1, y: 0 } as const;
const PLAIN = { reach: 240, assisted: false };
/** 24 east and 7 south of the hero, so 25 away and 16° off due east. */
const NEAR = { x: 124, y: 107 };
const BEHIND = { x: 90, y: 100 };

test('with no aim it is the nearest target, whichever way that lies, or else nothing', () => {
  expect(aimOffset({ kind: 'none' }, HERO, [NEAR, BEHIND], PLAIN)).toEqual({ x: -10, y: 0 });
  expect(aimOffset({ kind: 'none' }, HERO, [], PLAIN)).toEqual({ x: 0, y: 0 });
});

test('a direction reaches as far as the target that lies that way, without turning', () => {
  expect(aimOffset(EAST, HERO, [NEAR, BEHIND], PLAIN)).toEqual({ x: 25, y: 0 });
  expect(aimOffset(EAST, HERO, [BEHIND], PLAIN)).toEqual({ x: 240, y: 0 });
});

test('the mouse means exactly where it is', () => {
  expect(aimOffset({ kind: 'point', x: 150, y: 100 }, HERO, [NEAR], PLAIN)).toEqual({ x: 50, y: 0 });
});

test('aim assist turns a direction onto its target', () => {
  const offset = aimOffset(EAST, HERO, [NEAR], { ...PLAIN, assisted: true });
  expect(offset).toEqual({ x: expect.closeTo(24), y: expect.closeTo(7) });
});

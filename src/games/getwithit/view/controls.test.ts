import { expect, test } from 'vitest';
import { Controls } from './controls.ts';

const HAMMER = { angle: -Math.PI / 2, reach: 1 };
const near = (x: number, y: number) => ({ x: expect.closeTo(x, 2), y: expect.closeTo(y, 2) });

function hands({ move = { x: 0, y: 0 }, stick = undefined, tilt = 0, pointer = undefined, down = [] } = {}) {
  const aim = stick ? { kind: 'direction', ...stick } : { kind: 'none' };
  return { steering: { move, aim, down: new Set(down) }, tilt, pointer };
}

function after(controls: Controls, ticks: number, held) {
  return Array.from({ length: ticks }, () => controls.read(hands(held), HAMMER)).at(-1);
}

test('after a menu the hammer eases over to the mouse, and from then on follows it at once', () => {
  const controls = new Controls();
  const below = { pointer: { x: 0, y: 2 } };
  expect(after(controls, 18, below).aim).toEqual(near(0, 0.5));
  expect(after(controls, 18, below).aim).toEqual(near(0, 2));
  expect(after(controls, 1, { pointer: { x: -1, y: 0 } }).aim).toEqual(near(-1, 0));
  controls.interrupt();
  expect(after(controls, 18, below).aim).toEqual(near(0, 0.5));
});

test("a stick's tilt is the hammer's reach", () => {
  const stick = { x: 1, y: 0 };
  expect(after(new Controls(), 1, { stick, tilt: 1 }).aim).toEqual(near(2.3, 0));
  expect(after(new Controls(), 1, { stick, tilt: 0.5 }).aim).toEqual(near(1.35, 0));
});

test('a stick that springs back, and overshoots, leaves the pose as it was', () => {
  const controls = new Controls();
  after(controls, 10, { stick: { x: 0, y: 1 }, tilt: 1 });
  after(controls, 1, { stick: { x: 0.6, y: 0.8 }, tilt: 0.5 });
  after(controls, 1, { stick: { x: 0, y: -1 }, tilt: 0.1 });
  expect(after(controls, 60, {}).aim).toEqual(near(0, 2.3));
});

test('the button draws the hammer in, and letting go puts it back', () => {
  const controls = new Controls();
  after(controls, 1, { stick: { x: 0, y: 1 }, tilt: 1 });
  expect(after(controls, 5, { down: ['tuck'] }).aim).toEqual(near(0, 0.4));
  expect(after(controls, 1, {}).aim).toEqual(near(0, 2.3));
});

test('a stick on the diagonal is a full run and a jump, and a little upward is neither', () => {
  expect(after(new Controls(), 1, { move: { x: Math.SQRT1_2, y: -Math.SQRT1_2 } })).toMatchObject({
    move: 1,
    jump: true,
  });
  expect(after(new Controls(), 1, { move: { x: 0.35, y: -0.3 } })).toMatchObject({ move: 0.5, jump: false });
});

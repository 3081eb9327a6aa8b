import { expect, test } from 'vitest';
import { axisOf, pageAfter, shiftOf } from './page-drag.ts';

const WIDTH = 400;
const SLOW_MS = 1000;
const on = (page) => ({ page, pageCount: 5, width: WIDTH });

test('a press that trembles is no drag, and a drag takes its longer axis', () => {
  expect([axisOf(3, -4), axisOf(-12, 9), axisOf(9, 12)]).toEqual([undefined, 'across', 'down']);
});

test('a release at half a width goes back, and one past it turns the page', () => {
  const drags = [-201, -200, 200, 201];
  expect(drags.map((dx) => pageAfter(on(2), dx, SLOW_MS))).toEqual([3, 2, 2, 1]);
});

test('a drag across more than a page ends at the nearest', () => {
  expect([-599, -601].map((dx) => pageAfter(on(2), dx, SLOW_MS))).toEqual([3, 4]);
});

test('a flick turns one page, short or long', () => {
  expect([pageAfter(on(2), -60, 80), pageAfter(on(2), 60, 80), pageAfter(on(2), -350, 80)]).toEqual([
    3, 1, 3,
  ]);
});

test('a twitch, a brief slow drag and a long brisk one are not flicks', () => {
  expect([pageAfter(on(2), -15, 10), pageAfter(on(2), -40, 250), pageAfter(on(2), -190, 400)]).toEqual([
    2, 2, 2,
  ]);
});

test('nothing turns past either end', () => {
  expect([pageAfter(on(0), 390, 80), pageAfter(on(4), -390, 80)]).toEqual([0, 4]);
});

test('the pages follow exactly wherever there is a page to bring in', () => {
  expect([shiftOf(on(2), 137), shiftOf(on(0), -399), shiftOf(on(4), 250)]).toEqual([137, -399, 250]);
});

test('past an end they still move, but less and less', () => {
  const [near, far] = [100, 200].map((dx) => shiftOf(on(0), dx));
  expect(near).toBeLessThan(100);
  expect(far).toBeGreaterThan(near);
  expect(far - near).toBeLessThan(near);
  expect(shiftOf(on(4), -100)).toBe(-near);
});

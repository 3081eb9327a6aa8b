import { expect, test } from 'vitest';
import { cellsOf } from '../rules/chart.ts';
import { content, layoutOf } from './board.ts';
import { outOfReach, safelyWalked } from './solver.ts';

const cells = (drawing: string) => cellsOf(content, layoutOf(drawing));
const missed = (drawing: string) => outOfReach(cells(drawing)).map(({ kind }) => kind);

test('an open room is walked from end to end, all but the door', () => {
  expect(safelyWalked(cells('@ . 3 . p4 D'))).toHaveLength(35);
  expect(missed('@ . 3 . p4 D')).toEqual([]);
});

test('a mine beside the start leaves only a guess', () => {
  expect(safelyWalked(cells('@ * 3 . . D'))).toEqual([{ x: 0, y: 0 }]);
  expect(missed('@ * 3 . . D')).toEqual(['enemy', 'door']);
});

test('a visible thing is never mined, so it gives a way past a clue', () => {
  const room = `
    @   * . . . D
    g10 . . . . .`;
  expect(missed(room)).toEqual([]);
});

test('blocks wall things in', () => {
  const room = `
    @ . # p4 # D
    . . . #  . #`;
  expect(missed(room)).toEqual(['potion', 'door']);
});

test('no way leads through the door', () => {
  const room = `
    @ . . # 3 D
    . . . . # .`;
  expect(missed(room)).toEqual(['enemy']);
});

test('a way leads through an enemy', () => {
  const room = `
    @ 3 . . . D
    # . . . . .`;
  expect(missed(room)).toEqual([]);
});

test('a thing behind mines is out of reach, though the mines are known', () => {
  const room = `
    @ . . . * s3
    . . . . . *`;
  expect(missed(room)).toEqual(['weapon']);
});

test('a fork where either way may be the mined one is unfair', () => {
  const room = `
    @ . . . . D
    # * # # # #`;
  expect(missed(room)).toEqual(['door']);
});

test('the same fork is fair when a thing marks the safe way', () => {
  const room = `
    @ . g10 . . D
    # * #   # # #`;
  expect(missed(room)).toEqual([]);
});

test('clues are read together, and with the limit of two mines', () => {
  // The clues at (2, 0) and (1, 1) could each have a mine of their own, unless one is already found.
  const room = (corner: string) => `
    @ 1 1 . . D
    1 1 * # # #
    ${corner} . # . . .`;
  expect(missed(room('#'))).toEqual(['door']);
  expect(missed(room('*'))).toEqual([]);
});

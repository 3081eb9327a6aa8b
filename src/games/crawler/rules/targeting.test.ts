import { expect, test } from 'vitest';
import { at, board, bow, content, potion } from '../testing/board.ts';
import { foesByCloseness } from './targeting.ts';

const order = (drawing: string) => foesByCloseness(content, board(drawing).board).map(({ tile }) => tile);

test('closest means fewest steps, with no diagonals', () => {
  const room = `
    @ . . 9 . .
    . . . . . .
    . . 1 . . .`;
  expect(order(room)).toEqual([at(3, 0), at(2, 2)]);
});

test('steps go round blocks', () => {
  const room = `
    @ # 1 . . .
    . . . . . .
    . 9 . . . .`;
  expect(order(room)).toEqual([at(1, 2), at(2, 0)]);
});

test('steps go over items and other enemies', () => {
  const room = `
    @ 5 p3 9 . .
    . . .  . . .
    . . 1  . . .`;
  expect(order(room)).toEqual([at(1, 0), at(3, 0), at(2, 2)]);
});

test('steps go over mines, so that the mark does not betray them', () => {
  const room = `
    @ * 9 . . .
    . . . . . .
    . 1 . . . .`;
  expect(order(room)).toEqual([at(2, 0), at(1, 2)]);
});

test('among the equally close, the lowest value is first, and then reading order', () => {
  const room = `
    . 5 .
    3 @ 3
    . 2 .`;
  expect(order(room)).toEqual([at(1, 2), at(0, 1), at(2, 1), at(1, 0)]);
});

test('an unrolled dice ties as a 12', () => {
  const room = `
    .  13 .
    ?  @  12
    .  11 .`;
  expect(order(room)).toEqual([at(1, 2), at(0, 1), at(2, 1), at(1, 0)]);
});

test('a shot is aimed from where the move ends', () => {
  expect(board('5 . @ . . 7', { bag: [bow(3)] }).move('right').enemies).toEqual([5, 6]);
});

test('a wound counts in the next tie', () => {
  const run = board('5 . @ . 5', { health: 1, bag: [bow(3), potion(3), potion(3)] });
  expect(run.use(1).use(2).enemies).toEqual([3, 5]);
});

import { expect, test } from 'vitest';
import { at, board, content, ENDLESS, TestRun } from '../testing/board.ts';
import { seeds } from '../testing/chance.ts';
import { directionTo, TILES } from './grid.ts';
import { newHero } from './hero.ts';
import { startInRoom } from './run.ts';
import { survey } from './survey.ts';
import { nextSafeTile } from './walking.ts';

const nextTile = (run: TestRun, goal: number) => nextSafeTile(run.board, survey(run.board), goal);

/** Walks as a tap does, asking again at every step, and returns the tiles stepped on. */
function walk(run: TestRun, goal: number) {
  const path = [];
  for (let tile = nextTile(run, goal); tile !== undefined; tile = nextTile(run, goal)) {
    const direction = directionTo(run.board.heroTile, tile);
    if (!direction) throw new Error('a walk must go one tile at a time');
    run.move(direction);
    path.push(tile);
  }
  return path;
}

const ROUND_THE_MIDDLE = [at(0, 1), at(1, 1), at(2, 1), at(2, 0)];

test('a walk takes the shortest way', () => {
  expect(walk(board('@'), at(3, 0))).toEqual([at(1, 0), at(2, 0), at(3, 0)]);
});

test.each(['@ # .', '@ 1 .'])('a walk goes round what stands in "%s"', (room) => {
  expect(walk(board(room), at(2, 0))).toEqual(ROUND_THE_MIDDLE);
});

test('a walk goes round a flag, and will not end on one', () => {
  const run = board('@').play({ type: 'flag', tile: at(1, 0) });
  expect(nextTile(run, at(1, 0))).toBeUndefined();
  expect(walk(run, at(2, 0))).toEqual(ROUND_THE_MIDDLE);
});

test.each(['@ p3\n. .', '@ .\np3 .'])('of two equal ways, a walk takes the one without an item', (room) => {
  const run = board(room);
  expect(walk(run, at(1, 1))).toHaveLength(2);
  expect(run.held).toEqual([]);
});

test('a walk crosses an item sooner than go a longer way', () => {
  expect(walk(board('@ p3 .'), at(2, 0))).toHaveLength(2);
});

test('a walk may end on an enemy', () => {
  expect(nextTile(board('@ 3'), at(1, 0))).toBe(at(1, 0));
});

test('there is no walk to a block', () => {
  expect(nextTile(board('@ . #'), at(2, 0))).toBeUndefined();
});

test('a walk turns aside when a clue warns it', () => {
  const run = board('@ . * .');
  expect(walk(run, at(3, 0)).at(-1)).toBe(at(3, 0));
  expect(run.hero.health).toBe(20);
});

test('a walk toward a mine stops short of it', () => {
  expect(walk(board('@ . . *'), at(3, 0))).toEqual([at(1, 0), at(2, 0)]);
});

test('on a blind board a walk keeps to tiles stood on and visible things', () => {
  const run = board('@ . g10 .', { blind: true });
  expect(nextTile(run, at(2, 0))).toBeUndefined();
  expect(walk(run.move('right', 'left'), at(2, 0))).toEqual([at(1, 0), at(2, 0)]);
});

test('in generated rooms no walk, to any bare tile, sets off a mine', () => {
  const runs = seeds(300)
    .map((seed) => new TestRun(content, startInRoom(content, { seed, setup: ENDLESS }, 5, newHero())))
    .filter((run) => run.board.mines.length > 0);
  expect(runs).not.toEqual([]);
  for (const run of runs) {
    // No archer's arrows may end the walk early.
    run.hero.health = 10_000;
    const bareTiles = TILES.filter((tile) => !run.board.things[tile]);
    for (const goal of [...run.board.mines, ...bareTiles]) walk(run, goal);
    expect(run.eventsOf('exploded')).toEqual([]);
  }
});

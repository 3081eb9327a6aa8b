import { describe, expect, test } from 'vitest';
import { at, board, fireball, layoutOf, offer, type TestRun } from '../testing/board.ts';
import { clueAt } from './board.ts';
import { isFair, survey } from './survey.ts';

describe('a mine', () => {
  test('kills at once, whatever the health and the resistance', () => {
    const run = board('@ *', { health: 25, passives: ['heart-container'] });
    run.resist(75).move('right');
    expect(run.hero).toMatchObject({ health: 0, slainBy: { cause: 'mine' } });
    expect(run.status).toEqual({ kind: 'ended', outcome: 'lost' });
  });
});

describe('a clue', () => {
  const ROOM = `
    @ . . *
    . . * .`;

  test('counts the four side neighbours, and no diagonal', () => {
    const run = board(ROOM).move('right', 'right');
    expect([at(0, 0), at(1, 0), at(2, 0)].map((tile) => clueAt(run.board, tile))).toEqual([0, 0, 2]);
    expect(run.eventsOf('sensed')).toEqual([{ type: 'sensed', tile: at(2, 0), mines: 2 }]);
  });

  test('shows only once the hero has stood on its tile, and then stays', () => {
    const run = board(ROOM).move('right');
    expect(clueAt(run.board, at(1, 1))).toBeUndefined();
    expect(clueAt(run.move('down', 'up').board, at(1, 1))).toBe(1);
  });

  test('does not reach round the edge of the board', () => {
    expect(clueAt(board('. . . . . @\n*').board, at(5, 0))).toBe(0);
  });

  test('is hidden on a blind board, where mines still kill', () => {
    const run = board(ROOM, { blind: true }).move('right', 'right');
    expect(clueAt(run.board, at(2, 0))).toBeUndefined();
    expect(run.eventsOf('sensed')).toEqual([]);
    expect(run.move('right').hero.health).toBe(0);
  });
});

describe('a flag', () => {
  const FLAG = { type: 'flag', tile: at(1, 0) } as const;

  test.each(['@ .', '@ *'])('goes up and comes down alike on "%s"', (room) => {
    const run = board(room);
    expect(run.play(FLAG).board.flags).toEqual([at(1, 0)]);
    expect(run.play(FLAG).board.flags).toEqual([]);
    expect(run.eventsOf('flagged').map(({ raised }) => raised)).toEqual([true, false]);
  });

  test('does not bar the way, and comes down when it is walked on', () => {
    expect(board('@').play(FLAG).move('right').board).toMatchObject({ heroTile: at(1, 0), flags: [] });
  });

  test('is no evidence', () => {
    expect(survey(board('@ *').play(FLAG).board)).toEqual(survey(board('@ *').board));
  });
});

describe('the survey', () => {
  const SIGNS = { safe: 'o', mined: '*', suspect: '?', unseen: '.' };

  /** The top three rows. */
  function drawn(run: TestRun) {
    const signs = survey(run.board).map((safety) => SIGNS[safety]);
    return [0, 1, 2].map((y) => signs.slice(at(0, y), at(0, y + 1)).join(' '));
  }

  test('clears the neighbours of a 0, and every visible thing', () => {
    expect(drawn(board('@ . . 3 * p4'))).toEqual(['o o . o . o', 'o . . . . .', '. . . . . .']);
  });

  test('suspects the open neighbours of a clue that does not settle them', () => {
    expect(drawn(board('@ . *').move('right'))).toEqual(['o o ? . . .', 'o ? . . . .', '. . . . . .']);
  });

  test('finds the mine once the other suspects are cleared', () => {
    const run = board('@ . *').move('right', 'left', 'down');
    expect(drawn(run)).toEqual(['o o * . . .', 'o o . . . .', 'o . . . . .']);
  });

  test('clears the rest of a clue that a known mine accounts for', () => {
    const run = board('@ . *').move('down', 'right', 'right', 'left', 'up');
    expect(drawn(run)).toEqual(['o o * . . .', 'o o o o . .', 'o o o . . .']);
  });

  test('remembers that a tile where an enemy died is safe', () => {
    const run = board('@ . . 3', { bag: [fireball(10)] }).use(0);
    expect(survey(run.board)[at(3, 0)]).toBe('safe');
  });

  test('knows only what was seen or stood on, on a blind board', () => {
    const run = board('@ . * 3', { blind: true }).move('right');
    expect(drawn(run)).toEqual(['o o . o . .', '. . . . . .', '. . . . . .']);
  });

  test('knows everything after the Revealer, even on a blind board', () => {
    const run = board('@ X . *', { blind: true, gold: 10, marked: offer('mine-revealer') });
    expect(drawn(run.move('right').buy())).toEqual(['o o o * o o', 'o o o o o o', 'o o o o o o']);
  });
});

describe("the generator's proof", () => {
  test.each([
    ['an open room', '@ . 3 . * D'],
    ['a mine beside the start, with a thing on the other side', '@ * 3\ng10'],
    ['a way through an enemy', '@ 3\n#'],
  ])('accepts %s', (_, room) => {
    expect(isFair(layoutOf(room))).toBe(true);
  });

  test.each([
    ['a guess at the start', '@ * 3'],
    ['a door behind blocks', '@ . 3 . # D\n. . . . . #'],
    ['an item behind mines', '@ . 3 . * s3\n. . . . . *'],
    ['an enemy behind the door', '@ . . # 3 D\n. . . . #'],
  ])('rejects %s', (_, room) => {
    expect(isFair(layoutOf(room))).toBe(false);
  });
});

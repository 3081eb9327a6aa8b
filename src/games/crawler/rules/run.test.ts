import { describe, expect, test } from 'vitest';
import {
  at,
  board,
  bow,
  content,
  copies,
  ENDLESS,
  layoutOf,
  offer,
  potion,
  sword,
} from '../testing/board.ts';
import { distinct, seeds, wholeNumbers } from '../testing/chance.ts';
import { newBoard } from './board.ts';
import { crawler } from './game.ts';
import { generateRoom } from './generate.ts';
import { startInRoom } from './run.ts';

const AT_THE_DOOR = '. . . . @ D';
const UNDO = { type: 'undo' } as const;

describe('a run', () => {
  test('starts at the top left of room 1, on 6×6 tiles, with 20 health and nothing else', () => {
    const state = crawler.start(content, { seed: 'test', setup: ENDLESS });
    expect(crawler.progress(state)).toEqual({ tick: 0, depth: 1, score: 0, health: 20 });
    expect(state.hero).toMatchObject({ gold: 0, bag: [null, null, null], passives: [] });
    expect(state.board.heroTile).toBe(at(0, 0));
    expect(state.board.things).toHaveLength(36);
  });

  test('takes the hero through the door as they are, to the top left of a fresh room', () => {
    const run = board('. . @ 2 . D', { gold: 7, bag: [bow(3), potion(4)], passives: ['potion-master'] });
    run.play({ type: 'flag', tile: at(3, 3) }).move('right', 'right');
    const hero = structuredClone(run.hero);
    run.move('right');
    expect(run.hero).toEqual(hero);
    expect(run.board).toMatchObject({ room: 2, heroTile: at(0, 0), flags: [], stains: [] });
    expect(run.board.stood.filter(Boolean)).toHaveLength(1);
    expect(run.events.slice(-2)).toEqual([{ type: 'left' }, { type: 'entered', room: 2 }]);
  });

  test('reports its turns, room, score, health and holdings', () => {
    const run = board('. . . @ 3 D', { bag: [null, potion(4)], passives: ['potion-master'] });
    run.move('right', 'right');
    expect(crawler.progress(run.state)).toEqual({ tick: 2, depth: 2, score: 3, health: 17 });
    expect(crawler.build(run.state)).toEqual(['crawler:potion-master', 'crawler:potion']);
  });

  test.each([100, 1_000_000])('goes on after room %i', (room) => {
    const run = board(AT_THE_DOOR);
    run.board.room = room;
    expect(run.move('right').board.room).toBe(room + 1);
    expect(run.status).toEqual({ kind: 'running' });
  });

  test('with a last room is won on leaving that room', () => {
    expect(board(AT_THE_DOOR, { lastRoom: 2 }).move('right').status).toEqual({ kind: 'running' });
    expect(board(AT_THE_DOOR, { lastRoom: 1 }).move('right').status).toEqual({
      kind: 'ended',
      outcome: 'won',
    });
  });

  test('stays blind in later rooms', () => {
    expect(board(AT_THE_DOOR, { blind: true }).move('right').board.blind).toBe(true);
  });

  test('meets the same rooms whatever the play', () => {
    for (const seed of seeds(20)) {
      const hasty = board(AT_THE_DOOR, { seed }).move('right');
      const passives = [...copies(4, 'dodge'), 'critical-strike', 'weapon-boost'];
      const busy = board('@ s3 ? g15 2 D', { seed, passives, blind: true, practice: true });
      busy.move('right', 'right', 'right', 'right', 'right');
      expect(hasty.board).toMatchObject(generateRoom(content, seed, 2));
      expect(busy.board).toMatchObject({ ...generateRoom(content, seed, 2), luck: hasty.board.luck });
    }
  });

  test('has fresh luck, and fresh dice, in each room', () => {
    const inRoom = (room: number) => {
      const run = board('@ ?', { passives: copies(8, 'dodge') });
      run.state.board = newBoard('test', room, layoutOf('@ ?'), false);
      return run.move('right');
    };
    const runs = wholeNumbers(1, 30).map(inRoom);
    expect(distinct(runs.map((run) => run.eventsOf('dodged').length))).toEqual([0, 1]);
    expect(distinct(runs.map((run) => run.hero.tally.score)).length).toBeGreaterThan(1);
  });

  test('meets other rooms with another seed, and deeper down', () => {
    const { hero } = board('@');
    const thingsIn = (seed: string, room: number) =>
      startInRoom(content, { seed, setup: ENDLESS }, room, hero).board.things;
    expect(thingsIn('one', 60)).not.toEqual(thingsIn('two', 60));
    expect(thingsIn('one', 60)).not.toEqual(thingsIn('one', 61));
  });
});

describe('practice', () => {
  const practice = true;

  test('undoes each action in turn, back through a door, to the start and no further', () => {
    const situation = { practice, health: 15, gold: 25, marked: offer('dodge'), bag: [bow(2), potion(3)] };
    const run = board('@ X s3 ? 4 D', situation);
    const right = { type: 'move', direction: 'right' } as const;
    const buy = { type: 'buy', replace: null } as const;
    const commands = [right, buy, { type: 'use', slot: 1 } as const, right, right, right, right];
    const moments = commands.map((command) => {
      const before = structuredClone({ hero: run.hero, board: run.board });
      run.play(command);
      return before;
    });
    expect(run.board.room).toBe(2);
    for (const { hero, board } of moments.reverse()) {
      run.play(UNDO);
      expect({ hero: run.hero, board: run.board }).toEqual({ hero, board });
    }
    expect(run.attempt(UNDO)).toBe('refused');
  });

  test('gives the same luck to a move that is undone and made again', () => {
    for (const seed of seeds(20)) {
      const run = board('@ ?', { practice, seed, passives: copies(8, 'dodge') });
      const { health } = run.move('right').hero;
      expect(run.play(UNDO).move('right').hero.health).toBe(health);
    }
  });

  test('passes over flags and grips', () => {
    const run = board('@', { practice, bag: [sword(2)] }).move('right');
    run.play({ type: 'flag', tile: at(3, 3) }, { type: 'wield', grip: 'hands' }, UNDO);
    expect(run.board.heroTile).toBe(at(0, 0));
  });

  test('remembers the last 100 actions', () => {
    const run = board('@', { practice });
    for (let lap = 0; lap < 60; lap++) run.move('right', 'left');
    let undone = 0;
    while (run.attempt(UNDO) === 'ok') undone++;
    expect(undone).toBe(100);
  });

  test('offers undo or concede at a death, and nothing else', () => {
    const run = board('@ *', { practice, bag: [potion(5)] }).move('right');
    expect(run.status).toEqual({ kind: 'choosing', options: [UNDO, { type: 'concede' }] });
    expect(run.attempt({ type: 'use', slot: 0 })).toBe('refused');
    expect(run.attempt({ type: 'move', direction: 'left' })).toBe('refused');
    expect(run.play(UNDO).hero).toMatchObject({ health: 20, slainBy: null });
    expect(run.status).toEqual({ kind: 'running' });
  });

  test('can be conceded only at a death, and then for good', () => {
    const run = board('@ *', { practice });
    expect(run.attempt({ type: 'concede' })).toBe('refused');
    expect(run.move('right').play({ type: 'concede' }).status).toEqual({ kind: 'ended', outcome: 'lost' });
    expect(run.attempt(UNDO)).toBe('refused');
  });
});

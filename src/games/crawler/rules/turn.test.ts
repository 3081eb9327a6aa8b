import { describe, expect, test } from 'vitest';
import { at, board, bow, fireball, offer, potion, sword } from '../testing/board.ts';

test.each([
  ['up', at(1, 0)],
  ['down', at(1, 2)],
  ['left', at(0, 1)],
  ['right', at(2, 1)],
] as const)('a move %s goes one tile', (direction, tile) => {
  const room = `
    . . .
    . @ .`;
  expect(board(room).move(direction).board.heroTile).toBe(tile);
});

describe('the order of a turn', () => {
  test('is the hero, ranged weapons, deaths, and then the archer', () => {
    const run = board('@ 5 1 . A9', { bag: [sword(3), bow(3)], passives: ['vampire-fang'] }).move('right');
    expect(run.events).toMatchObject([
      { type: 'attacked' },
      { type: 'slain', tile: at(1, 0) },
      { type: 'usedUp' },
      { type: 'hurt', health: 18 },
      { type: 'stepped' },
      { type: 'shot' },
      { type: 'wounded' },
      { type: 'slain', tile: at(2, 0) },
      { type: 'healed', health: 20 },
      { type: 'enemyShot' },
      { type: 'hurt', health: 19 },
    ]);
  });

  test('lets a potion come before the arrow that would have killed', () => {
    expect(board('@ . A3', { health: 1, bag: [potion(3)] }).use(0).hero.health).toBe(3);
  });

  test('stops at the death of the hero', () => {
    const run = board('@ 5 . A9', { health: 5, bag: [bow(3)] }).move('right');
    expect(run.events.at(-1)).toMatchObject({ type: 'died', source: { cause: 'clash' } });
    expect(run.enemies).toEqual([9]);
  });

  test('stops at a reflected shot that kills, before the next bow and the Fang', () => {
    const run = board('@ . M 1', { health: 1, bag: [bow(3), bow(3)], passives: ['vampire-fang'] });
    expect(run.move('down').hero).toMatchObject({ health: 0, slainBy: { cause: 'reflection' } });
    expect(run.enemies).toEqual([1]);
  });
});

describe('the door', () => {
  test('unlocks when the last enemy dies, and not before', () => {
    const run = board('1 . . @ 1 D').move('right');
    expect(run.attempt({ type: 'move', direction: 'right' })).toBe('refused');
    expect(run.eventsOf('unlocked')).toEqual([]);
    run.move('left', 'left', 'left', 'left', 'right', 'right', 'right', 'right', 'right');
    expect(run.eventsOf('unlocked')).toHaveLength(1);
    expect(run.board.room).toBe(2);
  });

  test('unlocks in the turn that an arrow kills the last enemy', () => {
    const run = board('1 . . @ . D', { bag: [bow(3)] }).move('right');
    expect(run.events.at(-1)).toEqual({ type: 'unlocked' });
  });
});

describe('time', () => {
  test.each([
    ['moving', { type: 'move', direction: 'down' }],
    ['attacking', { type: 'move', direction: 'right' }],
    ['drinking', { type: 'use', slot: 1 }],
    ['casting', { type: 'use', slot: 2 }],
  ] as const)('%s takes a turn', (_, command) => {
    const run = board('@ 1 . A30', { health: 10, bag: [bow(3), potion(3), fireball(10)] }).play(command);
    expect(run.state.turns).toBe(1);
    expect(run.eventsOf('shot')).toHaveLength(1);
    expect(run.eventsOf('enemyShot')).toHaveLength(1);
  });

  test.each([
    ['wielding', sword(9), { type: 'wield', grip: 1 }],
    ['discarding', sword(9), { type: 'discard', slot: 1 }],
    ['swapping', sword(9), { type: 'swap', slot: 1 }],
    ['flagging', sword(9), { type: 'flag', tile: at(3, 3) }],
    ['buying', offer('dodge'), { type: 'buy', replace: null }],
  ] as const)('%s is free', (_, marked, command) => {
    const run = board('@ X . A9', { marked, gold: 25, bag: [bow(3), sword(1), sword(2)] }).move('right');
    run.play(command);
    expect(run.state.turns).toBe(1);
    expect(run.hero.health).toBe(19);
    expect(run.enemies).toEqual([8]);
  });
});

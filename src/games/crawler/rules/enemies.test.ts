import { describe, expect, test } from 'vitest';
import { at, board, bow, enemy, fireball, potion, sword } from '../testing/board.ts';
import { distinct, expectRate, seeds, wholeNumbers } from '../testing/chance.ts';

describe('an ordinary enemy', () => {
  test.each(['rat', 'bat', 'slime', 'spider', 'mummy', 'wraith', 'ogre'])(
    'that is a %s stands still and does nothing until it is attacked',
    (name) => {
      const run = board('@ . X', { marked: enemy(name, 4) }).move('right', 'down', 'up');
      expect(run.board.things[at(2, 0)]).toEqual(enemy(name, 4));
      expect(run.hero.health).toBe(20);
      expect(run.move('right').hero.health).toBe(16);
    },
  );
});

describe('an archer', () => {
  test('hurts the hero for 1 every turn, from anywhere and past any block', () => {
    const run = board('@ . # . . A7').move('down', 'down', 'down');
    expect(run.hero.health).toBe(17);
  });

  test('shoots after a drink, and after a cast that it survives', () => {
    const run = board('@ . A12', { health: 10, bag: [potion(3), fireball(10)] });
    expect(run.use(0).hero.health).toBe(12);
    expect(run.use(1).hero.health).toBe(11);
  });

  test('is fought like any other enemy, and has no last shot', () => {
    expect(board('@ A4', { bag: [sword(3)] }).move('right').hero.health).toBe(19);
  });

  test('has no last shot when an arrow kills it', () => {
    expect(board('@ . . A1', { bag: [bow(3)] }).move('down').hero.health).toBe(20);
  });

  test('can kill', () => {
    const run = board('@ . . A1', { health: 1 }).move('down');
    expect(run.hero.slainBy).toEqual({ cause: 'arrow', enemy: 'crawler:archer' });
    expect(run.status).toEqual({ kind: 'ended', outcome: 'lost' });
  });
});

describe('a mirror', () => {
  test("gives the hero their own weapon's damage, and the weapon still breaks", () => {
    const run = board('@ M', { bag: [sword(2), sword(7)] }).move('right');
    expect(run.eventsOf('hurt')).toMatchObject([{ health: 13, source: { cause: 'reflection' } }]);
    expect(run.held).toEqual([sword(2)]);
    expect(run.enemies).toEqual([]);
  });

  test('breaks for nothing under bare hands', () => {
    const run = board('@ M', { bag: [sword(7)] });
    run.play({ type: 'wield', grip: 'hands' }).move('right');
    expect(run.hero.health).toBe(20);
    expect(run.enemies).toEqual([]);
    expect(run.eventsOf('reflected')).toEqual([]);
  });

  test('is broken by a shot, whose 1 comes back', () => {
    const run = board('@ . . M', { bag: [bow(5)] }).move('down');
    expect(run.enemies).toEqual([]);
    expect(run.hero.health).toBe(19);
  });

  test('is broken by a fireball, which does not come back', () => {
    const run = board('@ . . M', { bag: [fireball(10)] }).use(0);
    expect(run.enemies).toEqual([]);
    expect(run.hero.health).toBe(20);
  });

  test('locks the door like any other enemy', () => {
    expect(board('M . . . @ D').attempt({ type: 'move', direction: 'right' })).toBe('refused');
  });
});

describe('a dice', () => {
  const rollOf = (seed: string) => 20 - board('@ ?', { seed }).move('right').hero.health;

  test('rolls 1 to 12, evenly, when it is attacked', () => {
    const rolls = seeds(1200).map(rollOf);
    expect(distinct(rolls)).toEqual(wholeNumbers(1, 12));
    for (const face of wholeNumbers(1, 12)) {
      const hits = rolls.map((roll) => roll === face);
      expectRate(hits, 100 / 12);
    }
  });

  test('has no value until it is hit', () => {
    expect(board('@ . ?').move('right', 'down').enemies).toEqual([null]);
  });

  test('is fought, and scored, at its roll', () => {
    for (const seed of seeds(30)) {
      const run = board('@ ?', { seed, bag: [sword(5)] }).move('right');
      expect(run.eventsOf('rolled')).toEqual([{ type: 'rolled', tile: at(1, 0), value: rollOf(seed) }]);
      expect(run.hero.health).toBe(20 - Math.max(0, rollOf(seed) - 5));
      expect(run.hero.tally.score).toBe(rollOf(seed));
    }
  });

  test('rolls when it is shot, and keeps that value', () => {
    for (const seed of seeds(30).filter((seed) => rollOf(seed) > 2)) {
      const run = board('@ ?', { seed, bag: [bow(2)] });
      expect(run.move('down').enemies).toEqual([rollOf(seed) - 1]);
      expect(run.move('up', 'right').hero.health).toBe(20 - (rollOf(seed) - 2));
      expect(run.eventsOf('rolled')).toHaveLength(1);
      expect(run.hero.tally.score).toBe(rollOf(seed));
    }
  });

  test('rolls when a fireball hits it, and outlives it on 11 or 12', () => {
    for (const seed of seeds(60)) {
      const run = board('@ ?', { seed, bag: [fireball(10)] }).use(0);
      expect(run.enemies).toEqual(rollOf(seed) > 10 ? [rollOf(seed) - 10] : []);
    }
  });

  test('rolls apart from another in its room', () => {
    const alike = seeds(300).map((seed) => {
      const run = board('@ ? ?', { seed, bag: [fireball(10)] }).use(0);
      return distinct(run.eventsOf('rolled').map(({ value }) => value)).length === 1;
    });
    expectRate(alike, 100 / 12);
  });
});

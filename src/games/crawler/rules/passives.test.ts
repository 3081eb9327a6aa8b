import { describe, expect, test } from 'vitest';
import { at, board, bow, contentWith, copies, fireball, offer, potion, sword } from '../testing/board.ts';
import { distinct, expectRate, seeds } from '../testing/chance.ts';

const TRIALS = seeds(2500);

/** Content in which two copies of a passive make its chance certain. */
const certain = (name: string, stat: string) => ({
  content: contentWith({
    passives: [{ id: `crawler:${name}`, name, sprite: name, price: 0, modifiers: [{ stat, add: 50 }] }],
  }),
  passives: copies(2, name),
});

describe('Weapon Boost', () => {
  test.each([1, 3])('×%i adds as much to each weapon picked up, and nothing to a potion', (count) => {
    const run = board('@ s3 b4 p5', { passives: copies(count, 'weapon-boost') });
    run.move('right', 'right', 'right');
    expect(run.held.map(({ value }) => value)).toEqual([3 + count, 4 + count, 5]);
  });

  test('adds nothing to a weapon already held', () => {
    const run = board('@ X 5', { gold: 15, bag: [sword(3)], marked: offer('weapon-boost') });
    expect(run.move('right').buy().move('right').hero.health).toBe(18);
  });

  test('stays on a weapon after the passive has been given up', () => {
    const boosted = { ...sword(4), boost: 1 };
    expect(board('@ X', { marked: boosted }).move('right').held).toEqual([boosted]);
  });

  test('cannot be gained again by putting a weapon down and taking it back', () => {
    const run = board('@ s3', { bag: [potion(3), potion(3), potion(3)], passives: ['weapon-boost'] });
    const swap = { type: 'swap', slot: 0 } as const;
    run.move('right').play(swap, swap, swap, swap, swap);
    expect(run.hero.bag[0]).toMatchObject({ kind: 'weapon', value: 4 });
  });
});

describe('Vampire Fang', () => {
  test.each([1, 3])('×%i heals as much for a kill', (count) => {
    const run = board('@ . 2', { health: 10, bag: [sword(2)], passives: copies(count, 'vampire-fang') });
    expect(run.move('right').hero.health).toBe(10);
    expect(run.move('right').hero.health).toBe(10 + count);
  });

  test('heals for each kill by fire or arrow', () => {
    const run = board('@ 4 4 1', { health: 10, bag: [fireball(10), bow(3)], passives: ['vampire-fang'] });
    expect(run.use(0).hero.health).toBe(13);
  });

  test('heals after the damage, so it helps at full health and cannot save from 0', () => {
    expect(board('@ 5', { health: 20, passives: ['vampire-fang'] }).move('right').hero.health).toBe(16);
    expect(board('@ 5', { health: 5, passives: ['vampire-fang'] }).move('right').hero.health).toBe(0);
  });

  test('heals no higher than the maximum', () => {
    expect(board('@ 1', { passives: copies(3, 'vampire-fang') }).move('right').hero.health).toBe(20);
  });
});

test.each([1, 3])('Potion Master ×%i makes a potion heal 2 more for each', (count) => {
  const run = board('@', { health: 5, bag: [potion(4)], passives: copies(count, 'potion-master') });
  expect(run.use(0).hero.health).toBe(9 + 2 * count);
});

describe('Mine Revealer', () => {
  test('shows the mines as soon as it is bought, and leaves only them flagged', () => {
    const run = board('@ X . * . *', { gold: 10, marked: offer('mine-revealer') });
    run.play({ type: 'flag', tile: at(2, 2) });
    run.move('right').buy();
    expect(run.eventsOf('revealed')).toEqual([{ type: 'revealed', mines: [at(3, 0), at(5, 0)] }]);
    expect(run.board.flags).toEqual([at(3, 0), at(5, 0)]);
  });

  test('flags the mines of each room entered, which are otherwise hidden', () => {
    const nextRoom = (seed: string, passives: string[]) =>
      board('. . . . @ D', { seed, passives }).move('right').board;
    const minedSeeds = seeds(20).filter((seed) => nextRoom(seed, []).mines.length > 0);
    expect(minedSeeds).not.toEqual([]);
    for (const seed of minedSeeds) {
      expect(nextRoom(seed, []).flags).toEqual([]);
      expect(nextRoom(seed, ['mine-revealer']).flags).toEqual(nextRoom(seed, []).mines);
    }
  });

  test('shows them once in a room, whatever else is bought there', () => {
    const run = board('@ X . *', { gold: 99, marked: offer('mine-revealer') });
    run.board.things[at(2, 0)] = offer('dodge');
    run.move('right').buy().move('right').buy();
    expect(run.eventsOf('revealed')).toHaveLength(1);
  });

  test('does not defuse them', () => {
    const run = board('@ X *', { gold: 10, marked: offer('mine-revealer') });
    expect(run.move('right').buy().move('right').hero.health).toBe(0);
  });
});

describe('Heart Container', () => {
  test('heals 5 when it is bought', () => {
    const run = board('@ X X', { health: 18, gold: 60, marked: offer('heart-container') });
    expect(run.move('right').buy().hero.health).toBe(23);
    expect(run.move('right').buy().hero.health).toBe(28);
  });

  test.each([1, 3])('×%i raises the maximum by 5 for each', (count) => {
    const run = board('@', { bag: [potion(99)], passives: copies(count, 'heart-container') });
    expect(run.use(0).hero.health).toBe(20 + 5 * count);
  });
});

describe('Dodge', () => {
  const sure = certain('dodge', 'dodgePercent');

  test.each([0, 1, 8])('×%i avoids the whole of a hit at 5 percent for each', (count) => {
    const passives = copies(count, 'dodge');
    const healths = TRIALS.map((seed) => board('@ 5', { seed, passives }).move('right').hero.health);
    const dodged = healths.map((health) => health === 20);
    expect(distinct(healths)).toEqual(count > 0 ? [15, 20] : [15]);
    expectRate(dodged, 5 * count);
  });

  test('works on arrows and reflections', () => {
    const run = board('@ M M A9', { ...sure, bag: [sword(5), bow(1)] }).move('right');
    expect(run.hero.health).toBe(20);
    expect(run.eventsOf('dodged')).toHaveLength(3);
  });

  test('never saves from a mine', () => {
    expect(board('@ *', sure).move('right').hero.health).toBe(0);
  });
});

describe('Critical Strike', () => {
  const sure = certain('critical-strike', 'criticalPercent');

  test.each([0, 1, 8])('×%i doubles the weapon, before the difference, at 10 percent for each', (count) => {
    const situation = { bag: [sword(3)], passives: copies(count, 'critical-strike') };
    const costs = TRIALS.map((seed) => 20 - board('@ 10', { ...situation, seed }).move('right').hero.health);
    const doubled = costs.map((cost) => cost === 4);
    expect(distinct(costs)).toEqual(count > 0 ? [4, 7] : [7]);
    expectRate(doubled, 10 * count);
  });

  test('does nothing for bare hands, shots or fireballs', () => {
    const run = board('@ 4 30', { ...sure, bag: [bow(1), fireball(10)] });
    expect(run.move('right').use(1).enemies).toEqual([19]);
    expect(run.eventsOf('attacked')).toMatchObject([{ critical: false }]);
  });

  test('never doubles what a mirror gives back', () => {
    expect(board('@ M', { ...sure, bag: [sword(4)] }).move('right').hero.health).toBe(16);
  });
});

import { describe, expect, test } from 'vitest';
import { at, board, bow, potion, sword } from '../testing/board.ts';

describe('an attack', () => {
  test('with a weak weapon kills, and the hero pays the difference', () => {
    const run = board('@ 5', { bag: [sword(3)] }).move('right');
    expect(run.enemies).toEqual([]);
    expect(run.hero.health).toBe(18);
    expect(run.eventsOf('hurt')).toEqual([
      { type: 'hurt', amount: 2, health: 18, source: { cause: 'attack', enemy: 'crawler:slime' } },
    ]);
  });

  test.each([5, 9])('with a weapon of %i against 5 costs nothing, and heals nothing', (value) => {
    const run = board('@ 5', { health: 10, bag: [sword(value)] }).move('right');
    expect(run.hero.health).toBe(10);
    expect(run.eventsOf('hurt')).toEqual([]);
  });

  test("with bare hands is a clash, and costs the enemy's whole value", () => {
    const run = board('@ 5').move('right');
    expect(run.enemies).toEqual([]);
    expect(run.eventsOf('hurt')).toMatchObject([{ health: 15, source: { cause: 'clash' } }]);
  });

  test("moves the hero onto the enemy's tile", () => {
    expect(board('@ 5').move('right').board.heroTile).toBe(at(1, 0));
  });

  test('breaks the weapon, however much of it was to spare', () => {
    const run = board('@ 1 4', { bag: [sword(9)] }).move('right');
    expect(run.held).toEqual([]);
    expect(run.move('right').hero.health).toBe(16);
  });

  test('that leaves 1 health is survived', () => {
    expect(board('@ 5', { health: 6 }).move('right').status).toEqual({ kind: 'running' });
  });

  test.each([5, 2])('that costs 5 kills a hero with %i health, and the enemy too', (health) => {
    const run = board('@ 5', { health }).move('right');
    expect(run.status).toEqual({ kind: 'ended', outcome: 'lost' });
    expect(run.hero).toMatchObject({ health: 0, slainBy: { cause: 'clash', enemy: 'crawler:slime' } });
    expect(run.enemies).toEqual([]);
  });
});

describe('the grip', () => {
  test('is on the best melee weapon, wherever it is in the bag', () => {
    const run = board('@ 6', { bag: [sword(2), sword(4), sword(3)] }).move('right');
    expect(run.hero).toMatchObject({ health: 18, bag: [sword(2), null, sword(3)] });
  });

  test('is never on a ranged weapon or a potion', () => {
    const run = board('@ 6', { bag: [bow(5), potion(6)] }).move('right');
    expect(run.hero.health).toBe(14);
    expect(run.held).toEqual([bow(5), potion(6)]);
  });

  test('can be put on a weaker weapon', () => {
    const run = board('@ 3', { bag: [sword(2), sword(6)] });
    run.play({ type: 'wield', grip: 0 }).move('right');
    expect(run.hero).toMatchObject({ health: 19, bag: [null, sword(6), null] });
  });

  test('can be bare hands, for one attack', () => {
    const run = board('@ . 1 6', { bag: [sword(6)] });
    run.play({ type: 'wield', grip: 'hands' }).move('right', 'right');
    expect(run.hero.health).toBe(19);
    expect(run.held).toEqual([sword(6)]);
    expect(run.move('right').hero.health).toBe(19);
  });

  test('can be made automatic again', () => {
    const run = board('@ 6', { bag: [sword(2), sword(6)] });
    run.play({ type: 'wield', grip: 0 }, { type: 'wield', grip: 'best' }).move('right');
    expect(run.held).toEqual([sword(2)]);
  });

  test.each(['discard', 'swap'] as const)('does not pass to what replaces a weapon after a %s', (type) => {
    const run = board('@ p6 7', { bag: [sword(2), sword(4), sword(1)] }).move('right');
    run.play({ type: 'wield', grip: 0 }, { type, slot: 0 }).move('right');
    expect(run.hero).toMatchObject({ health: 17, bag: [potion(6), null, sword(1)] });
  });
});

describe('a ranged weapon', () => {
  test('shoots for 1 after every action, until it is used up', () => {
    const run = board('@ . . . . 9', { health: 10, bag: [bow(3), potion(3)] });
    expect(run.move('down').enemies).toEqual([8]);
    expect(run.use(1).enemies).toEqual([7]);
    expect(run.held).toEqual([bow(1)]);
    expect(run.move('down').enemies).toEqual([6]);
    expect(run.held).toEqual([]);
    expect(run.move('down').enemies).toEqual([6]);
  });

  test('shoots after an attack, at what is left', () => {
    const run = board('@ 2 . 5', { bag: [bow(3)] }).move('right');
    expect(run.hero.health).toBe(18);
    expect(run.enemies).toEqual([4]);
  });

  test('shoots in the turn that it is picked up', () => {
    expect(board('@ b3 . 5').move('right').enemies).toEqual([4]);
  });

  test('keeps its ammunition when there is nothing to shoot', () => {
    expect(board('@', { bag: [bow(3)] }).move('right').held).toEqual([bow(3)]);
  });

  test('kills at no cost', () => {
    const run = board('@ . . 1', { bag: [bow(3)] }).move('right');
    expect(run.enemies).toEqual([]);
    expect(run.hero.health).toBe(20);
  });

  test('leaves a wounded enemy cheaper to attack', () => {
    expect(board('@ . 5', { bag: [bow(1)] }).move('right', 'right').hero.health).toBe(16);
  });

  test('beside others takes its own shot, at whichever enemy is then closest', () => {
    const run = board('@ . 1 . 5', { bag: [bow(3), bow(3), bow(3)] }).move('down');
    expect(run.enemies).toEqual([3]);
    expect(run.held).toEqual([bow(2), bow(2), bow(2)]);
  });
});

describe('the score', () => {
  test('is the total value of the enemies killed', () => {
    const run = board('@ 3 A4 M g15').move('right', 'right', 'right', 'right');
    expect(run.hero.tally).toEqual({ score: 7, kills: 3, damageTaken: 8, goldFound: 15 });
  });

  test('counts a wounded enemy only when it dies, and then in full', () => {
    const run = board('@ . 5', { bag: [bow(1)] }).move('right');
    expect(run.hero.tally.score).toBe(0);
    expect(run.move('right').hero.tally.score).toBe(5);
  });
});

describe('damage resistance', () => {
  test.each([
    [25, 8, 6],
    [50, 8, 4],
    [50, 5, 3],
    [75, 1, 1],
  ])('of %i percent turns a hit of %i into %i', (percent, damage, taken) => {
    const run = board(`@ ${damage}`).resist(percent).move('right');
    expect(run.hero.health).toBe(20 - taken);
  });

  test('applies to what the weapon left', () => {
    const run = board('@ 10', { bag: [sword(4)] }).resist(50);
    expect(run.move('right').hero.health).toBe(17);
  });
});

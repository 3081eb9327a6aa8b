import { describe, expect, test } from 'vitest';
import { at, board, bow, copies, fireball, offer, potion, pouch, sword } from '../testing/board.ts';

const FULL_BAG = [sword(1), sword(2), potion(3)];

describe('items', () => {
  test('moving onto one takes it, into the first free slot', () => {
    const run = board('@ f10 u20', { bag: [null, sword(2)] }).move('right', 'right');
    expect(run.hero.bag).toEqual([fireball(10), sword(2), pouch(20)]);
    expect(run.board.things.filter(Boolean)).toEqual([{ kind: 'door' }]);
  });

  test('a potion heals its value when it is drunk, and not when it is taken', () => {
    const run = board('@ p4', { health: 10 }).move('right');
    expect(run.hero.health).toBe(10);
    expect(run.use(0).hero.health).toBe(14);
    expect(run.held).toEqual([]);
  });

  test('a potion heals no higher than 20', () => {
    expect(board('@', { health: 19, bag: [potion(6)] }).use(0).hero.health).toBe(20);
  });

  test('a fireball deals 10 to the two closest enemies', () => {
    const run = board('3 . . 14 @ 10', { bag: [fireball(10)] }).use(0);
    expect(run.enemies).toEqual([3, 4]);
    expect(run.hero.health).toBe(20);
    expect(run.held).toEqual([]);
  });

  test('a fireball hits a lone enemy once', () => {
    expect(board('@ . 15', { bag: [fireball(10)] }).use(0).enemies).toEqual([5]);
  });

  test('gold is taken once, and needs no slot', () => {
    const run = board('@ g15', { gold: 3, bag: FULL_BAG }).move('right', 'left', 'right');
    expect(run.hero).toMatchObject({ gold: 18, bag: FULL_BAG });
  });

  test('each pouch turns into 20 gold at the door, and not before', () => {
    const run = board('. . @ u20 . D', { bag: [pouch(20), sword(2)] }).move('right', 'right');
    expect(run.hero.gold).toBe(0);
    expect(run.move('right').hero).toMatchObject({ gold: 40, bag: [null, sword(2), null] });
  });
});

describe('a full bag', () => {
  const standingOnSword = () => board('@ s9', { health: 10, bag: FULL_BAG }).move('right');

  test('leaves an item on the floor', () => {
    const run = standingOnSword();
    expect(run.hero.bag).toEqual(FULL_BAG);
    expect(run.board.things[at(1, 0)]).toEqual(sword(9));
  });

  test('can swap a slot for it, which leaves the old item there', () => {
    const run = standingOnSword().play({ type: 'swap', slot: 1 });
    expect(run.hero.bag).toEqual([sword(1), sword(9), potion(3)]);
    expect(run.board.things[at(1, 0)]).toEqual(sword(2));
  });

  test.each(['use', 'discard'] as const)('takes it once a slot is freed by "%s"', (type) => {
    const run = standingOnSword().play({ type, slot: 2 });
    expect(run.hero.bag).toEqual([sword(1), sword(2), sword(9)]);
    expect(run.board.things[at(1, 0)]).toBeNull();
  });

  test('takes it when a bow runs out on that step', () => {
    const run = board('@ s9 . 5', { bag: [sword(1), bow(1), sword(2)] }).move('right');
    expect(run.hero.bag).toEqual([sword(1), sword(9), sword(2)]);
  });

  test('takes nothing once the hero is dead', () => {
    const run = board('@ s9 . A5', { health: 1, bag: [sword(1), bow(1), sword(2)] }).move('right');
    expect(run.events.at(-1)).toMatchObject({ type: 'died' });
    expect(run.held).toEqual([sword(1), sword(2)]);
  });

  test('loses a discarded item for good', () => {
    const run = board('@', { bag: FULL_BAG }).play({ type: 'discard', slot: 0 });
    expect(run.move('right', 'left').held).toEqual([sword(2), potion(3)]);
  });
});

describe('buying', () => {
  test.each([
    ['weapon-boost', 15],
    ['vampire-fang', 20],
    ['potion-master', 25],
    ['mine-revealer', 10],
    ['heart-container', 30],
    ['dodge', 25],
    ['critical-strike', 20],
  ])('%s costs %i gold, and leaves its tile empty', (name, price) => {
    const run = board('@ X', { gold: price, marked: offer(name) });
    run.move('right').buy();
    expect(run.hero).toMatchObject({ gold: 0, passives: [{ id: `crawler:${name}`, paid: price }] });
    expect(run.board.things[at(1, 0)]).toBeNull();
  });

  test("a passive's tile can be walked over without buying", () => {
    const run = board('@ X', { gold: 99, marked: offer('dodge') }).move('right', 'right');
    expect(run.hero).toMatchObject({ gold: 99, passives: [] });
    expect(run.board.things[at(1, 0)]).toEqual(offer('dodge'));
  });

  test('each copy takes a slot, up to 8', () => {
    const run = board('@ X X', { gold: 99, passives: copies(7, 'dodge'), marked: offer('dodge') });
    expect(run.move('right').buy().hero.passives).toHaveLength(8);
    expect(run.move('right').attempt({ type: 'buy', replace: null })).toBe('refused');
  });

  test('with the slots full, a purchase replaces the chosen one, with no refund', () => {
    const run = board('@ X', { gold: 30, passives: copies(8, 'dodge'), marked: offer('vampire-fang') });
    run.move('right').buy(2);
    const names = run.hero.passives.map(({ id }) => id.replace('crawler:', ''));
    expect(names).toEqual([...copies(2, 'dodge'), 'vampire-fang', ...copies(5, 'dodge')]);
    expect(run.hero.gold).toBe(10);
  });

  test.each([
    [24, 20],
    [12, 12],
  ])('giving up a Heart Container at %i health leaves %i', (health, left) => {
    const passives = ['heart-container', ...copies(7, 'dodge')];
    const run = board('@ X', { health, gold: 25, passives, marked: offer('dodge') });
    expect(run.move('right').buy(0).hero.health).toBe(left);
  });
});

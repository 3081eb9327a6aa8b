import { expect, test } from 'vitest';
import { distance } from '../geometry.ts';
import { modified, scene } from '../testing/scene.ts';
import { shotVerbs } from './shot-verbs.ts';
import { ARENA_VOCABULARY } from './vocabulary.ts';

const BURN = { do: 'afflict', status: 'test:burn' };
const POOL = { do: 'zone', zone: 'test:pool' };
const BURNS = { statuses: 'fire' };
const POOLS = { zones: 'water' };
const WALKER = { phases: [{ steer: 'chase', near: 3000, moves: [] }] };

/** The hero is at x = 120, and `a`, `b` and `c` at 264, 360 and 456. */
function staged(more = {}) {
  return scene({
    statuses: { burn: { tags: ['fire'] } },
    zones: { pool: { tags: ['water'] } },
    shots: { bolt: {}, slug: { speed: 10 } },
    allies: { pet: { most: 3 } },
    enemies: { a: { ...WALKER, spareCoins: 3 } },
    ...more,
  });
}

function wounded(more) {
  const wounds = staged(more);
  wounds.hero.health = 50;
  return wounds;
}

const CASES = {
  damage() {
    const hits = [{ amount: 7 }, { amount: -7 }, { amount: 7, to: 'self' }].map((hit) => ({
      do: 'damage',
      ...hit,
    }));
    expect(
      staged()
        .do(...hits)
        .lost('a', 'hero'),
    ).toEqual([7, 0]);
  },
  heal() {
    const healed = (amount) =>
      wounded(modified({ stat: 'healing', add: 10 })).do({ do: 'heal', amount }).hero.health;
    expect([2.6, 999, -1].map(healed)).toEqual([63, 100, 50]);
  },
  armour() {
    const armourAfter = (...actions) =>
      staged().do(...actions.map((more) => ({ do: 'armour', ...more }))).hero.armour;
    expect(armourAfter({ amount: 4 }, { amount: 4, upTo: 6.5 })).toBe(6);
    expect(armourAfter({ amount: 9 }, { amount: 4, upTo: 6 }, { amount: -4 })).toBe(9);
  },
  afflict() {
    expect(staged().do(BURN).the('a').statuses).toMatchObject([
      { type: { name: 'burn' }, origin: { tags: ['fire'] } },
    ]);
  },
  push() {
    const pushed = (reach) => staged().do({ do: 'push', distance: reach, from: 'self' }).play(60).the('a').x;
    expect([40, -40].map(pushed)).toEqual([expect.closeTo(304, 0), expect.closeTo(224, 0)]);
  },
  stun() {
    const stunned = staged().do({ do: 'stun', seconds: 1 }, { do: 'stun', seconds: 1, to: 'self' });
    expect([stunned.the('a').stunTicks, stunned.hero.stunTicks]).toEqual([59, 0]);
  },
  gain() {
    const { hero, arena } = staged().do(
      { do: 'gain', what: 'energy', amount: 500 },
      { do: 'gain', what: 'coin', amount: 2.6 },
    );
    expect([hero.energy, arena.coins]).toEqual([100, 3]);
  },
  pay() {
    const rich = staged();
    rich.arena.coins = 5;
    rich.hero.energy = 5;
    const pay = (amount) =>
      rich.do(...['health', 'coin', 'energy'].map((what) => ({ do: 'pay', what, amount })));
    const purse = ({ hero, arena }) => [hero.health, arena.coins, hero.energy];
    expect([-3, 2, 500].map((amount) => purse(pay(amount)))).toEqual([
      [100, 5, 5],
      [98, 3, 3],
      [1, 0, 0],
    ]);
    expect(rich.seen('hurt')).toEqual([]);
  },
  drop() {
    const drops = ['coin', 'coin', 'health', 'energy'].map((what) => ({ do: 'drop', what, amount: 2 }));
    const { hero, arena } = wounded()
      .do(...drops)
      .play(90);
    expect([arena.coins, hero.health, hero.energy, arena.pickups]).toEqual([3, 52, 2, []]);
  },
  zone() {
    expect(staged(modified({ stat: 'area', increase: 50 })).do(POOL).arena.zones).toMatchObject([
      { x: 264, radius: 150 },
    ]);
  },
  store() {
    const stores = [-9, 4, 3].map((amount) => ({ do: 'store', amount, in: BURNS }));
    expect(
      staged()
        .do(BURN, ...stores)
        .the('a').statuses,
    ).toMatchObject([{ stored: 7 }]);
  },
  prolong() {
    const prolonged = staged().do(
      BURN,
      POOL,
      { do: 'prolong', what: BURNS, seconds: 2 },
      { do: 'prolong', what: POOLS, seconds: 12 },
    );
    expect([prolonged.the('a').statuses[0].ticksLeft, prolonged.arena.zones[0].ticksLeft]).toEqual([
      179, 719,
    ]);
  },
  end() {
    const ended = staged().do(BURN, POOL).do({ do: 'end', what: BURNS }, { do: 'end', what: POOLS });
    expect([ended.the('a').statuses, ended.arena.zones]).toEqual([[], []]);
  },
  grow() {
    const grown = (upTo) =>
      staged().do(POOL, { do: 'grow', what: POOLS, by: 30, upTo }).arena.zones[0].radius;
    expect([900, 110, 50].map(grown)).toEqual([130, 110, 100]);
  },
  gather() {
    expect(staged().do({ ...POOL, at: 'self' }, { do: 'gather', what: POOLS }).arena.zones).toMatchObject([
      { x: 264 },
    ]);
  },
  strike() {
    const struck = (more) => staged().do({ do: 'strike', look: 'slam', amount: 5, ...more });
    expect(struck({ radius: 80 }).lost('a', 'b', 'c', 'hero')).toEqual([5, 5, 0, 0]);
    expect(struck({ at: 'self', offset: 200, length: 900 }).lost('a', 'b', 'c')).toEqual([0, 5, 5]);
    expect(struck({ at: 'self', length: 900 }).seen('struck')).toMatchObject([
      { length: expect.closeTo(768 - 120) },
    ]);
    expect(struck({ count: 2, seconds: 0.5, gap: 0.25 }).play(60).seen('hurt')).toMatchObject([
      { tick: 31 },
      { tick: 46 },
    ]);
    const hunted = struck({ at: 'other', seconds: 0.5, follows: true });
    hunted.the('a').y = 60;
    expect(hunted.play(30).lost('a')).toEqual([5]);
  },
  fire() {
    const fired = (toward) =>
      staged().do({ do: 'fire', shot: 'test:bolt', toward }).play(30).lost('a', 'b', 'c');
    expect(['nearest', 'onward', 'aim'].map(fired)).toEqual([
      [0, 10, 0],
      [0, 10, 0],
      [0, 0, 0],
    ]);
    const answering = staged();
    const answer = { do: 'fire', shot: 'test:bolt', from: 'self', toward: 'other' };
    answering.act(answering.the('b'), answering.hero, answer).act(answering.the('c'), undefined, answer);
    expect(answering.arena.shots.map(({ vx }) => vx)).toEqual([-10, -10].map((vx) => expect.closeTo(vx)));
  },
  erase() {
    const shooting = staged();
    for (const name of ['hero', 'a', 'c'])
      shooting.act(shooting.the(name), undefined, { do: 'fire', shot: 'test:slug' });
    expect(shooting.do({ do: 'erase', radius: 160 }).arena.shots.map(({ origin }) => origin.maker)).toEqual([
      'test:hero',
      'test:c',
    ]);
  },
  summon() {
    const summoned = staged().do({ do: 'summon', creature: 'test:pet', count: 5, scatter: 50 });
    expect(summoned.all('pet').map((pet) => distance(pet, summoned.the('a')) <= 50)).toEqual([
      true,
      true,
      true,
    ]);
  },
  charge() {
    const charged = staged().do({ do: 'charge', distance: 450, seconds: 0.5, amount: 5 }).play(29);
    expect([charged.hero.x, charged.lost('a', 'b', 'c')]).toEqual([expect.closeTo(570), [5, 5, 5]]);
  },
  burrow() {
    expect(
      staged({ room: '@#..\n....\n....\n...a' }).do({ do: 'burrow', seconds: 0.5 }).play(29).hero.x,
    ).toBeCloseTo(124);
  },
  blink() {
    const blinked = staged().do({ do: 'blink', distance: 3000 });
    expect(blinked.hero.x).toBeGreaterThan(400);
    expect(blinked.seen('blinked')).toMatchObject([{ from: { x: 120, y: 168 } }]);
  },
};

// Those for shots have a file of their own.
const VERBS = Object.keys(ARENA_VOCABULARY.verbs).filter((name) => !(name in shotVerbs));
test.each(VERBS)('%s', (name) => CASES[name]());

test("a reckless strike hurts both sides, and warns even when it is the hero's", () => {
  const struck = staged().do({
    do: 'strike',
    look: 'slam',
    amount: 5,
    at: 'self',
    radius: 150,
    reckless: true,
  });
  expect(struck.play(23).lost('hero', 'a', 'b')).toEqual([0, 0, 0]);
  expect(struck.play(1).lost('hero', 'a', 'b')).toEqual([5, 5, 0]);
});

test.each([
  [{ foes: 'all' }, [1, 1, 1]],
  [{ foes: 'all', others: true }, [0, 1, 1]],
  [{ foes: 'all', within: 80 }, [1, 1, 0]],
  [{ foes: 'all', within: 130, around: 'self' }, [1, 0, 0]],
  [{ foes: 'all', within: 130, around: 'aim' }, [1, 1, 0]],
  [{ foes: 'all', under: ['fire'] }, [1, 0, 0]],
  [{ foes: 'nearest', count: 2 }, [1, 1, 0]],
  [{ foes: 'nearest', preferNot: 'fire' }, [0, 1, 0]],
  [{ foes: 'nearest', preferNot: 'fire', within: 9 }, [1, 0, 0]],
  [{ foes: 'random', count: 24 }, [1, 1, 1]],
  ['inside', [0, 0, 0]],
])('with `a` burning, %j is %j', (to, lost) => {
  expect(staged().do(BURN, { do: 'damage', amount: 1, to }).lost('a', 'b', 'c')).toEqual(lost);
});

test.each([
  [{}, [264, 120]],
  [{ most: 1 }, [120]],
  [{ touching: true }, [264]],
])('the zones %j are those at %j, and a strike on one has its radius', (more, places) => {
  const strike = { do: 'strike', look: 'slam', amount: 1, at: { ...POOLS, ...more } };
  expect(
    staged()
      .do(POOL, { ...POOL, at: 'self' }, strike)
      .seen('struck'),
  ).toMatchObject(places.map((x) => ({ x, radius: 100 })));
});

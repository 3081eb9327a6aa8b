import { describe, expect, test } from 'vitest';
import { distance, radians } from '../geometry.ts';
import { COUNT, scene } from '../testing/scene.ts';
import { shotVerbs } from './shot-verbs.ts';

const CAST = { do: 'cast' };
const SPLIT = { do: 'split', count: 2, degrees: 60, percent: 40, seconds: 0.2 };
const DARTS = [{ shot: 'dart' }];
const ALONE = { room: `..@.............\n${'................\n'.repeat(6)}...............a` };
const headingOf = ({ vx, vy }) => Math.atan2(vy, vx);
const when = (on, ...actions) => ({ on, actions, ...(on === 'pulse' && { every: 0.1 }) });
const named = ({ arena }, name) => arena.shots.filter(({ type }) => type.name === name);

/** After one tick. The bolt flies right from the hero at 10 a tick, and would touch `a` at 244 on tick 13. */
function fired(rules, { bolt = {}, dart = {}, copies = 1, payload = DARTS, angle = 0, ...staging } = {}) {
  const staged = scene({ shots: { bolt, dart }, spells: { charm: { rules: [rules].flat() } }, ...staging });
  return staged.fire({ spells: Array(copies).fill('charm'), payload }, angle);
}

const CASES = {
  cast() {
    const staged = fired(when('pulse', { ...CAST, most: 2 }), { ...ALONE, dart: { speed: 10 } }).play(40);
    expect(staged.seen('fired')).toMatchObject([
      { tick: 6, x: expect.closeTo(180), angle: 0, generation: 1 },
      { tick: 12, x: expect.closeTo(240) },
    ]);
    expect(named(staged, 'dart')).toHaveLength(2);
  },
  split() {
    const [whole, ...pieces] = fired(when('pulse', SPLIT)).play(5).arena.shots;
    const piece = {
      x: expect.closeTo(180),
      damage: 4,
      radius: 3.2,
      ticksLeft: 54,
      spells: [],
      generation: 1,
    };
    expect([whole, ...pieces]).toMatchObject([{ damage: 10 }, piece, piece]);
    expect(pieces.map(headingOf)).toEqual([-30, 30].map((degrees) => expect.closeTo(radians(degrees))));
  },
  swell() {
    const staged = fired(when('pulse', { do: 'swell', damage: 3, radius: 20 }), ALONE);
    expect(staged.play(11).arena.shots).toMatchObject([{ damage: 16, radius: 44 }]);
    expect(staged.play(12).arena.shots).toMatchObject([{ damage: 22, radius: 64 }]);
  },
  turn() {
    const turned = (toward) =>
      fired(when('start', { do: 'turn', toward }), { room: '@...\n....\n....\na...', angle: 1 });
    expect(['aim', 'nearest'].map((toward) => headingOf(turned(toward).arena.shots[0]))).toEqual(
      [0, Math.PI / 2].map((angle) => expect.closeTo(angle)),
    );
  },
};
test.each(Object.keys(shotVerbs))('%s', (name) => CASES[name]());

test('outside a shot, they do nothing', () => {
  const staged = scene().do(CAST, SPLIT, { do: 'swell', damage: 1 }, { do: 'turn', toward: 'aim' });
  expect([staged.arena.shots, staged.seen('split'), staged.seen('fired')]).toEqual([[], [], []]);
});

describe('a cast', () => {
  test('at a hit starts clear of the body, and hits it only if it is aimed at it', () => {
    const room = '@..a....\n........\n..b.....\n........';
    const struck = (toward) =>
      fired(when('hit', { ...CAST, toward }), { room, dart: { damage: 1 } }).play(40);
    expect(struck('onward').seen('fired')).toMatchObject([{ x: expect.closeTo(168 - 16 - 24) }]);
    expect(['onward', 'nearest'].map((toward) => struck(toward).lost('a', 'b'))).toEqual([
      [11, 0],
      [10, 1],
    ]);
  });

  test('at a wall flies away from it', () => {
    const [dart] = fired(when('end', CAST), { angle: Math.PI, bolt: { speed: 660 } }).play(10).arena.shots;
    expect(dart).toMatchObject({ x: expect.closeTo(0.5), vx: expect.closeTo(10) });
  });

  test('by a ghost that is inside cover starts on the nearest floor', () => {
    const bolt = { range: 40, operations: [{ op: 'ghost' }] };
    const staged = fired(when('end', CAST), { bolt, room: '@###\n.###\n....\n...a' }).play(3);
    expect(staged.seen('fired')).toMatchObject([{ x: 24, y: 24 }]);
  });

  test('as a shot starts is made at the muzzle, and does not set itself off again', () => {
    const payload = [{ shot: 'dart', spells: ['charm'], payload: DARTS }];
    expect(fired(when('start', CAST), { payload }).seen('fired')).toMatchObject([{ x: 120, tick: 1 }]);
  });

  test('that orbits circles where it was cast, and not its owner', () => {
    const dart = { operations: [{ op: 'orbit', radius: 40 }] };
    const room = `${'................\n'.repeat(3)}..@.............\n${'................\n'.repeat(3)}...............a`;
    const staged = fired(when('end', CAST), { room, dart, bolt: { range: 300 } }).play(29);
    for (let look = 0; look < 5; look++)
      expect(distance(staged.play(5).arena.shots[0], { x: 415, y: 208 })).toBeCloseTo(40, 0);
  });

  test('goes no more than four generations deep, counting splits', () => {
    const deep = (depth) => (depth === 0 ? [] : [{ spells: ['charm'], payload: deep(depth - 1) }]);
    const staging = { bolt: { range: 10 }, payload: deep(6) };
    const casts = fired(when('end', CAST), staging).play(9).seen('fired');
    expect(casts.map(({ generation }) => generation)).toEqual([1, 2, 3, 4]);
    const splitter = { range: 10, speed: 60, rules: [when('end', SPLIT)] };
    expect(
      fired([], { bolt: splitter, ...ALONE, angle: 1 })
        .play(99)
        .seen('split'),
    ).toHaveLength(1 + 2 + 4 + 8);
  });
});

describe('a split', () => {
  const REPLACE = { ...SPLIT, replaces: true };

  test('that replaces its shot sets off no ending, and a second copy splits the pieces', () => {
    const staged = fired(when('pulse', REPLACE), { copies: 2, bolt: { rules: [when('end', COUNT)] } });
    expect(staged.play(5).arena.shots.map(({ damage }) => damage)).toEqual([4, 4]);
    expect(staged.play(6).arena.shots.map(({ damage }) => damage)).toEqual(Array(4).fill(1.6));
    expect([staged.arena.coins, staged.world.liveShots[0]]).toEqual([0, 4]);
  });

  test.each([
    ['start', 0],
    ['hit', 12],
    ['end', 12],
  ])('works on "%s", whether or not the shot is spent by then', (on, ticks) => {
    const staged = fired(when(on, REPLACE)).play(ticks);
    expect(staged.arena.shots).toMatchObject([{ damage: 4 }, { damage: 4 }]);
    expect(staged.world.liveShots[0]).toBe(2);
  });

  test('at a hit spares the body, and flies for its own time if the shot has stopped', () => {
    const sticky = { operations: [{ op: 'stick', seconds: 5 }] };
    const staged = fired(when('hit', SPLIT), { bolt: sticky }).play(12);
    expect(staged.arena.shots.slice(1)).toMatchObject([{ ticksLeft: 12 }, { ticksLeft: 12 }]);
    expect(staged.play(12).lost('a')).toEqual([10]);
  });

  test('of a shot that has halted still flies apart', () => {
    const staged = fired(when('pulse', REPLACE), { bolt: { speed: 10 } });
    expect(staged.play(5).arena.shots).toMatchObject([{ speed: 5 }, { speed: 5 }]);
  });

  test('of a ghost stays inside cover', () => {
    const bolt = { operations: [{ op: 'ghost' }] };
    const staged = fired(when('pulse', REPLACE), { bolt, room: '@###\n.###\n....\n...a' });
    expect(staged.play(5).seen('split')).toMatchObject([{ x: expect.closeTo(84) }]);
  });

  test('does not renew the casts of its pieces', () => {
    const staged = fired(when('pulse', CAST, REPLACE), { copies: 2, ...ALONE, angle: 1 });
    expect(staged.play(20).seen('fired')).toHaveLength(1);
  });
});

describe("a spell's rules", () => {
  test("see the shot's damage as it is now, and are named as their damage's source", () => {
    const echo = when('hit', { do: 'damage', amount: { per: 'damage', times: 0.5 } });
    const staged = fired([when('start', { do: 'swell', damage: 2 }), echo]).play(20);
    expect(staged.seen('hurt')).toMatchObject([
      { source: 'bolt', amount: 12 },
      { source: 'charm', amount: 6 },
    ]);
  });

  test('erase over the area of all the copies together', () => {
    const survivors = (copies) => {
      const staged = fired(when('pulse', { do: 'erase', radius: 50 }), { copies, dart: { speed: 10 } });
      // The bolt pulses at 180, which is 84 from where `a` fires.
      return named(staged.fire({ shot: 'dart' }, 0, staged.the('a')).play(4), 'dart').length;
    };
    expect([1, 2, 4].map(survivors)).toEqual([1, 1, 0]);
  });

  test('hear of a kill only by the shot itself', () => {
    const kills = (health) =>
      fired([when('hit', { do: 'damage', amount: 99 }), when('kill', COUNT)], {
        enemies: { a: { health } },
      }).play(20);
    expect([10, 11].map((health) => kills(health).arena.coins)).toEqual([1, 0]);
  });

  test("pulse on the shot's own clock, each at its own pace", () => {
    const rules = [0.1, 0.15, 0.25].map((every) => ({ on: 'pulse', every, actions: [COUNT] }));
    expect(fired(rules, ALONE).play(44).arena.coins).toBe(Math.floor(45 / 6) + 45 / 9 + 45 / 15);
  });

  test('have a cooldown for each copy of the spell, which all its shots share', () => {
    const bolt = { operations: [{ op: 'fan', count: 5, degrees: 0 }] };
    const coins = (copies) =>
      fired({ ...when('hit', COUNT), cooldown: 1 }, { bolt, copies }).play(20).arena.coins;
    expect([1, 2, 3].map(coins)).toEqual([1, 2, 3]);
  });
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { distance, gapTo } from './geometry.ts';
import { tellOf } from './telegraphs.ts';
import { between, runs } from './testing/arbitraries.ts';
import { COUNT, scene } from './testing/scene.ts';

const SLAM = { do: 'strike', look: 'slam', amount: 5, at: 'aim', radius: 30 };
const STAGGER = { do: 'damage', amount: 1, knock: 1 };
const ticksOf = (staged, type) => staged.seen(type).map(({ tick }) => tick);
const phaseOf = (moves, more) => ({
  steer: 'chase',
  near: 3000,
  moves: moves.map((move) => ({ windUp: 0.5, ...move })),
  ...more,
});

/** `a` stands 144 to the right of the hero, and starts its first move on tick 1. */
function facing(move, body = {}, staging = {}) {
  return scene({ enemies: { a: { phases: [phaseOf([{ cooldown: 60, ...move }])], ...body } }, ...staging });
}

describe('a warning', () => {
  test('is never shorter than 0.4 s, wherever in a tick the strike is made', () => {
    const byMove = facing({ actions: [SLAM] }).play(60);
    const byRule = scene({ enemies: { a: { rules: [{ on: 'die', actions: [SLAM] }] } } })
      .do({ do: 'damage', amount: 1000 })
      .play(60);
    for (const staged of [byMove, byRule])
      expect(ticksOf(staged, 'struck')).toEqual([ticksOf(staged, 'warned')[0] + 24]);
    expect(() => facing({ windUp: 0.39 })).toThrow('windUp');
  });

  test('lands on the tick that its wind-up ends, however much haste there is', () => {
    const staged = facing(
      { windUp: 0.4, warnings: [SLAM], actions: [COUNT] },
      { modifiers: [{ stat: 'haste', multiply: 10 }] },
    );
    expect([staged.play(24).arena.coins, ...staged.lost('hero')]).toEqual([0, 0]);
    expect([staged.play(1).arena.coins, ...staged.lost('hero')]).toEqual([1, 5]);
  });

  test('with a delay of its own still lands after the move is over', () => {
    expect(ticksOf(facing({ warnings: [{ ...SLAM, count: 2, gap: 1 }] }).play(99), 'struck')).toEqual([
      31, 91,
    ]);
  });

  test.each([
    ['a stagger', STAGGER],
    ['a stun', { do: 'stun', seconds: 0.05 }],
    ['death', { do: 'damage', amount: 1000 }],
  ])('is called off by %s', (_, action) => {
    expect(
      facing({ warnings: [SLAM] })
        .play(29)
        .do(action)
        .play(20)
        .seen('struck'),
    ).toEqual([]);
  });

  test("is not called off through armour, and a rule's strike is no part of it", () => {
    const armoured = facing({ warnings: [SLAM] });
    armoured.the('a').armour = 9;
    expect(ticksOf(armoured.play(9).do(STAGGER).play(30), 'struck')).toEqual([31]);
    const thorny = facing({ windUp: 2 }, { rules: [{ on: 'hurt', actions: [SLAM] }] });
    expect(ticksOf(thorny.play(9).do({ do: 'damage', amount: 1 }).play(30), 'struck')).toEqual([10 + 24]);
  });
});

describe('a tell', () => {
  const sidestep = (hero) => Object.assign(hero, { wishY: 1 });

  test('shows the directions that the shots of each repeat then take', () => {
    const fire = { do: 'fire', shot: 'test:bolt', count: 3, degrees: 40, turnDegrees: 15 };
    const staged = facing({ times: 2, actions: [fire] }, {}, { shots: { bolt: { speed: 60 } } });
    const shown = [30, 31].flatMap(
      (ticks) => tellOf(staged.play(ticks, sidestep).arena, staged.the('a')).shotAngles,
    );
    const flown = staged.play(1).arena.shots.map(({ vx, vy }) => [vx, vy]);
    expect(flown).toEqual(
      shown.map((angle) => [expect.closeTo(Math.cos(angle)), expect.closeTo(Math.sin(angle))]),
    );
    expect(flown).toHaveLength(6);
  });

  test('shows no direction for shots that will go elsewhere', () => {
    const actions = [{ toward: 'random' }, { from: 'aim' }].map((more) => ({
      do: 'fire',
      shot: 'test:bolt',
      ...more,
    }));
    const staged = facing({ actions }, {}, { shots: { bolt: {} } }).play(16);
    expect(tellOf(staged.arena, staged.the('a'))).toEqual({ progress: 0.5, lane: undefined, shotAngles: [] });
  });

  test('shows a lane, outside which a charge does no harm even if a wall turns it', () => {
    const room = '........a.\n..........\n....#.....\n..........\n@.........';
    const point = fc.record({ x: between(20, 300), y: between(20, 220) });
    const property = fc.property(point, point, (bait, refuge) => {
      const staged = facing(
        { actions: [{ do: 'charge', distance: 600, seconds: 0.5, amount: 9 }] },
        {},
        { room },
      );
      const moveHero = (to) => Object.assign(staged.hero, staged.arena.layout.terrain.roomFor(to, 16));
      moveHero(bait);
      const { lane } = tellOf(staged.play(30).arena, staged.the('a'));
      const isOutside = gapTo(lane, moveHero(refuge)) > 16;
      return !isOutside || staged.play(30).hero.health === 100;
    });
    fc.assert(property, runs(60));
  });

  test.each([0.05, 1])(
    'a charge of %d s hits what is in its lane, once, and stops at the wall',
    (seconds) => {
      const staged = facing({ actions: [{ do: 'charge', distance: 3000, seconds, amount: 9 }] }).play(120);
      expect([staged.lost('hero'), staged.the('a').x]).toEqual([[9], expect.closeTo(16)]);
    },
  );
});

describe('a move', () => {
  test('repeats after its gap, recovers, and waits out its cooldown, the last two hurried by haste', () => {
    const move = { times: 3, gap: 0.1, recover: 1, cooldown: 2, actions: [{ do: 'damage', amount: 1 }] };
    const staged = facing(move, { modifiers: [{ stat: 'haste', multiply: 2 }] }).play(165);
    expect(ticksOf(staged, 'hurt')).toEqual([31, 37, 43, 43 + 30 + 60 + 30]);
  });

  test.each([
    [{ within: 128 }, '.', 1],
    [{ within: 127 }, '.', 0],
    [{ beyond: 129 }, '.', 0],
    [{ inSight: true }, '~', 1],
    [{ inSight: true }, '#', 0],
    [{ clearPath: true }, '~', 0],
    [{ once: true, cooldown: 0 }, '.', 1],
  ])('with %j across "%s" is made %i times', (move, mark, times) => {
    expect(
      facing(move, {}, { room: `@${mark}.a\n....\n....\n....` })
        .play(99)
        .seen('windUp'),
    ).toHaveLength(times);
  });

  test.each([true, false])('with `tracks` %s aims where the hero is, or else was', (tracks) => {
    const staged = facing({ tracks }).play(5);
    staged.hero.y = 200;
    expect(staged.play(5).the('a').aimY).toBe(tracks ? 200 : 168);
  });

  test('waits for a slow turner to come within 35° of its target', () => {
    const staged = facing({}, { turnDegrees: 120 });
    staged.the('a').facing = 0;
    expect(ticksOf(staged.play(99), 'windUp')).toEqual([Math.ceil((180 - 35) / 2)]);
  });

  test.each([
    [true, [1, 2, 1]],
    [false, [1, 1, 1]],
  ])('with `inTurn` %s comes in the order %j', (inTurn, amounts) => {
    const moves = [1, 2].map((amount) => ({ actions: [{ do: 'damage', amount }] }));
    expect(
      facing({}, { phases: [phaseOf(moves, { inTurn })] })
        .play(99)
        .seen('hurt')
        .map(({ amount }) => amount),
    ).toEqual(amounts);
  });
});

test('a phase begins below its health, calls off the move, and outlasts healing', () => {
  const staged = facing({}, { phases: [phaseOf([{ warnings: [SLAM] }]), phaseOf([], { belowPercent: 50 })] });
  expect(staged.do({ do: 'damage', amount: 500 }).play(5).the('a').phase).toBe(0);
  staged.do({ do: 'damage', amount: 1 }).do({ do: 'heal', amount: 999, to: 'other' }).play(60);
  expect([staged.the('a').phase, staged.seen('phase').length, staged.seen('struck')]).toEqual([1, 1, []]);
});

describe('steering', () => {
  const steered = (phase, staging) =>
    facing({}, { speed: 60, phases: [phaseOf([], phase)] }, staging).play(300);

  test.each([
    [{ steer: 'chase', near: 60 }, 60],
    [{ steer: 'keepAway', near: 20, far: 90 }, 90],
    [{ steer: 'keepAway', near: 160, far: 400 }, 160],
  ])('%j ends %i from the hero', (phase, gap) => {
    const staged = steered(phase);
    expect(Math.abs(distance(staged.hero, staged.the('a')) - 16 - gap)).toBeLessThan(3);
  });

  test('a chaser that is near enough, but out of sight, comes round the cover', () => {
    const moves = [{ inSight: true, windUp: 0.5 }];
    expect(steered({ near: 200, moves }, { room: '@#a.\n....\n....\n....' }).seen('windUp')).not.toEqual([]);
  });

  test('a tender picks neither a tender nor the hero', () => {
    const tender = { phases: [phaseOf([], { steer: 'tend' })] };
    const staged = scene({ enemies: { a: tender, b: tender } });
    staged.the('a').targetId = staged.hero.id;
    expect(['a', 'b'].map((name) => staged.play(1).the(name).targetId)).toEqual(
      Array(2).fill(staged.the('c').id),
    );
  });

  test("an ally attacks the nearest enemy, with its master's stats, and vanishes in time", () => {
    const pet = {
      lifeSeconds: 0.5,
      phases: [phaseOf([{ windUp: 0.4, actions: [{ do: 'damage', amount: 5 }] }])],
    };
    const modifiers = [
      { stat: 'damage', add: 1 },
      { stat: 'duration', add: 0.25 },
    ];
    const staged = scene({ allies: { pet }, hero: { modifiers } })
      .do({ do: 'summon', creature: 'test:pet', at: 'self' })
      .play(60);
    expect([staged.lost('a', 'b'), ticksOf(staged, 'vanished')]).toEqual([[6, 0], [45]]);
  });
});

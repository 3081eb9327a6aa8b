import { describe, expect, test } from 'vitest';
import { FOES } from './events.ts';
import { statOf } from './stats.ts';
import { placeHazards } from './step.ts';
import { COUNT, modified, ruled, scene } from './testing/scene.ts';

const BURN = { do: 'afflict', status: 'test:burn' };
const POOL = { do: 'zone', zone: 'test:pool' };
const pulse = (to) => ({ on: 'pulse', every: 0.25, actions: [{ do: 'damage', amount: 1, to }] });
const ticksOf = (staged, type) => staged.seen(type).map(({ tick }) => tick);

describe('a status', () => {
  test('pulses up to its last tick, and then is gone', () => {
    const staged = scene({ statuses: { burn: { rules: [pulse('self')] } } })
      .do(BURN)
      .play(59);
    expect([ticksOf(staged, 'hurt'), staged.the('a').statuses]).toEqual([[15, 30, 45, 60], []]);
  });

  test("takes its duration and its pulse rate from its caster's stats", () => {
    const gear = modified({ stat: 'duration', add: 1 }, { stat: 'pulseRate', multiply: 3 });
    expect(
      scene({ ...gear, statuses: { burn: { rules: [pulse('self')] } } })
        .do(BURN)
        .play(200)
        .lost('a'),
    ).toEqual([24]);
  });

  test.each([
    [true, 59],
    [false, 28],
  ])(
    'inflicted again with `refreshes` %s has %i ticks left, and stacks to its limit',
    (refreshes, ticksLeft) => {
      const staged = scene({ statuses: { burn: { refreshes, maxStacks: 2 } } })
        .do(BURN)
        .play(30)
        .do(BURN, BURN);
      expect(staged.the('a').statuses).toMatchObject([{ ticksLeft, stacks: 2 }]);
    },
  );

  test('has the rank of the strongest thing that inflicted it', () => {
    const staged = scene({
      rank: 2,
      statuses: { burn: { modifiers: [{ stat: 'speed', add: [1, 2, 3] }] } },
      ...ruled({ on: 'hit', actions: [BURN] }),
    });
    const speedAfter = (action) => statOf(staged.do(action).world, staged.the('a'), 'speed', 0);
    expect([BURN, { do: 'damage', amount: 1 }, BURN].map(speedAfter)).toEqual([1, 3, 3]);
  });

  test('runs its last rules when its bearer dies, and may move on', () => {
    const onward = { ...BURN, to: { foes: 'nearest', others: true } };
    const staged = scene({ statuses: { burn: { rules: [{ on: 'end', actions: [onward, COUNT] }] } } });
    staged.do(BURN, { do: 'damage', amount: 1000 });
    expect([staged.arena.coins, staged.the('b').statuses.length, staged.the('c').statuses.length]).toEqual([
      1, 1, 0,
    ]);
  });

  test('starts a fresh chain with each pulse, so the rule that inflicted it fires again', () => {
    const staged = scene({
      statuses: { burn: { rules: [pulse('self')] } },
      ...ruled({ on: 'hit', actions: [BURN, COUNT] }),
    });
    expect(staged.do({ do: 'damage', amount: 1 }).play(59).arena.coins).toBe(1 + 4);
  });
});

describe('a zone', () => {
  test('grows, and pulses on the enemies that touch it', () => {
    // `b` is 96 away and 16 wide, so the zone reaches it after 0.6 s.
    const staged = scene({ zones: { pool: { radius: 50, growth: 50, rules: [pulse('inside')] } } })
      .do(POOL)
      .play(60);
    expect([staged.lost('a', 'b', 'c', 'hero'), staged.arena.zones]).toEqual([[4, 2, 0, 0], []]);
  });

  test.each([
    ['foes', [100, 25, 0, 0]],
    ['friends', [0, 0, 0, 0]],
  ])('that modifies %s does so less toward its edge', (modifies, speeds) => {
    const pool = { radius: 112, edgePercent: 0, modifies, modifiers: [{ stat: 'speed', add: 100 }] };
    const staged = scene({ zones: { pool } }).do(POOL);
    expect(['a', 'b', 'c', 'hero'].map((name) => statOf(staged.world, staged.the(name), 'speed', 0))).toEqual(
      speeds,
    );
  });

  test('one too many ends the oldest', () => {
    const staged = scene({ zones: { pool: { most: 2 } } }).do(
      POOL,
      { ...POOL, at: 'self' },
      { ...POOL, at: 'aim' },
    );
    expect(staged.arena.zones.map(({ x }) => x)).toEqual([120, 220]);
  });

  test('that follows a body is carried once, moves with it and ends with it', () => {
    const carried = { ...POOL, at: 'other', follows: true };
    const staged = scene({ zones: { pool: {} } })
      .do(carried)
      .play(9)
      .do(carried);
    staged.the('a').y += 40;
    expect(staged.play(1).arena.zones).toMatchObject([{ y: 208, ticksLeft: 58 }]);
    expect(staged.do({ do: 'damage', amount: 1000 }).arena.zones).toEqual([]);
  });

  test('pulls at its speed over the weight', () => {
    const staged = scene({ zones: { pool: { pull: 60 } }, enemies: { b: { weight: 2 } } })
      .do(POOL)
      .play(59);
    expect([staged.the('b').x, staged.the('c').x]).toEqual([360 - 30, 456]);
  });

  test.each([300, 6000])('that is solid evicts enemies, and stops their shots at a speed of %i', (speed) => {
    const staged = scene({
      zones: { pool: { solid: true, radius: 20, seconds: 9 } },
      shots: { bolt: { speed } },
    });
    staged.do(POOL).play(9);
    staged.the('c').aimX = 0;
    staged.act(staged.the('c'), undefined, { do: 'fire', shot: 'test:bolt' }).play(90);
    expect(staged.the('a').x).toBeCloseTo(264 + 20 + 16);
    expect([staged.lost('hero'), staged.arena.shots]).toEqual([[0], []]);
  });
});

describe('a hazard', () => {
  const room = '@^a.\n....\n....\n....';

  test('hurts both sides until the room is cleared', () => {
    const staged = scene({ room, zones: { vent: { rules: [pulse('inside')] } } });
    placeHazards(staged.world, staged.content.zones.get('test:vent'));
    expect(staged.play(120).lost('hero', 'a')).toEqual([8, 8]);
    expect(staged.do({ do: 'damage', amount: 1000 }).arena.zones).toEqual([]);
  });

  test('spares the side that it is given to', () => {
    const staged = scene({ room, zones: { vent: { rules: [pulse('inside')] } } });
    placeHazards(staged.world, staged.content.zones.get('test:vent'), FOES);
    expect(staged.play(120).lost('hero', 'a')).toEqual([8, 0]);
  });

  test('opens zones that end like any other', () => {
    const staged = scene({ room, zones: { pool: {}, vent: { rules: [{ on: 'start', actions: [POOL] }] } } });
    placeHazards(staged.world, staged.content.zones.get('test:vent'));
    expect([staged.play(59).arena.zones.length, staged.play(1).arena.zones.length]).toEqual([2, 1]);
  });
});

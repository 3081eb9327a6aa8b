import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { sum } from '../core/maths.ts';
import { OUTWARD, WAITING } from './state.ts';
import { STOPS_SHOTS } from './terrain.ts';
import { angles, between, rooms, runs } from './testing/arbitraries.ts';
import { COUNT, scene } from './testing/scene.ts';

const fan = (count, degrees = 90) => ({ op: 'fan', count, degrees });
const damagesOf = ({ arena }) => arena.shots.map(({ damage }) => damage);

function capped(maxShots, operations, staging = {}) {
  const staged = scene({ shots: { bolt: { speed: 10, operations } }, ...staging });
  staged.arena.maxShots = maxShots;
  return staged;
}

describe('no damage is lost', () => {
  test('by a volley of more than 64, even what is added afterwards', () => {
    const staged = capped(300, [fan(24), fan(24), { op: 'add', damage: 5 }]).fire();
    expect(damagesOf(staged)).toEqual(Array(24 * 2).fill((10 + 5) * 12));
  });

  test('by a volley that only partly fits, which keeps its spread', () => {
    const { shots } = capped(2, [fan(5, 180)]).fire().arena;
    expect(shots.map(({ damage, vy }) => [damage, Math.sign(vy)])).toEqual([
      [25, -1],
      [25, 1],
    ]);
  });

  test("by a volley that does not fit at all, which strengthens only its own team's shots", () => {
    const staged = capped(2, [fan(2)]);
    expect(damagesOf(staged.fire().fire({}, 0, staged.the('c')).fire())).toEqual([20, 20, 10, 10]);
  });

  test('by any operations, casts and splits, under any cap', () => {
    const counts = fc.integer({ min: 2, max: 6 });
    const property = fc.property(
      fc.integer({ min: 1, max: 80 }),
      counts,
      counts,
      counts,
      (most, one, other, pieces) => {
        const split = { do: 'split', count: pieces, degrees: 90, percent: 50, seconds: 1, replaces: true };
        const spells = { seed: { rules: [{ on: 'pulse', every: 0.1, actions: [{ do: 'cast' }, split] }] } };
        const staged = capped(most, [fan(one), fan(other)], { spells });
        staged.fire({ spells: ['seed'], payload: [{}] });
        const casters = staged.arena.shots.length;
        const volley = 10 * one * other;
        // A cast that is passed on may go to a shot that has yet to split, and so be split with it.
        const total = sum(damagesOf(staged.play(5)), (damage) => damage);
        const least = (volley * pieces) / 2 + casters * volley;
        expect(total).toBeGreaterThan(least - 1e-6);
        if (pieces === 2) expect(total).toBeCloseTo(least);
        expect(staged.arena.shots.length).toBeLessThanOrEqual(most);
      },
    );
    fc.assert(property, runs(30));
  });

  test("by casts that the tick's budget cannot pay for", () => {
    const spells = {
      seed: {
        operations: [fan(24)],
        rules: [{ on: 'pulse', every: 0.1, actions: Array(4).fill({ do: 'cast', most: 4 }) }],
      },
    };
    const staged = capped(300, [], { spells })
      .fire({ spells: ['seed'], payload: [{}] })
      .play(5);
    expect(staged.arena.droppedRules).toBeGreaterThan(0);
    expect(sum(damagesOf(staged), (damage) => damage)).toBeCloseTo(24 * 10 + 24 * 4 * 10);
  });
});

test('a shot that is spent makes room for what it casts', () => {
  const staged = capped(1, [], {
    shots: { bolt: { range: 10, rules: [{ on: 'end', actions: [{ do: 'cast' }] }] }, dart: {} },
  });
  expect(staged.fire({ payload: [{ shot: 'dart' }] }).arena.shots).toMatchObject([
    { type: { name: 'dart' } },
  ]);
});

test('a volley starts once, however many shots it has', () => {
  const bolt = { operations: [fan(5)], rules: [{ on: 'start', actions: [COUNT] }] };
  expect(scene({ shots: { bolt } }).fire().arena.coins).toBe(1);
});

test('the later shots of a burst keep to their owner, and hurt nobody while they wait', () => {
  const staged = capped(9, [{ op: 'burst', count: 2, seconds: 0.5 }]).fire({}, Math.PI);
  const later = staged.arena.shots[1];
  staged.play(10, (hero) => {
    hero.wishY = 1;
  });
  expect(later).toMatchObject({ leg: WAITING, ageTicks: 0, x: 120, y: expect.closeTo(staged.hero.y) });
  staged.spawn('a', later);
  expect([staged.play(19).seen('hurt'), later.leg]).toEqual([[], OUTWARD]);
});

test('a shot whose place abreast is beyond a wall leaves from the muzzle', () => {
  const staged = capped(9, [{ op: 'abreast', count: 3, gap: 100 }], { room: '....\n#...\n@...\n....\n...a' });
  expect(staged.fire().arena.shots.map(({ y }) => y)).toEqual([120, 120, 220].map((y) => expect.closeTo(y)));
});

describe('at any speed', () => {
  const SPLIT = { do: 'split', count: 3, degrees: 360, percent: 50, seconds: 0.2 };
  const spells = {
    curve: { operations: [{ op: 'curve', degrees: 200 }] },
    hurry: { operations: [{ op: 'accelerate', percent: 600 }] },
    brake: { operations: [{ op: 'accelerate', percent: -600 }] },
    bounce: { operations: [{ op: 'bounce', count: 999 }] },
    stick: { operations: [{ op: 'stick', seconds: 0.1 }] },
    abreast: { operations: [{ op: 'abreast', count: 2, gap: 100 }] },
    burst: { operations: [{ op: 'burst', count: 2, seconds: 0.2 }] },
    ghost: { operations: [{ op: 'ghost' }] },
    shatter: { rules: [{ on: 'end', actions: [SPLIT] }] },
    cast: { rules: ['bounce', 'end'].map((on) => ({ on, actions: [{ do: 'cast' }] })) },
  };
  const solid = fc.subarray(Object.keys(spells).filter((name) => name !== 'ghost'));

  /** Whether every straight stretch that any shot flies in 40 ticks stays out of what stops it. */
  function keepsOut(room, speed, angle, names, what) {
    const staged = scene({ room, spells, shots: { bolt: { speed, range: 20_000 } } });
    const { terrain } = staged.arena.layout;
    staged.arena.maxShots = 12;
    staged.fire({ spells: names, payload: [{ spells: names }] }, angle);
    // Passing exactly through a corner is touching it.
    const isInside = (x, y) =>
      [-1e-4, 1e-4].every((across) =>
        [-1e-4, 1e-4].every((down) => terrain.stopsAt({ x: x + across, y: y + down }, what)),
      );
    for (let tick = 0; tick < 40; tick++) {
      const starts = staged.arena.shots.map((shot) => [shot, shot.x, shot.y]);
      staged.play(1, (hero) => {
        hero.wishX = 0.7;
        hero.wishY = 0.7;
      });
      for (const [shot, x, y] of starts) {
        for (let share = 0; share <= 1; share += 1 / 32) {
          if (isInside(x + (shot.x - x) * share, y + (shot.y - y) * share)) return false;
        }
      }
    }
    return true;
  }

  test('no shot enters cover or crosses it, nor does anything that it casts or splits into', () => {
    const property = fc.property(rooms, between(10, 6000), angles, solid, (...shot) =>
      keepsOut(...shot, STOPS_SHOTS),
    );
    fc.assert(property, runs(60));
  });

  test('no ghost leaves the room', () => {
    const property = fc.property(rooms, between(10, 6000), angles, solid, (room, speed, angle, names) =>
      keepsOut(room, speed, angle, [...names, 'ghost'], 0),
    );
    fc.assert(property, runs(20));
  });

  test('a shot into a corner comes straight back', () => {
    const staged = scene({ room: '....\n.@..\n....\n...a', spells, shots: { bolt: { speed: 6000 } } });
    const [shot] = staged.fire({ spells: ['bounce'] }, -0.75 * Math.PI).play(1).arena.shots;
    expect([shot.vx, shot.vy]).toEqual(Array(2).fill(expect.closeTo(100 / Math.SQRT2)));
  });
});

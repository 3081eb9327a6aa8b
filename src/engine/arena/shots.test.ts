import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { originOf } from './bodies.ts';
import { distance, radians } from './geometry.ts';
import { launch } from './launch.ts';
import { recall } from './shot-endings.ts';
import { SHOT_OPERATIONS } from './shot-operations.ts';
import { STOPS_SHOTS } from './terrain.ts';
import { angles, between, rooms, runs } from './testing/arbitraries.ts';
import { COUNT, modified, scene } from './testing/scene.ts';

const FIRE = { do: 'fire', shot: 'test:bolt', from: 'self' };
/** The bolt leaves (120, 168) to the right, at 10 a tick for 60 ticks. */
const fired = (bolt, staging = {}) => scene({ shots: { bolt }, ...staging }).do(FIRE);
const ASIDE =
  '................\n................\n................\n..@.............\n................\n................\n........a.......';
const headingOf = ({ vx, vy }) => Math.atan2(vy, vx);

function launchFromHero(staged, angle) {
  launch(staged.world, staged.content.shots.get('test:bolt'), originOf(staged.hero), staged.hero, angle);
}

test('a shot stops where it first touches an enemy, and at its range', () => {
  const rules = [{ on: 'end', actions: [{ do: 'zone', zone: 'test:mark' }] }];
  const endOf = (bolt) =>
    fired({ ...bolt, rules }, { zones: { mark: {} } })
      .play(20)
      .seen('zoneOpened');
  expect(endOf({ speed: 6000 })).toMatchObject([{ x: expect.closeTo(264 - 16 - 4) }]);
  expect(endOf({ range: 100 })).toMatchObject([{ x: expect.closeTo(220), tick: 10 }]);
});

test('cover stops a shot, and a pool does not', () => {
  const lostBehind = (mark) =>
    fired({}, { room: `@${mark}a.\n....\n....\n....` })
      .play(20)
      .lost('a');
  expect([lostBehind('#'), lostBehind('~')]).toEqual([[0], [10]]);
});

test('a shot that is blocked sets off no hit rule', () => {
  const bolt = { rules: [{ on: 'hit', actions: [COUNT] }] };
  expect(
    [0, 90].map((guardDegrees) => fired(bolt, { enemies: { a: { guardDegrees } } }).play(30).arena.coins),
  ).toEqual([1, 0]);
});

test("its caster's stats change its speed, range and size", () => {
  const gear = modified(
    ...['shotSpeed', 'range', 'area'].map((stat, index) => ({ stat, multiply: 2 + index })),
  );
  expect(fired({}, gear).arena.shots).toMatchObject([{ speed: 20, ticksLeft: 1800 / 20 - 1, radius: 16 }]);
});

test('each team has its own limit', () => {
  const staged = scene({ shots: { bolt: { speed: 10 } } });
  staged.arena.maxShots = 5;
  staged.do({ ...FIRE, count: 9 }).act(staged.the('c'), undefined, { ...FIRE, count: 9 });
  expect(staged.arena.shots.map(({ team }) => team).join('')).toBe('0000011111');
});

describe('operations', () => {
  const flown = (operation, staging) => fired({ operations: [operation] }, staging);
  const CASES = {
    fan() {
      const { shots } = flown({ op: 'fan', count: 3, degrees: 60 }).arena;
      expect(shots.map(headingOf)).toEqual([-30, 0, 30].map((degrees) => expect.closeTo(radians(degrees))));
    },
    home() {
      expect(
        [0, 360].flatMap((degrees) => flown({ op: 'home', degrees }, { room: ASIDE }).play(60).lost('a')),
      ).toEqual([0, 10]);
    },
    curve() {
      expect(
        headingOf(flown({ op: 'curve', degrees: -60 }, { room: ASIDE }).play(19).arena.shots[0]),
      ).toBeCloseTo(radians(-20));
    },
    weave() {
      const staged = flown({ op: 'weave', degrees: 180 }, { room: ASIDE });
      const [right, left, level] = [11, 24, 12].map((ticks) => headingOf(staged.play(ticks).arena.shots[0]));
      expect([right > 0.3, left < -0.3, level]).toEqual([true, true, expect.closeTo(0)]);
    },
    pierce() {
      expect(flown({ op: 'pierce', count: 1 }).play(60).lost('a', 'b', 'c')).toEqual([10, 10, 0]);
    },
    bounce() {
      const staged = fired({ range: 3000, operations: [{ op: 'bounce', count: 1 }] }, { room: ASIDE }).play(
        200,
      );
      expect(staged.seen('shotStopped').map(({ x }) => x)).toEqual([
        expect.closeTo(767.5),
        expect.closeTo(0.5),
      ]);
    },
    ricochet() {
      const room = '@..a....\n........\n...b...c\n........';
      expect(flown({ op: 'ricochet', count: 1 }, { room }).play(60).lost('a', 'b', 'c')).toEqual([10, 10, 0]);
    },
    orbit() {
      const staged = flown({ op: 'orbit', radius: 60 }).play(20, (hero) => {
        hero.wishY = 1;
      });
      expect(distance(staged.arena.shots[0], staged.hero)).toBeCloseTo(60);
    },
    return() {
      const staged = flown({ op: 'return', hoverSeconds: 0.5 }).play(200);
      expect(staged.seen('hurt').map(({ x, tags }) => `${x}${tags}`)).toEqual([
        '264',
        '360',
        '456',
        '456return',
        '360return',
        '264return',
      ]);
      expect(staged.seen('shotStopped').map(({ by }) => by)).toEqual(['range', 'owner']);
    },
  };
  test.each(Object.keys(SHOT_OPERATIONS))('%s', (name) => CASES[name]());

  test("of what is held follow the shot's own, add up, and heed their tag", () => {
    const operations = [
      { op: 'fan', count: 2, degrees: 10 },
      { op: 'pierce', count: [1, 2] },
      { op: 'bounce', count: 1, tag: 'ice' },
    ];
    const staged = fired({ operations: operations.slice(0, 2) }, { rank: 1, gear: { lens: { operations } } });
    expect(staged.arena.shots).toMatchObject(Array(4).fill({ pierce: 1 + 2, bounces: 0 }));
  });

  test('make no volley of more than 64', () => {
    expect(
      fired({ operations: Array(8).fill({ op: 'fan', count: 24, degrees: 9 }) }).arena.shots,
    ).toHaveLength(64);
  });

  test('a recalled shot comes back through cover, and a spent one stays spent', () => {
    const staged = flown(
      { op: 'return', hoverSeconds: 9 },
      { room: '@.......\n##......\n........\n.......a' },
    ).play(5);
    const [shot] = staged.arena.shots;
    staged.hero.y += 96;
    recall(staged.world, shot);
    expect(staged.play(30).seen('shotStopped')).toMatchObject([{ by: 'owner' }]);
    const { leg } = shot;
    recall(staged.world, shot);
    expect(shot.leg).toBe(leg);
  });
});

test('at any speed and size, a piercing shot hits just the bodies on its line, nearest first', () => {
  const room = `${`${'.'.repeat(16)}\n`.repeat(8)}........@.......\n${`${'.'.repeat(16)}\n`.repeat(7)}`;
  const enemies = { small: { radius: 8 }, large: { radius: 60 } };
  const spots = fc.array(
    fc.record({ x: between(60, 708), y: between(60, 708), name: fc.constantFrom('small', 'large') }),
    { minLength: 25, maxLength: 25 },
  );
  const property = fc.property(
    spots,
    between(300, 6000),
    between(1, 119).map((radius) => radius + 0.001),
    angles,
    (spots, speed, radius, angle) => {
      const staged = scene({
        room,
        enemies,
        shots: { bolt: { speed, radius, range: 2000, operations: [{ op: 'pierce', count: 99 }] } },
      });
      const { hero, arena } = staged;
      const isApart = (spot) =>
        arena.bodies.every((body) => distance(body, spot) > body.radius + enemies[spot.name].radius);
      for (const spot of spots) if (isApart(spot)) staged.spawn(spot.name, spot);
      launchFromHero(staged, angle);
      while (arena.shots.length > 0) staged.play(1);

      const flight = distance(hero, staged.seen('shotStopped')[0]);
      const contacts = arena.bodies.slice(1).flatMap(({ id, x, y, radius: size }) => {
        const along = (x - hero.x) * Math.cos(angle) + (y - hero.y) * Math.sin(angle);
        const off = (x - hero.x) * Math.sin(angle) - (y - hero.y) * Math.cos(angle);
        const half = Math.sqrt((size + radius) ** 2 - off ** 2);
        return along + half >= 0 && along - half <= flight ? [{ id, at: Math.max(0, along - half) }] : [];
      });
      expect(staged.seen('hurt').map(({ bodyId }) => bodyId)).toEqual(
        contacts.sort((a, b) => a.at - b.at).map(({ id }) => id),
      );
    },
  );
  fc.assert(property, runs(60));
});

test('at any speed, a bouncing shot never enters cover or crosses it', () => {
  const property = fc.property(
    rooms,
    between(10, 6000),
    angles,
    fc.constantFrom(0, 200),
    (room, speed, angle, degrees) => {
      const operations = [
        { op: 'bounce', count: 999 },
        { op: 'curve', degrees },
      ];
      const staged = scene({ room, shots: { bolt: { speed, range: 20_000, operations } } });
      launchFromHero(staged, angle);
      const [shot] = staged.arena.shots;
      for (let tick = 0; tick < 100; tick++) {
        const { x, y } = shot;
        staged.play(1);
        for (let share = 0; share <= 1; share += 1 / 32) {
          const point = { x: x + (shot.x - x) * share, y: y + (shot.y - y) * share };
          // Passing exactly through a corner is touching it.
          const nudged = [-1e-4, 1e-4].flatMap((x) =>
            [-1e-4, 1e-4].map((y) => ({ x: point.x + x, y: point.y + y })),
          );
          if (nudged.every((near) => staged.arena.layout.terrain.stopsAt(near, STOPS_SHOTS))) return false;
        }
      }
      return true;
    },
  );
  fc.assert(property, runs(40));
});

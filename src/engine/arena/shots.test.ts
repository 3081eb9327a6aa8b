import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from './geometry.ts';
import { recall } from './shot-endings.ts';
import { SPENT, STUCK } from './state.ts';
import { angles, between, runs } from './testing/arbitraries.ts';
import { COUNT, modified, scene } from './testing/scene.ts';

const FIRE = { do: 'fire', shot: 'test:bolt', from: 'self' };
/** The bolt leaves (120, 168) to the right, at 10 a tick for 60 ticks. */
const fired = (bolt, staging = {}) => scene({ shots: { bolt }, ...staging }).do(FIRE);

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

test("its caster's steering scales its turns and its thrust, but not its weave", () => {
  const operations = [
    ...['home', 'guide', 'curve', 'spiral', 'weave'].map((op) => ({ op, degrees: 60 })),
    { op: 'accelerate', percent: 60 },
  ];
  const half = expect.closeTo(Math.PI / 360, 9);
  expect(fired({ operations }, modified({ stat: 'steering', multiply: 0.5 })).arena.shots).toMatchObject([
    {
      homing: half,
      guiding: half,
      curve: half,
      spiral: half,
      weave: expect.closeTo(Math.PI / 180, 9),
      thrust: 0.005,
    },
  ]);
});

test('each team has its own limit', () => {
  const staged = scene({ shots: { bolt: { speed: 10 } } });
  staged.arena.maxShots = 5;
  staged.do({ ...FIRE, count: 9 }).act(staged.the('c'), undefined, { ...FIRE, count: 9 });
  expect(staged.arena.shots.map(({ team }) => team).join('')).toBe('0000011111');
});

test('a recalled shot comes back through cover, and a spent one stays spent', () => {
  const staged = fired(
    { operations: [{ op: 'return', hoverSeconds: 9 }] },
    { room: '@.......\n##......\n........\n.......a' },
  ).play(5);
  const [shot] = staged.arena.shots;
  staged.hero.y += 96;
  recall(staged.world, shot);
  expect(staged.play(30).seen('shotStopped')).toMatchObject([{ by: 'owner' }]);
  recall(staged.world, shot);
  expect(shot.leg).toBe(SPENT);
});

test('a recalled shot that would not have returned is still counted as live', () => {
  const staged = fired({}).play(5);
  recall(staged.world, staged.arena.shots[0]);
  expect([staged.world.liveShots[0], staged.play(30).world.liveShots[0]]).toEqual([1, 0]);
});

test('no shot outlives 12 s, and one that is cut short still ends', () => {
  const operations = [{ op: 'stick', seconds: 5 }];
  // It creeps the 124 to `a` at 0.2 a tick, and lodges there on tick 620.
  const staged = fired({ speed: 12, operations, rules: [{ on: 'end', actions: [COUNT] }] }).play(718);
  expect([staged.arena.shots[0].leg, staged.arena.coins]).toEqual([STUCK, 0]);
  expect(staged.play(1).arena).toMatchObject({ shots: [], coins: 1 });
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
      staged.fire({}, angle);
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

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { clamp } from '../core/maths.ts';
import { ahead, distance } from './geometry.ts';
import { rush } from './motion.ts';
import { STOPS_BODIES, TILE } from './terrain.ts';
import { angles, between, rooms, runs } from './testing/arbitraries.ts';
import { layoutOf, scene } from './testing/scene.ts';

/** By brute force, over every tile and the ring of wall around them. */
function overlapsWall(terrain, { x, y, radius }) {
  for (let row = -1; row <= terrain.rows; row++) {
    for (let column = -1; column <= terrain.columns; column++) {
      const nearest = {
        x: clamp(x, column * TILE, (column + 1) * TILE),
        y: clamp(y, row * TILE, (row + 1) * TILE),
      };
      if (terrain.stops(column, row, STOPS_BODIES) && distance({ x, y }, nearest) < radius - 1e-3)
        return true;
    }
  }
  return terrain.stopsAt({ x, y }, STOPS_BODIES);
}

const walking = (x, y) => (hero) => Object.assign(hero, { wishX: x, wishY: y });

test('a walker reaches its speed, slides along a wall with no snag, and rests in the corner', () => {
  const staged = scene().play(60, walking(0.6, -0.8));
  expect(staged.hero.x - staged.hero.lastX).toBeCloseTo((240 / 60) * 0.6);
  expect(staged.play(400).hero).toMatchObject({ x: expect.closeTo(768 - 16), y: expect.closeTo(16) });
});

test('overlapping bodies part, the lighter one further', () => {
  const staged = scene({ enemies: { b: { weight: 3 } } });
  staged.the('b').x = 264 + 12;
  expect(
    staged
      .play(40)
      .arena.bodies.slice(1, 3)
      .map(({ x }) => x),
  ).toEqual([expect.closeTo(264 - 15), expect.closeTo(276 + 5)]);
});

test('a dash crosses enemies, and no push is saved up for its end', () => {
  const staged = scene();
  rush(staged.world, staged.hero, { x: 320, y: 168 }, 10);
  staged.act(staged.the('a'), staged.hero, { do: 'push', distance: 100, from: 'self' }).play(30);
  expect([staged.hero.x, staged.the('a').x]).toEqual([320, 264]);
});

test.each([25, 36, 46, 60])('a body of radius %i is not forced through a gap one tile wide', (radius) => {
  const { terrain } = layoutOf('....#....\n....#....\n.........\n....#....\n....#....');
  const body = { x: 96, y: 120, radius };
  terrain.slide(body, 900, 0);
  expect([body.x < 4 * TILE, overlapsWall(terrain, body)]).toEqual([true, false]);
});

test('no slide ends in a wall or beyond one', () => {
  // Corners that touch, an inner corner, a narrow nook and a thin wall, all of which shut off the right.
  const { terrain } = layoutOf(`
    .....#......
    .....#......
    ......#.....
    .......#....
    .#....##....
    ........#...
    ......##....
    ............`);
  const moves = fc.array(fc.tuple(angles, between(0, 1000)), { minLength: 30, maxLength: 30 });
  const property = fc.property(between(25, 60), moves, (radius, moves) => {
    const body = { ...terrain.roomFor({ x: 120, y: 80 }, radius), radius };
    return moves.every(([angle, reach]) => {
      terrain.slide(body, Math.cos(angle) * reach, Math.sin(angle) * reach);
      return !overlapsWall(terrain, body) && body.x < 7 * TILE;
    });
  });
  fc.assert(property, runs(60));
});

test('no verb leaves a body in a wall', () => {
  const verbs = fc.constantFrom(
    { do: 'charge', distance: 3000, seconds: 0.05, amount: 0 },
    { do: 'charge', distance: 300, seconds: 0.2, amount: 1 },
    { do: 'burrow', seconds: 0.1 },
    { do: 'blink', distance: 100 },
    { do: 'push', distance: 900, from: 'self' },
    { do: 'push', distance: -900, from: 'self' },
    { do: 'zone', zone: 'test:rock' },
    { do: 'zone', zone: 'test:whirl', at: 'aim' },
  );
  const deeds = fc.array(fc.tuple(verbs, angles, fc.boolean()), { minLength: 12, maxLength: 12 });
  const property = fc.property(rooms, between(8, 60), deeds, (room, radius, deeds) => {
    const staged = scene({
      room: `${room}${'............\n'.repeat(3)}`,
      enemies: { ox: { radius, weight: 0.1 } },
      zones: { rock: { solid: true, radius: 300 }, whirl: { pull: 900, radius: 900 } },
    });
    const pair = [staged.hero, staged.spawn('ox', { x: 300, y: 200 })];
    const isClear = (body) => body.rush?.burrows || !overlapsWall(staged.arena.layout.terrain, body);
    return deeds.every(([verb, angle, swapped]) => {
      const [self, other] = swapped ? pair.toReversed() : pair;
      const aim = ahead(self, angle, 400);
      Object.assign(self, { aimX: aim.x, aimY: aim.y });
      return (
        pair.every(isClear) &&
        staged.act(self, other, verb) &&
        [0, 1, 2].every((ticks) => staged.play(ticks) && pair.every(isClear))
      );
    });
  });
  fc.assert(property, runs(40));
});

describe('routes', () => {
  const chaser = (radius) => ({ radius, speed: 300, phases: [{ steer: 'chase', near: 0, moves: [] }] });
  function catchesHero(staged, body) {
    for (let tick = 0; tick < 900; tick++) {
      if (distance(staged.play(1).hero, body) < body.radius + staged.hero.radius + 4) return true;
    }
    return false;
  }

  test('lead a chaser to the hero in any room', () => {
    const property = fc.property(rooms, between(8, 23), (room, radius) => {
      const staged = scene({ room, enemies: { dog: chaser(radius) } });
      return catchesHero(staged, staged.spawn('dog', { x: 560, y: 370 }));
    });
    fc.assert(property, runs(50));
  });

  test.each([25, 46, 60])('take a chaser of radius %i past a narrow gap to a wide one', (radius) => {
    const room = `
      .....#.....
      .....#.....
      ..@.....a..
      .....#.....
      .....#.....
      ...........
      ...........
      ...........`;
    const staged = scene({ room, enemies: { a: chaser(radius) } });
    expect(catchesHero(staged, staged.the('a'))).toBe(true);
  });

  test.each(['.', '^'])('must join every "%s" of a layout', (mark) => {
    expect(() => layoutOf(`${mark}#..\n~...\n....\n....`)).toThrow('cannot be walked to');
  });
});

import { expect, test } from 'vitest';
import { dropPickup } from './pickups.ts';
import { STOPS_BODIES } from './terrain.ts';
import { scene } from './testing/scene.ts';

const GATHERER = { hero: { gathersWithin: 10 } };

/** A coin that does not scatter, so far to the right of the hero, whose radius is 16. */
function coinAt(gap, staging) {
  const staged = scene(staging);
  dropPickup(staged.world, 'coin', 1, { x: staged.hero.x + gap, y: staged.hero.y });
  Object.assign(staged.arena.pickups[0], { vx: 0, vy: 0 });
  return staged.play(90);
}

test('a pickup flies to the hero from anywhere', () => {
  expect(coinAt(500).arena.coins).toBe(1);
});

test("with gathersWithin, it lies until the hero's edge is that near", () => {
  expect([26, 27].map((gap) => coinAt(gap, GATHERER).arena.coins)).toEqual([1, 0]);
  const staged = coinAt(100, GATHERER);
  expect(staged.arena.pickups).toMatchObject([{ x: 220, y: 168 }]);
  expect(staged.play(60, (hero) => Object.assign(hero, { wishX: 1 })).arena.coins).toBe(1);
});

test('once the room is cleared, it flies from anywhere', () => {
  const staged = coinAt(500, GATHERER).do({ do: 'damage', amount: 1000, to: { foes: 'all' } });
  expect(staged.play(60).arena.coins).toBe(1);
});

test('one that will lie never scatters into cover, a pool or the wall', () => {
  const staged = scene({ ...GATHERER, room: '##......\n~.......\n.......@\n.......a' });
  for (let coin = 0; coin < 40; coin++) dropPickup(staged.world, 'coin', 1, { x: 60, y: 60 });
  const { pickups, layout } = staged.play(60).arena;
  expect(pickups.filter((pickup) => !layout.terrain.stopsAt(pickup, STOPS_BODIES))).toHaveLength(40);
});

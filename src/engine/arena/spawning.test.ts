import { expect, test } from 'vitest';
import { distance } from './geometry.ts';
import { spawnEnemy } from './spawning.ts';
import { scene } from './testing/scene.ts';

const KILL = { do: 'damage', amount: 10_000 };
const KILL_ALL = { ...KILL, to: { foes: 'all' } };
const SUMMON = { do: 'summon', creature: 'test:imp', count: 2, scatter: 100 };

test('a wave is called when one enemy is left, and appears 0.8 s later where it was shown, clear of the hero', () => {
  const staged = scene({ enemies: { imp: {} }, waves: [['imp', 'imp'], ['imp']] })
    .do(KILL)
    .play(5);
  expect(staged.seen('wave')).toEqual([]);
  staged.act(staged.hero, staged.the('b'), KILL).play(47);
  expect(staged.all('imp')).toEqual([]);
  expect(staged.play(1).all('imp')).toMatchObject(staged.seen('arriving').map(({ x, y }) => ({ x, y })));
  expect(staged.all('imp').map((imp) => distance(imp, staged.hero) > 200)).toEqual([true, true]);
  expect(staged.play(9).arena.waves).toHaveLength(1);
});

test("a room is cleared once, after the last enemy's last summons, whatever allies are left", () => {
  const staged = scene({
    allies: { pet: {} },
    enemies: { imp: {}, a: { rules: [{ on: 'die', actions: [SUMMON] }] } },
  });
  staged.do({ do: 'summon', creature: 'test:pet' }, KILL_ALL).play(60);
  expect([staged.arena.cleared, staged.all('imp').length]).toEqual([false, 2]);
  expect(staged.do(KILL_ALL).play(9).seen('cleared')).toHaveLength(1);
});

test("clearing takes away the enemies' shots, strikes, zones and statuses", () => {
  const staged = scene({ shots: { bolt: { speed: 10 } }, zones: { pool: {} }, statuses: { burn: {} } });
  const threats = [
    { do: 'fire', shot: 'test:bolt', from: 'self' },
    { do: 'strike', look: 'slam', amount: 1 },
    { do: 'zone', zone: 'test:pool' },
    { do: 'afflict', status: 'test:burn' },
  ];
  const { arena } = staged.act(staged.the('a'), staged.hero, ...threats);
  const counts = () =>
    [arena.shots, arena.strikes, arena.zones, staged.hero.statuses].map(({ length }) => length);
  expect(counts()).toEqual([1, 1, 1, 1]);
  staged.do(KILL_ALL);
  expect(counts()).toEqual([0, 0, 0, 0]);
});

test('a hero who dies with the last enemy has not cleared the room', () => {
  const staged = scene();
  staged.hero.health = 0;
  expect(staged.do(KILL_ALL).play(3).arena.cleared).toBe(false);
});

test("a boss's summons are capped, drop no coins, and die with it, even those on their way", () => {
  const staged = scene({ enemies: { a: { boss: true, coins: 21 }, imp: { most: 3, coins: 100 } } });
  staged.act(staged.the('a'), undefined, SUMMON).play(60).act(staged.the('a'), undefined, SUMMON);
  expect([staged.all('imp').length, staged.arena.arrivals.length]).toEqual([2, 1]);
  staged.do(KILL).play(120);
  expect([staged.arena.bodies.map(({ type }) => type.name), staged.arena.coins]).toEqual([
    ['hero', 'b', 'c'],
    21,
  ]);
});

test("the room's menace scales health and damage, and armour is 60% of health", () => {
  const staged = scene();
  Object.assign(staged.arena.menace, { vigour: 1.5, power: 2 });
  const brute = spawnEnemy(staged.world, { type: staged.the('a').type, armoured: true }, { x: 600, y: 60 });
  expect(brute).toMatchObject({ health: 1500, armour: 900 });
  expect(staged.act(brute, staged.hero, { do: 'damage', amount: 4 }).lost('hero')).toEqual([8]);
});

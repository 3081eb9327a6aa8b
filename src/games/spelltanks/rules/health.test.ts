import { describe, expect, test } from 'vitest';
import { scratchHealthOf } from '../../../engine/arena/health.ts';
import type { Body } from '../../../engine/arena/state.ts';
import { goTo, use, winFight } from '../testing/journey.ts';
import { plainWith } from '../testing/plain.ts';
import { newRun, type Scene, scene } from '../testing/scene.ts';

const healthOf = (tank: Body) => `${tank.health}/${scratchHealthOf(tank)}`;

function setHealth(room: Scene, both: string): Scene {
  const [health = 0, scratch = 0] = both.split('/').map(Number);
  Object.assign(room.hero, { health, wounds: room.hero.maxHealth - scratch });
  return room;
}

describe('health has two values, current and scratch', () => {
  test('100/100 hit for 20 is 80/90, and a 20-point orb then gives 95/95', () => {
    const content = plainWith({ guns: { spender: { parts: ['plain:dart', 'plain:double'] } } });
    const room = scene('slug', { content });
    room.place('spender', 200);
    expect(room.next('hurt').amount).toBe(20);
    expect(healthOf(room.hero)).toBe('80/90');
    expect(room.fire().next('collected').amount).toBe(20);
    expect(healthOf(room.hero)).toBe('95/95');
  });

  test('each further hit widens the gap, and an odd one leaves half a point', () => {
    const room = scene();
    room.place('gunner', 200);
    const afterEach = [1, 2, 3].map(() => room.next('hurt') && healthOf(room.hero));
    expect(afterEach).toEqual(['85/92.5', '70/85', '55/77.5']);
  });

  test.each([
    ['below the line, at full strength', '40/70', '60/70'],
    ['up to the line exactly', '50/70', '70/70'],
    ['across the line: 4 in full, and 16 at half strength', '66/70', '78/78'],
    ['at the line, at half strength', '60/60', '70/70'],
    ['no further than full health', '95/95', '100/100'],
    ['not at all at full health', '100/100', '100/100'],
  ])('a 20-point orb heals %s', (_, before, after) => {
    const room = setHealth(scene('slug'), before);
    room.place('spender', 100);
    room.fire().next('collected');
    expect(healthOf(room.hero)).toBe(after);
  });

  test('an enemy has both too', () => {
    const room = scene();
    const gunner = room.place('gunner', 100);
    room.fire().next('hurt');
    expect(healthOf(gunner)).toBe('20/25');
  });

  test('health paid for a shot is lost in the same way, but never the last point', () => {
    expect(healthOf(scene('dart bleed').fire().hero)).toBe('98/99');
    expect(setHealth(scene('dart bleed'), '2/50').fire().hero.health).toBe(1);
  });

  test('at 0 the run is lost, whatever scratch health is left', () => {
    const room = setHealth(scene(), '15/100');
    room.place('gunner', 200);
    room.next('died');
    expect(room.state).toMatchObject({ outcome: 'lost', slainBy: 'plain:gunner' });
    expect(room.input([0, 0, 0, 0, 0])).toBe('refused');
  });
});

describe('between rooms', () => {
  test('both values go through a door, and the mana bar is filled', () => {
    const run = setHealth(newRun('doors'), '41/72.5');
    run.hero.energy = 3;
    goTo(run, 'fight');
    expect([healthOf(run.hero), run.hero.energy]).toEqual(['41/72.5', 100]);
  });

  test('orbs that have not reached the tank come too', () => {
    const run = winFight(goTo(newRun('doors'), 'fight'));
    expect(run.arena.pickups).toHaveLength(2 * 2);
    setHealth(run, '10/100').input({ type: 'travel', room: 0 });
    expect(healthOf(run.hero)).toBe('90/100');
  });

  test('a spring heals once, by the rule for orbs, and is not wasted on a whole tank', () => {
    const run = use(goTo(newRun('doors'), 'spring'));
    expect(run.seen('drank')).toEqual([]);
    expect(healthOf(use(setHealth(run, '30/50')).hero)).toBe('60/60');
    expect(healthOf(use(run).hero)).toBe('60/60');
  });
});

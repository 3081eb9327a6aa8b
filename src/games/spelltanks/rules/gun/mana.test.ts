import { describe, expect, test } from 'vitest';
import { plainWith } from '../../testing/plain.ts';
import { FIRING, type Scene, scene } from '../../testing/scene.ts';
import { manaStateOf } from './mana.ts';

const ticksOf = (room: Scene, type: 'fired' | 'drained' | 'windUp') =>
  room.seen(type).map(({ tick }) => tick);

describe('mana', () => {
  test('a shot takes its price from a bar of 100, which regains 30 a second up to full', () => {
    const room = scene('slug').fire();
    expect(room.hero.energy).toBe(70);
    expect(room.play(0.5).hero.energy).toBe(85);
    expect(room.play(5).hero.energy).toBe(100);
  });

  test('it regenerates while the gun fires', () => {
    const room = scene('dart').play(10, FIRING);
    expect(room.seen('fired')).toHaveLength(20);
    expect(room.hero.energy).toBe(100);
  });

  test('a shot that leaves any mana at all is no explosion', () => {
    const room = scene('slug');
    room.hero.energy = 30;
    expect(room.fire().hero.energy).toBe(0.5);
    expect(room.seen('drained')).toEqual([]);
  });

  test('a gun fires in full while any mana is left, and reaching 0 is the explosion', () => {
    const room = scene('slug fan');
    room.hero.energy = 1;
    expect(room.fire().shots.map(({ damage }) => damage)).toEqual([40, 40, 40]);
    expect(room.hero.energy).toBe(0);
    expect(room.seen('drained')).toMatchObject([{ bodyId: room.hero.id }]);
  });
});

describe('a mana explosion', () => {
  const exploded = (gun = 'dart ninety-more') => scene(gun).fire();

  test('stops regeneration for 45 ticks', () => {
    const room = exploded().play(0.75);
    expect([room.hero.energy, manaStateOf(room.hero, room.arena.tick)]).toEqual([0, 'stalled']);
    room.tick();
    expect([room.hero.energy, manaStateOf(room.hero, room.arena.tick)]).toEqual([0.5, 'locked']);
  });

  test('and firing for 45 more, in which the bar regenerates', () => {
    const room = exploded();
    expect(room.until(() => room.seen('fired').length === 2, FIRING)).toBe(90);
    expect(exploded().play(1.5).hero.energy).toBe(45 * 0.5);
  });

  test('leaves the bar empty, whatever a spell gives back', () => {
    const room = scene('dart ninety-more siphon');
    room.place('post', 200);
    room.fire().next('hurt');
    expect(room.hero.energy).toBe(0);
  });

  test('is not escaped by changing the gun', () => {
    const room = exploded();
    expect(room.input({ type: 'build', row: ['plain:dart', null] })).toBe('ok');
    expect(room.next('fired', FIRING).tick).toBe(1 + 90);
  });

  test('harms nobody, and does not stop the tank driving', () => {
    const [room, calm] = [scene('dart ninety-more'), scene('dart')];
    for (const each of [room, calm]) {
      each.place('jar', -45);
      each.fire().play(1.5, { move: { x: 0, y: -0.3 } });
    }
    expect(room.seen('drained')).toHaveLength(1);
    expect(room.seen('hurt')).toEqual([]);
    expect(room.hero).toMatchObject({ health: 100, wounds: 0, y: calm.hero.y });
  });
});

describe('a gun dearer than the whole bar', () => {
  test('fires only from a full bar, and explodes every time', () => {
    const room = scene('dart ninety-more plus-five').play(10, FIRING);
    const stallAndRefill = 45 + 100 / 0.5;
    expect(ticksOf(room, 'fired')).toEqual([1, 1 + stallAndRefill, 1 + 2 * stallAndRefill]);
    expect(ticksOf(room, 'drained')).toEqual(ticksOf(room, 'fired'));
  });

  test('one that costs exactly the bar is not dearer', () => {
    expect(ticksOf(scene('dart ninety-more').play(4, FIRING), 'fired')).toEqual([1, 91, 181]);
  });
});

describe('an enemy is bound by the same rules', () => {
  test('it pays the price that the player would', () => {
    const room = scene();
    const gunner = room.place('gunner', 300);
    room.next('fired');
    expect(gunner.energy).toBe(100 - (10 + 4));
  });

  test('its bar explodes, and it does not wind up again until it can fire', () => {
    const room = scene();
    room.place('spender', 700);
    room.play(3);
    expect(ticksOf(room, 'windUp')).toEqual([1, 31 + 90]);
    expect(ticksOf(room, 'fired')).toEqual([31, 31 + 90 + 30]);
    expect(ticksOf(room, 'drained')).toEqual(ticksOf(room, 'fired'));
  });

  test('with a gun dearer than its bar, it waits for a full one', () => {
    const parts = ['plain:slug', 'plain:ninety-more'];
    const room = scene('dart', { content: plainWith({ guns: { spender: { parts } } }) });
    room.place('spender', 800);
    const [first, second] = [room.next('fired'), room.next('fired')];
    expect(second.tick - first.tick).toBeGreaterThanOrEqual(45 + 100 / 0.5);
  });
});

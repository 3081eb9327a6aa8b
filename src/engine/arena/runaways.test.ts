// Vital rules are outside the budgets on firings, so content that loops through them is stopped by other limits.

import { expect, test } from 'vitest';
import { STRAIN_OF_A_RULE, STRAIN_PER_TICK } from '../effects/strain.ts';
import { MAX_ENEMIES_SUMMONED } from './limits.ts';
import { COUNT, scene } from './testing/scene.ts';

const MOST_FIRINGS = STRAIN_PER_TICK / STRAIN_OF_A_RULE;

const OPEN = { do: 'zone', zone: 'test:loop', at: 'self' };
const END = { do: 'end', what: { statuses: 'loop', on: 'self' } };
const AFFLICT = { do: 'afflict', status: 'test:loop', to: 'self' };

test.each([
  [
    'a zone that opens two of itself as it ends',
    { zones: { loop: { most: 1, rules: [{ on: 'end', actions: [COUNT, OPEN, OPEN] }] } } },
    [OPEN, OPEN],
  ],
  [
    'a status that puts itself on and off as it ends',
    { statuses: { loop: { tags: ['loop'], rules: [{ on: 'end', actions: [COUNT, AFFLICT, END] }] } } },
    [AFFLICT, END],
  ],
])('%s cannot hold up a tick, or spoil a save', (_, entries, actions) => {
  const room = scene(entries).do(...actions);
  room.play(2);
  expect(room.arena.coins).toBeGreaterThan(0);
  expect(room.arena.coins).toBeLessThanOrEqual(3 * MOST_FIRINGS);
  expect(room.restored().arena.coins).toBe(room.arena.coins);
});

test('an enemy that summons two of its like as it dies can still be beaten', () => {
  const rules = [{ on: 'die', actions: [{ do: 'summon', creature: 'test:a', count: 2 }] }];
  const room = scene({ room: '........ .@....a. ........', enemies: { a: { most: 20, rules } } });
  let deaths = 0;
  for (let tick = 0; tick < 10 * MAX_ENEMIES_SUMMONED && !room.arena.cleared; tick++) {
    for (const arrival of room.arena.arrivals) arrival.ticksLeft = 1;
    for (const foe of room.all('a')) foe.health = 0;
    deaths += room.all('a').length;
    room.play(1);
  }
  expect(room.arena.cleared).toBe(true);
  expect(deaths).toBe(1 + MAX_ENEMIES_SUMMONED);
});

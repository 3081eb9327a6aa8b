import { expect, test } from 'vitest';
import { originOf } from '../bodies.ts';
import { cueFor, happening } from '../cues.ts';
import { scene } from '../testing/scene.ts';
import { conditions } from './conditions.ts';
import { amounts } from './measures.ts';

/** A critical hit of 12 with Fire, on a burning, armoured boss at 30% health, 3 m away, by a hero in water. */
function cueOfAHit() {
  const staged = scene({
    statuses: { burn: { tags: ['fire'], maxStacks: 9 } },
    zones: { pool: { tags: ['water'], radius: 20 } },
    allies: { pet: { tags: ['beast'] } },
    enemies: { a: { boss: true } },
  });
  const burn = { do: 'afflict', status: 'test:burn' };
  staged.do(
    burn,
    burn,
    { do: 'zone', zone: 'test:pool', at: 'self' },
    { do: 'summon', creature: 'test:pet', count: 3 },
  );
  const hero = Object.assign(staged.hero, { health: 60, energy: 25 });
  const other = Object.assign(staged.the('a'), { health: 300, armour: 1 });
  const holder = Object.assign(other.statuses[0], { stored: 8 });
  staged.arena.coins = 7;
  return cueFor(staged.world, originOf(hero), hero, happening(other, ['fire'], other, 12, true), holder);
}

/** A value with which each holds, and one with which it does not. */
const VALUES = {
  tag: ['fire', 'water'],
  of: ['fire', 'water'],
  unlessTag: ['water', 'fire'],
  against: [['fire'], ['fire', 'water']],
  under: [['water'], ['fire']],
  nearerThan: [144, 143],
  furtherThan: [143, 144],
  healthBelow: [61, 60],
  healthAbove: [59, 60],
  otherHealthBelow: [
    [31, 0],
    [30, 99],
  ],
  otherHealthAbove: [29, 30],
  energy: [25, 26],
  coins: [7, 8],
  critical: [true, false],
  armoured: [true, false],
  boss: [true, false],
  still: [true, false],
};

test.each(Object.entries(conditions))('the condition %s', (name, condition) => {
  const cue = cueOfAHit();
  const values = VALUES[name].map((value) => condition.schema.parse(value));
  expect(values.map((value) => condition.test(cue, value))).toEqual([true, false]);
  expect(condition.describe(values[0], { rank: 0, self: 'you' })).not.toEqual([]);
});

const MEASURED = {
  damage: [12],
  stored: [8],
  maxHealth: [100],
  otherHealth: [300],
  stacks: [2],
  energy: [25],
  coins: [7],
  missingHealth: [40],
  distance: [3],
  foesNear: [1],
  foesUnder: [1, 'fire'],
  zones: [1, 'water'],
  allies: [3, 'beast'],
};

test.each(Object.keys(amounts.measures))('the measure %s', (per) => {
  const [value, of] = MEASURED[per];
  const cue = cueOfAHit();
  expect(amounts.of(cue, { per, of, times: 1 })).toBe(value);
  if (of) expect(amounts.of(cue, { per, of: 'nothing', times: 1 })).toBe(0);
  const bare = { ...cue, self: undefined, holder: undefined, event: happening(cue.event) };
  expect(amounts.of(bare, { per, of, times: 1 })).toBeGreaterThanOrEqual(0);
});

import { expect, test } from 'vitest';
import { Kit } from '../effects/kit.ts';
import { equip, scratchHealthOf } from './health.ts';
import { modified, scene } from './testing/scene.ts';

const healthsOf = ({ hero }) => [hero.health, scratchHealthOf(hero)];
const heal = (amount) => ({ do: 'heal', amount });

function hurtFor(amount, scratchPercent = 50, staging = {}) {
  const staged = scene({ hero: { scratchPercent }, ...staging });
  return staged.act(staged.the('a'), staged.hero, { do: 'damage', amount });
}

test.each([
  [0, [80, 100]],
  [50, [80, 90]],
  [100, [80, 80]],
])('with a scratchPercent of %i, a hit for 20 leaves %j', (percent, healths) => {
  expect(healthsOf(hurtFor(20, percent))).toEqual(healths);
});

test.each([
  [6, [86, 90]],
  [10, [90, 90]],
  [20, [95, 95]],
  [11, [90.5, 90.5]],
  [999, [100, 100]],
])(
  'from 80/90, healing %i refills up to scratch health and then mends at half strength: %j',
  (amount, healths) => {
    expect(healthsOf(hurtFor(20).do(heal(amount)))).toEqual(healths);
  },
);

test('paying with health wounds as a hit does, and armour spares both values', () => {
  const staged = hurtFor(0).do({ do: 'pay', what: 'health', amount: 10 }, { do: 'armour', amount: 6 });
  expect(healthsOf(staged)).toEqual([90, 95]);
  expect(healthsOf(staged.act(staged.the('a'), staged.hero, { do: 'damage', amount: 10 }))).toEqual([86, 93]);
});

test('a higher maximum raises both values, and a lower one never leaves scratch health below current', () => {
  const staged = hurtFor(20, 50, modified({ stat: 'maxHealth', add: 50 }));
  equip(staged.world, staged.hero, staged.hero.kit);
  expect(healthsOf(staged)).toEqual([130, 140]);
  equip(staged.world, staged.hero, new Kit([]));
  expect(healthsOf(staged)).toEqual([100, 100]);
});

import { expect, test } from 'vitest';
import { Kit } from '../effects/kit.ts';
import { scaledTraits } from '../effects/traits.ts';
import { statOf } from './stats.ts';
import { modified, scene } from './testing/scene.ts';

test.each([
  [{ add: 10 }, 130],
  [{ increase: -10 }, 70],
  [{ multiply: 1.1 }, 130],
  [{ add: { per: 'maxHealth', times: 0.1 } }, 110],
])('three times %j takes 100 to %i, and the original is as it was', (change, expected) => {
  const { world, hero, content } = scene(modified({ stat: 'speed', ...change }));
  const [charm] = content.gear;
  const speedWith = (traits) => {
    hero.kit = new Kit([{ type: { ...charm, traits }, rank: 0 }]);
    return statOf(world, hero, 'speed', 100);
  };
  const once = speedWith(charm.traits);
  expect(speedWith(scaledTraits(charm.traits, 3))).toBeCloseTo(expected);
  expect(speedWith(charm.traits)).toBe(once);
});

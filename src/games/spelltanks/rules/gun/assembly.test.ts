import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { nameOf, rowIn } from '../../testing/names.ts';
import { plain, plainWith } from '../../testing/plain.ts';
import { assemble, type Link } from './assembly.ts';

const gun = (words: string, content = plain) => assemble(rowIn(content, words));

/** "dart(fan)[slug]" is a dart with a fan, which casts a slug. A copy has a star. */
function sketch(links: readonly Link[]): string {
  const sketches = links.map(({ projectile, isCopy, spells, payload }) => {
    const spelled = spells.length > 0 ? `(${spells.map(nameOf).join(' ')})` : '';
    return `${nameOf(projectile)}${isCopy ? '*' : ''}${spelled}${payload.length > 0 ? `[${sketch(payload)}]` : ''}`;
  });
  return sketches.join(' ');
}

describe('a row is read from left to right', () => {
  test.each([
    ['an empty slot is skipped', 'dart _ fan _', 'dart(fan)'],
    ['a spell changes the shot on its left', 'dart fan slug home double', 'dart(fan) slug(home double)'],
    ['a trigger casts everything on its right', 'dart on-hit slug fan ray', 'dart(on-hit)[slug(fan) ray]'],
    ['a trigger belongs to one shot', 'dart slug on-hit ray', 'dart slug(on-hit)[ray]'],
    ['with no projectile after it, it casts a copy', 'slug fan on-hit', 'slug(fan on-hit)[slug*]'],
    ['spells after it go on that copy', 'dart on-hit fan slug', 'dart(on-hit)[dart*(fan) slug]'],
    [
      'the copy is of the shot that casts it',
      'dart on-hit slug on-kill',
      'dart(on-hit)[slug(on-kill)[slug*]]',
    ],
  ])('%s', (_, words, expected) => {
    expect(sketch(gun(words).volley)).toBe(expected);
  });

  test('a fifth trigger in a chain does nothing, and the spells after it still work', () => {
    const { volley, idle } = gun('dart on-hit on-hit on-hit on-hit on-kill fan');
    expect(sketch(volley)).toBe('dart(on-hit)[dart*(on-hit)[dart*(on-hit)[dart*(on-hit)[dart*(fan)]]]]');
    expect(idle).toEqual([5]);
  });

  test('no row is forbidden, and each part has exactly one place in its gun', () => {
    const slot = fc.constantFrom('_', ...plain.parts.all.map(nameOf));
    const hasAPlaceForAll = fc.property(fc.array(slot, { maxLength: 10 }), (slots) => {
      const { links, idle } = gun(['dart', ...slots].join(' '));
      const filled = ['dart', ...slots].flatMap((name, place) => (name === '_' ? [] : place));
      const placed = [...links.flatMap(({ places }) => places), ...idle];
      expect(placed.sort((one, other) => one - other)).toEqual(filled);
    });
    fc.assert(hasAPlaceForAll, { seed: 1 });
  });
});

describe('a shot costs (projectile + additions) × multipliers, at least 1', () => {
  test.each([
    ['a projectile alone', 'dart', 10],
    ['an addition', 'dart plus-five', 10 + 4],
    ['a multiplier', 'dart double', 10 * 1.5],
    ['a discount', 'dart six-off', 10 - 6],
    ['an addition on the right is multiplied too', 'dart double plus-five', (10 + 4) * 1.5],
    ['so is a discount', 'slug half-price six-off', (30 - 6) * 0.5],
    ['duplicates stack', 'dart plus-five plus-five double double', (10 + 4 + 4) * 1.5 * 1.5],
    ['a discount larger than the price', 'dart six-off six-off', 1],
    ['multipliers that leave less than 1', 'dart half-price half-price half-price half-price', 1],
    ['a further projectile is an addition', 'dart double slug', (10 + 30) * 1.5],
    ['so is one that is cast, and its spells count', 'dart on-hit slug double', (10 + 30) * 1.5],
    ['so is the copy that a trigger casts', 'slug on-hit', 30 + 30],
  ])('%s', (_, words, cost) => {
    expect(gun(words).cost).toBe(cost);
  });

  test('a trigger that is too deep to cast costs nothing', () => {
    const content = plainWith({ spells: { 'on-kill': { mana: 7, manaTimes: 2 } } });
    expect(gun('dart on-hit on-hit on-hit on-hit on-kill', content).cost).toBe(5 * 10);
  });

  test('the order of the spells never changes it, even where rounding could go either way', () => {
    const factors = { fan: 0.45, ring: 0.6, home: 1.25, weave: 1.15, curve: 1.8, far: 0.7, mirror: 2.5 };
    const changes = Object.entries(factors).map(([name, manaTimes]) => [name, { manaTimes }]);
    const content = plainWith({ spells: Object.fromEntries(changes) });
    const spells = fc.subarray([...Object.keys(factors), 'plus-five', 'six-off'], { minLength: 3 });
    const isTheSameBackward = fc.property(spells, (names) => {
      const costOf = (order: string[]) => gun(['slug', ...order].join(' '), content).cost;
      expect(costOf(names.toReversed())).toBe(costOf(names));
    });
    fc.assert(isTheSameBackward, { seed: 1, numRuns: 1000 });
  });
});

test.each([
  ["its projectile's", 'dart', 30],
  ['the slowest of those that leave the barrel', 'dart slug', 60],
  ['not that of one which is cast', 'dart on-hit slug', 30],
  ['scaled by every spell', 'slug hasty hasty', 15],
  ['never under 4 ticks', 'dart hasty hasty hasty hasty', 4],
])("a gun's reload is %s", (_, words, ticks) => {
  expect(gun(words).reloadTicks).toBe(ticks);
});

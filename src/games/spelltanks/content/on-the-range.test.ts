// Paired trials on the firing range, with ordinary controls. Spells are free here, so a price changes nothing.

import { describe, expect, test } from 'vitest';
import { FOES } from '../../../engine/arena/events.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import { fittingsNamed } from '../rules/encounter.ts';
import { assemble } from '../rules/gun/assembly.ts';
import { destroysShotAt } from '../testing/claims.ts';
import { nameOf, rowIn } from '../testing/names.ts';
import { Practice } from '../testing/practice.ts';
import { prove, proving } from '../testing/proving.ts';
import { FIRING } from '../testing/scene.ts';
import { shipped } from '../testing/shipped.ts';

const SECONDS = 3;
/** A spell may need something to work on: a kill, a wound, a wall, a turn or a flight that runs its course. */
const BASES = ['bolt', 'cannonball', 'bolt blood-price', 'lance', 'crescent', 'chakram', 'spark', 'buckshot'];
/** All that these two change is mana. */
const ABOUT_MANA = ['rebate', 'siphon'];

const known = new Map<string, { result: string; mana: number }>();

/** Damage, health, enemy shots destroyed, and the ground covered by tanks and by shots. */
function trialOf(gun: string) {
  const practice = new Practice(proving, rowIn(proving, gun), fittingsNamed(proving, proving.range.fittings));
  const { arena, hero, range } = practice;
  const totals = { tanks: 0, shots: 0, health: 0 };
  let mana = 0;
  for (let tick = 0; tick < ticksIn(SECONDS); tick++) {
    practice.tick(FIRING);
    totals.tanks += sum(arena.bodies, ({ x, y }) => x + y);
    totals.shots += sum(arena.shots, ({ x, y }) => Math.hypot(x - hero.x, y - hero.y));
    totals.health += hero.health;
    mana += hero.energy;
  }
  const destroyed = practice.seen('shotStopped').filter(({ by, team }) => by === 'effect' && team === FOES);
  return { result: [range.damage, ...Object.values(totals), destroyed.length].map(Math.round).join(), mana };
}

function tried(gun: string) {
  const trial = known.get(gun) ?? trialOf(gun);
  known.set(gun, trial);
  return trial;
}

describe.each([
  ['changes the result', 0],
  ['stacks: a second copy changes it again', 1],
])('every spell %s', (_, copies) => {
  const pair = (base: string, name: string) =>
    [copies, copies + 1].map((count) => base + ` ${name}`.repeat(count));

  // The range has one jar, and a second kill trigger needs a second kill.
  const apart = copies > 0 ? [...ABOUT_MANA, 'on-kill'] : ABOUT_MANA;

  test.each(shipped.spells.map(nameOf).filter((name) => !apart.includes(name)))('%s', (name) => {
    const differs = (base: string) => new Set(pair(base, name).map((gun) => tried(gun).result)).size === 2;
    expect(BASES.some(differs)).toBe(true);
  });

  test('rebate, in the price', () => {
    const [fewer = 0, more = 0] = pair('cannonball', 'rebate').map(
      (gun) => assemble(rowIn(shipped, gun)).cost,
    );
    expect(more).toBeLessThan(fewer);
  });

  test('siphon, in the mana left', () => {
    const [fewer = 0, more = 0] = pair('cannonball', 'siphon').map((gun) => tried(gun).mana);
    expect(more).toBeGreaterThan(fewer);
  });
});

test('a second kill trigger casts at the second kill', () => {
  const lastOfThree = (gun: string) =>
    prove(gun, [
      [100, 0, 10],
      [200, 100, 10],
      [300, 200],
    ]).dealt[2];
  expect([lastOfThree('dart on-kill'), lastOfThree('dart on-kill on-kill')]).toEqual([0, 10]);
});

test('a second shield reaches further, and a second bulwark makes a bigger crystal', () => {
  const reachOf = (gun: string) =>
    [40, 50, 60, 70, 80, 90, 100].filter((aside) => destroysShotAt(gun, aside)).length;
  const crystalOf = (gun: string) => prove(gun, [[100]], { seconds: 0.5 }).room.arena.zones[0]?.radius ?? 0;
  expect(reachOf('dart shield shield')).toBeGreaterThan(reachOf('dart shield'));
  expect(crystalOf('dart bulwark bulwark')).toBeGreaterThan(crystalOf('dart bulwark'));
});

test('every projectile gives a result of its own', () => {
  const results = shipped.projectiles.map((projectile) => tried(nameOf(projectile)).result);
  expect(new Set(results).size).toBe(results.length);
});

test.each(shipped.guns.all.filter(({ example }) => example))('the example $name does damage', ({ row }) => {
  expect(new Practice(shipped, row).play(SECONDS, FIRING).range.damage).toBeGreaterThan(0);
});

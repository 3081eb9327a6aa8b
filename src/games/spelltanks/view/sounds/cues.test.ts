import { expect, test } from 'vitest';
import { worldOf } from '../../../../engine/arena/world.ts';
import { FIRE } from '../../rules/encounter.ts';
import { spendMana } from '../../rules/gun/mana.ts';
import { rowIn } from '../../testing/names.ts';
import { Practice } from '../../testing/practice.ts';
import { shipped } from '../../testing/shipped.ts';
import { DryFire } from './dry-fire.ts';
import { Ricochets } from './ricochets.ts';

const TICKS = 180;
const AT_THE_WALL = { x: 0, y: -200 };

function timesHeard(practice: Practice, isHeard: () => boolean): number {
  let times = 0;
  for (let tick = 0; tick < TICKS; tick++) {
    if (isHeard()) times++;
    practice.tick();
  }
  return times;
}

test.each([
  { hasExploded: true, isFiring: true, clicks: 4 },
  { hasExploded: true, isFiring: false, clicks: 0 },
  { hasExploded: false, isFiring: true, clicks: 0 },
])('a gun clicks every 0.35 s of its 1.5 s jam, if fired: %o', ({ hasExploded, isFiring, clicks }) => {
  const practice = new Practice(shipped, rowIn(shipped, 'bolt'));
  const { arena, hero } = practice;
  const dryFire = new DryFire();
  if (hasExploded) spendMana(worldOf(shipped, arena), hero, hero.energy);
  expect(timesHeard(practice, () => dryFire.clicks(arena, isFiring))).toBe(clicks);
});

test.each([
  ['bolt bounce', true],
  ['bolt', false],
])('whether "%s" is heard to bounce off a wall: %s', (gun, isHeard) => {
  const practice = new Practice(shipped, rowIn(shipped, gun));
  const ricochets = new Ricochets();
  practice.tick({ aim: AT_THE_WALL, buttons: FIRE });
  expect(timesHeard(practice, () => ricochets.heardIn(practice.arena)) > 0).toBe(isHeard);
  expect(practice.events).toContainEqual(expect.objectContaining({ type: 'shotStopped', by: 'wall' }));
});

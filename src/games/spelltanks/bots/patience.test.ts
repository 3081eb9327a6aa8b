import { expect, test } from 'vitest';
import { FOES } from '../../../engine/arena/events.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { tryingOtherGuns } from './patience.ts';

const bolt = { kind: 'projectile' };

/** The second at which it gives its own gun up, against an enemy of 10,000 health. */
function givesUpAt(damageASecond: number): number | undefined {
  const otherGun = tryingOtherGuns();
  const seconds = Array.from({ length: 240 }, (_, second) => second);
  return seconds.find((second) => {
    const bodies = [{ team: FOES, health: 10_000 - second * damageASecond }];
    return otherGun({ arena: { tick: ticksIn(second), bodies }, parts: [bolt], row: [bolt] });
  });
}

test('a gun is given up once it has hurt nothing for 20 s', () => {
  expect(givesUpAt(0)).toBe(20);
});

test('one that only scratches is given up after three minutes, and one that will finish is kept', () => {
  expect(givesUpAt(1)).toBe(201);
  expect(givesUpAt(30)).toBeUndefined();
});

import { expect, test } from 'vitest';
import { ticksIn } from '../../../../engine/core/game.ts';
import { DamageMeter, METER_SECONDS } from './damage-meter.ts';

test('steady fire reads as its rate, and once it stops only the best remains', () => {
  const meter = new DamageMeter();
  const ticks = ticksIn(2 * METER_SECONDS);
  for (let tick = 1; tick <= ticks; tick++) meter.follow(2 * tick);
  expect(meter.reading.value).toEqual({ now: 120, best: 120 });
  for (let tick = 1; tick <= ticks; tick++) meter.follow(2 * ticks);
  expect(meter.reading.value).toEqual({ now: 0, best: 120 });
});

import { effect } from '@preact/signals';
import { expect, test } from 'vitest';
import { Readout } from './readout.ts';

test('its readers hear only of records that differ', () => {
  const readout = new Readout({ health: 9 });
  const heard = [];
  effect(() => void heard.push(readout.value?.health));
  for (const next of [{ health: 9 }, { health: 8 }, { health: 8 }, undefined, undefined, { health: 8 }])
    readout.show(next);
  expect(heard).toEqual([9, 8, undefined, 8]);
});

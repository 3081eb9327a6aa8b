import { rumble } from '../../../../platform/audio/layers.ts';
import type { Layer } from '../../../../platform/audio/sound.ts';

/** The band's voices, for sounds that play a tune. */
export const pluck = { wave: 'triangle', volume: 0.26, seconds: 0.28, body: 0.25 } as const;
export const pipe = { wave: 'sine', volume: 0.2, attackSeconds: 0.025, seconds: 0.3, body: 0.75 } as const;
export const horn = {
  wave: 'saw',
  lowpassHz: 1400,
  volume: 0.24,
  attackSeconds: 0.03,
  seconds: 0.2,
  body: 0.8,
} as const;

/** Air or cloth, which swells for half of `seconds` and fades for the rest. */
export function swish(hz: number, volume: number, seconds: number): Layer {
  return rumble(hz, { volume, attackSeconds: seconds / 2, seconds: seconds / 2, body: 0.6 });
}

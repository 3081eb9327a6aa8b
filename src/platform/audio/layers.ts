import type { Layer, Noise, Tone } from './sound.ts';

/** The ratio of a struck bar's second partial to its first: out of tune, and so heard as metal. */
const METAL_OVERTONE = 2.76;

/** A tone that slides from one pitch to another. */
export function sweep(
  wave: Tone['wave'],
  [hz, endHz]: readonly [number, number],
  shape: Omit<Tone, 'wave' | 'hz' | 'endHz'>,
): Tone {
  return { wave, hz, endHz, ...shape };
}

/** The noise below `hz`. */
export function rumble(hz: number, shape: Omit<Noise, 'wave' | 'pass' | 'hz'>): Noise {
  return { wave: 'noise', pass: 'low', hz, ...shape };
}

/** The noise above `hz`. */
export function hiss(hz: number, shape: Omit<Noise, 'wave' | 'pass' | 'hz'>): Noise {
  return { wave: 'noise', pass: 'high', hz, ...shape };
}

/** A falling tone for the weight, and a burst of noise that a phone's speaker can play. */
export function knock(hz: number, volume: number, seconds: number): Layer[] {
  return [
    sweep('triangle', [hz, hz / 3], { volume, seconds }),
    rumble(hz * 6, { volume: volume * 0.6, seconds: seconds / 2 }),
  ];
}

/** Struck metal or, high up, glass. */
export function clang(hz: number, volume: number, seconds: number): Layer[] {
  return [
    { wave: 'sine', hz, volume, seconds, body: 0.25 },
    { wave: 'sine', hz: hz * METAL_OVERTONE, volume: volume / 2, seconds: seconds / 2 },
  ];
}

/** The same layers, starting `seconds` later. */
export function after(seconds: number, layers: readonly Layer[]): Layer[] {
  return layers.map((layer) => ({ ...layer, delaySeconds: (layer.delaySeconds ?? 0) + seconds }));
}

/** What `strike` makes of each of `pitchesHz`, `gapSeconds` apart. */
export function volley(
  pitchesHz: readonly number[],
  gapSeconds: number,
  strike: (hz: number) => readonly Layer[],
): Layer[] {
  return pitchesHz.flatMap((hz, index) => after(index * gapSeconds, strike(hz)));
}

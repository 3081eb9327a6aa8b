import { clang, hiss, knock, rumble, sweep, volley } from '../../../../platform/audio/layers.ts';
import type { Layer, Sound } from '../../../../platform/audio/sound.ts';

/** Long enough to round off the click that would tire the ear, and too short to be heard as a swell. */
const soft = { attackSeconds: 0.006 } as const;

/** A light shot, which grows softer when the fight is loud. */
function patter(...layers: Layer[]): Sound {
  return { priority: 'background', layers };
}

/** A heavy shot, which keeps its weight in a crowd. */
function boom(...layers: Layer[]): Sound {
  return { layers };
}

/**
 * What each projectile sounds like as it leaves the barrel, by its id. None lasts over a quarter of a second,
 * so that at fifteen shots a second none runs out of voices.
 */
export const shotSounds: Record<string, Sound> = {
  bolt: patter(
    sweep('triangle', [880, 330], { ...soft, volume: 0.32, seconds: 0.08 }),
    sweep('sine', [220, 130], { ...soft, volume: 0.16, seconds: 0.05 }),
  ),
  spark: patter(
    sweep('sine', [1750, 1200], { ...soft, volume: 0.22, seconds: 0.035 }),
    hiss(5000, { ...soft, volume: 0.04, seconds: 0.02 }),
  ),
  seeker: patter(
    sweep('sine', [520, 900], { ...soft, volume: 0.25, seconds: 0.06 }),
    sweep('sine', [900, 1150], { ...soft, volume: 0.15, seconds: 0.05, delaySeconds: 0.05 }),
  ),
  serpent: patter(
    sweep('triangle', [380, 1300], { ...soft, volume: 0.25, seconds: 0.13, body: 0.5, flutterHz: 26 }),
    hiss(5500, { volume: 0.06, attackSeconds: 0.03, seconds: 0.08 }),
  ),
  crescent: patter(
    sweep('sine', [1150, 620], { volume: 0.2, attackSeconds: 0.03, seconds: 0.09 }),
    rumble(2600, { volume: 0.15, attackSeconds: 0.04, seconds: 0.06 }),
  ),
  'black-hole': boom(
    sweep('square', [240, 55], {
      lowpassHz: 600,
      volume: 0.24,
      attackSeconds: 0.04,
      seconds: 0.2,
      body: 0.7,
    }),
    sweep('sine', [70, 190], { volume: 0.18, attackSeconds: 0.12, seconds: 0.08 }),
  ),
  cannonball: boom(...knock(190, 0.34, 0.17), rumble(480, { ...soft, volume: 0.22, seconds: 0.22 })),
  lance: patter(sweep('saw', [2300, 480], { ...soft, lowpassHz: 2800, volume: 0.28, seconds: 0.09 }), {
    ...soft,
    wave: 'sine',
    hz: 1560,
    volume: 0.1,
    seconds: 0.14,
  }),
  buckshot: boom(
    rumble(2800, { ...soft, volume: 0.38, seconds: 0.12, flutterHz: 55 }),
    sweep('triangle', [260, 90], { ...soft, volume: 0.3, seconds: 0.08 }),
  ),
  mine: patter(...knock(240, 0.32, 0.06), {
    ...soft,
    wave: 'sine',
    hz: 1050,
    volume: 0.16,
    seconds: 0.04,
    body: 0.8,
    delaySeconds: 0.07,
  }),
  rocket: boom(
    rumble(1700, { volume: 0.34, attackSeconds: 0.03, seconds: 0.2, body: 0.6 }),
    sweep('saw', [120, 420], { ...soft, grit: 2, lowpassHz: 1200, volume: 0.2, seconds: 0.2, body: 0.6 }),
  ),
  pinball: patter(
    sweep('square', [190, 380], { ...soft, lowpassHz: 1200, volume: 0.2, seconds: 0.04 }),
    ...clang(990, 0.19, 0.1),
  ),
  comet: patter(sweep('triangle', [290, 640], { volume: 0.25, attackSeconds: 0.05, seconds: 0.13 }), {
    wave: 'sine',
    hz: 1900,
    volume: 0.06,
    attackSeconds: 0.06,
    seconds: 0.12,
    flutterHz: 30,
  }),
  sawblade: patter(
    sweep('saw', [310, 520], { ...soft, grit: 1, lowpassHz: 2000, volume: 0.28, seconds: 0.14, body: 0.6 }),
    { ...soft, wave: 'triangle', hz: 1240, volume: 0.07, seconds: 0.12, flutterHz: 48 },
  ),
  chakram: patter(
    rumble(2000, { volume: 0.24, attackSeconds: 0.015, seconds: 0.14, body: 0.6, flutterHz: 24 }),
    ...clang(660, 0.16, 0.14),
  ),
  flame: patter(
    rumble(1000, { volume: 0.25, attackSeconds: 0.025, seconds: 0.11, body: 0.6 }),
    hiss(3800, { ...soft, volume: 0.04, seconds: 0.09, flutterHz: 37 }),
  ),
  bubble: patter(sweep('sine', [240, 860], { volume: 0.28, attackSeconds: 0.015, seconds: 0.06, body: 0.6 })),
  storm: patter(
    { ...soft, wave: 'saw', hz: 150, grit: 4, lowpassHz: 2400, volume: 0.3, seconds: 0.17, flutterHz: 42 },
    sweep('sine', [620, 930], { ...soft, volume: 0.14, seconds: 0.12 }),
  ),
  icicle: patter(
    ...volley([2090, 1570], 0.025, (hz) => clang(hz, 0.14, 0.07)),
    hiss(4500, { ...soft, volume: 0.05, seconds: 0.05 }),
  ),
};

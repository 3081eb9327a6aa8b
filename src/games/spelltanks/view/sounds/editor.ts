import { after, clang, hiss, knock, rumble, sweep, volley } from '../../../../platform/audio/layers.ts';
import { jingle, type Sound } from '../../../../platform/audio/sound.ts';
import { twinkle } from './tones.ts';

/** The editor is a toolbox: latches and ratchets, which rise to open or take and fall to close or put back. */
export const editorSounds = {
  editorOpen: {
    layers: [
      ...volley([340, 430, 540], 0.035, (hz) => knock(hz, 0.28, 0.03)),
      ...after(0.11, clang(880, 0.18, 0.2)),
    ],
  },
  editorClose: {
    layers: [
      ...volley([540, 430], 0.035, (hz) => knock(hz, 0.24, 0.03)),
      ...after(0.09, [...knock(220, 0.42, 0.1), ...clang(440, 0.12, 0.1)]),
    ],
  },
  lift: { layers: [sweep('sine', [420, 760], { volume: 0.26, attackSeconds: 0.01, seconds: 0.06 })] },
  slotIn: {
    layers: [
      hiss(2500, { volume: 0.16, seconds: 0.015 }),
      ...after(0.035, [...knock(330, 0.4, 0.06), ...clang(1050, 0.17, 0.14)]),
    ],
  },
  slotOut: {
    layers: [
      rumble(2200, { volume: 0.2, seconds: 0.02 }),
      sweep('triangle', [620, 300], { volume: 0.34, seconds: 0.09, delaySeconds: 0.015 }),
    ],
  },
  refused: {
    tuneful: true,
    layers: jingle('G3 F#3', 0.1, { wave: 'saw', lowpassHz: 950, volume: 0.32, seconds: 0.11, body: 0.85 }),
  },
  linkCopied: { tuneful: true, layers: jingle('E6 G6 C7', 0.055, { ...twinkle, seconds: 0.16 }) },
} satisfies Record<string, Sound>;

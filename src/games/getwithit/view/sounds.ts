import { after, clang, hiss, knock, rumble, sweep, volley } from '../../../platform/audio/layers.ts';
import { jingle, type Sound, type Tone } from '../../../platform/audio/sound.ts';

const BRASS = { wave: 'saw', lowpassHz: 2400, attackSeconds: 0.015, body: 0.8 } as const;

/** Whatever the knight does, his armour joins in. */
const knight = {
  jump: {
    layers: [
      sweep('triangle', [260, 560], { volume: 0.3, seconds: 0.11, body: 0.7 }),
      hiss(4200, { volume: 0.06, seconds: 0.05 }),
    ],
  },
  land: { layers: [...knock(170, 0.36, 0.09), ...after(0.02, clang(930, 0.07, 0.07))] },
  step: { priority: 'background', layers: [...knock(230, 0.13, 0.035), ...clang(1650, 0.025, 0.03)] },
  spiked: {
    priority: 'urgent',
    layers: [
      hiss(3600, { volume: 0.24, seconds: 0.07 }),
      ...clang(1900, 0.16, 0.12),
      sweep('square', [520, 1250], { lowpassHz: 2600, volume: 0.22, seconds: 0.15, delaySeconds: 0.03 }),
    ],
  },
  // A slide whistle, and a distant heap of saucepans.
  fall: {
    priority: 'urgent',
    layers: [
      sweep('sine', [1400, 260], { volume: 0.3, attackSeconds: 0.04, seconds: 0.7, body: 0.9 }),
      ...after(0.72, [
        ...knock(120, 0.3, 0.16),
        ...volley([640, 470, 790], 0.07, (hz) => clang(hz, 0.1, 0.14)),
      ]),
    ],
  },
  respawn: {
    tuneful: true,
    layers: [
      sweep('sine', [260, 780], { volume: 0.2, attackSeconds: 0.1, seconds: 0.14 }),
      ...jingle('G5 C6', 0.08, { wave: 'triangle', volume: 0.22, seconds: 0.22, delaySeconds: 0.16 }),
    ],
  },
} satisfies Record<string, Sound>;

const hammer = {
  whoosh: {
    priority: 'background',
    layers: [
      rumble(1500, { volume: 0.3, attackSeconds: 0.06, seconds: 0.12, body: 0.7 }),
      sweep('sine', [330, 170], { volume: 0.07, attackSeconds: 0.05, seconds: 0.12 }),
    ],
  },
  clink: { priority: 'background', layers: [...clang(1320, 0.17, 0.08), ...knock(380, 0.16, 0.03)] },
  clang: {
    layers: [
      ...clang(590, 0.3, 0.34),
      ...clang(845, 0.12, 0.2),
      ...knock(190, 0.36, 0.11),
      hiss(2800, { volume: 0.12, seconds: 0.04 }),
    ],
  },
  launch: {
    layers: [
      sweep('triangle', [140, 640], { volume: 0.36, seconds: 0.28, body: 0.8 }),
      rumble(1900, { volume: 0.18, attackSeconds: 0.08, seconds: 0.24 }),
    ],
  },
  // Hollow, as a goblin's head is.
  bonk: {
    layers: [
      sweep('sine', [640, 330], { volume: 0.42, seconds: 0.15, body: 0.5 }),
      sweep('triangle', [1180, 860], { volume: 0.16, seconds: 0.05 }),
      ...knock(240, 0.28, 0.07),
    ],
  },
  thud: {
    layers: [
      ...knock(150, 0.52, 0.19),
      sweep('square', [190, 95], { grit: 1, lowpassHz: 800, volume: 0.24, seconds: 0.13 }),
    ],
  },
} satisfies Record<string, Sound>;

const dungeon = {
  goblinCry: {
    layers: [
      sweep('saw', [620, 1050], { grit: 1, lowpassHz: 2600, volume: 0.2, seconds: 0.07, body: 0.9 }),
      sweep('saw', [1050, 480], { grit: 1, lowpassHz: 2600, volume: 0.22, seconds: 0.2, delaySeconds: 0.06 }),
    ],
  },
  demonGrowl: {
    layers: [
      sweep('saw', [118, 74], {
        grit: 2,
        lowpassHz: 900,
        volume: 0.36,
        attackSeconds: 0.08,
        seconds: 0.5,
        body: 0.8,
      }),
      rumble(700, { volume: 0.3, attackSeconds: 0.1, seconds: 0.45, flutterHz: 26 }),
    ],
  },
  crack: {
    layers: volley([900, 640, 1100], 0.045, (hz) => [
      ...knock(hz, 0.2, 0.025),
      hiss(2600, { volume: 0.1, seconds: 0.02 }),
    ]),
  },
  crumble: {
    layers: [
      rumble(900, { volume: 0.4, seconds: 0.5, body: 0.6, flutterHz: 21 }),
      ...volley([230, 170, 260, 130], 0.085, (hz) => knock(hz, 0.22, 0.08)),
    ],
  },
  regrow: {
    priority: 'background',
    layers: [
      rumble(700, { volume: 0.18, attackSeconds: 0.16, seconds: 0.05 }),
      ...after(0.17, knock(280, 0.22, 0.06)),
    ],
  },
  // The latch, the hinge, and the door against the wall.
  door: {
    layers: [
      ...clang(760, 0.18, 0.07),
      sweep('saw', [170, 290], {
        grit: 1,
        lowpassHz: 1400,
        volume: 0.18,
        seconds: 0.4,
        body: 0.9,
        delaySeconds: 0.08,
      }),
      ...after(0.46, knock(125, 0.46, 0.24)),
    ],
  },
} satisfies Record<string, Sound>;

/** The longer ones begin as the music's motif does. */
const rewards = {
  coin: { tuneful: true, layers: jingle('G6 C7', 0.055, { wave: 'triangle', volume: 0.2, seconds: 0.16 }) },
  allCoins: {
    tuneful: true,
    layers: [
      ...jingle('G5 C6 E6 G6 A6 C7', 0.07, { wave: 'triangle', volume: 0.22, seconds: 0.3 }),
      hiss(7000, { volume: 0.06, attackSeconds: 0.2, seconds: 0.6, flutterHz: 18 }),
    ],
  },
  checkpoint: {
    tuneful: true,
    layers: [
      rumble(1300, { volume: 0.18, attackSeconds: 0.05, seconds: 0.25 }),
      ...jingle('G4 C5 E5', 0.085, { ...BRASS, volume: 0.2, seconds: 0.11 }),
      ...jingle('E5 G5', 0, { ...BRASS, volume: 0.16, seconds: 0.45, delaySeconds: 0.255 }),
    ],
  },
  levelDone: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...jingle('G4 C5 E5 G5 A5 B5', 0.11, { ...BRASS, volume: 0.26, seconds: 0.14 }),
      ...jingle('C4 E5 G5 C6', 0, { ...BRASS, volume: 0.15, seconds: 0.7, delaySeconds: 0.68 }),
      ...after(
        1.3,
        volley([520, 520], 0.16, (hz) => knock(hz, 0.42, 0.07)),
      ),
    ],
  },
  newBest: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...jingle('C6 G5 C6 E6 C6 E6', 0.075, { wave: 'triangle', volume: 0.24, seconds: 0.16 }),
      ...jingle('C6 G6 C7', 0, { wave: 'sine', volume: 0.16, seconds: 0.8, delaySeconds: 0.46 }),
    ],
  },
} satisfies Record<string, Sound>;

/** One syllable of typed speech. */
function voice(wave: Tone['wave'], pitchesHz: [number, number], volume: number, lowpassHz = 3000): Sound {
  return {
    priority: 'background',
    layers: [sweep(wave, pitchesHz, { lowpassHz, volume, seconds: 0.055, body: 0.7 })],
  };
}

/** The knight's voice rises inside its helmet, Gavel's is wooden, and the Lady Knight's is perfectly level. */
const speech = {
  page: {
    layers: [hiss(2600, { volume: 0.09, attackSeconds: 0.02, seconds: 0.06 }), ...knock(520, 0.12, 0.03)],
  },
  voiceKnight: voice('square', [230, 280], 0.17, 1100),
  voiceGavel: { priority: 'background', layers: knock(340, 0.24, 0.045) },
  voicePrincess: voice('triangle', [800, 700], 0.17),
  voiceLady: voice('sine', [470, 470], 0.18),
  voiceOther: voice('saw', [330, 300], 0.17, 1500),
} satisfies Record<string, Sound>;

export const sounds = { ...knight, ...hammer, ...dungeon, ...rewards, ...speech };

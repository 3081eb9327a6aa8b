import { jingle, type Layer, type Sound } from '../../../platform/audio/sound.ts';

/** The ratio of a struck bar's second partial to its first: out of tune, and so heard as metal. */
const METAL_OVERTONE = 2.76;

function clang(hz: number, volume: number, seconds: number, delaySeconds = 0): Layer[] {
  return [
    { wave: 'sine', hz, volume, seconds, delaySeconds, body: 0.25 },
    { wave: 'sine', hz: hz * METAL_OVERTONE, volume: volume / 2, seconds: seconds / 2, delaySeconds },
  ];
}

/** A falling tone for the weight, and a burst of noise that a phone's speaker can play. */
function knock(hz: number, volume: number, seconds: number, delaySeconds = 0): Layer[] {
  return [
    { wave: 'triangle', hz, endHz: hz / 3, volume, seconds, delaySeconds },
    { wave: 'noise', pass: 'low', hz: hz * 6, volume: volume * 0.6, seconds: seconds / 2, delaySeconds },
  ];
}

function bubble(hz: number, delaySeconds: number): Layer {
  return {
    wave: 'sine',
    hz,
    endHz: hz * 2.2,
    volume: 0.4,
    attackSeconds: 0.015,
    seconds: 0.07,
    delaySeconds,
  };
}

const exploring = {
  step: { layers: knock(230, 0.22, 0.06) },
  bump: { layers: [...knock(130, 0.5, 0.13), ...knock(105, 0.2, 0.07, 0.08)] },
  flag: {
    layers: [
      ...knock(420, 0.3, 0.05),
      { wave: 'noise', pass: 'low', hz: 2600, volume: 0.2, seconds: 0.16, flutterHz: 30, delaySeconds: 0.04 },
    ],
  },
  clue: {
    tuneful: true,
    layers: [
      ...jingle('E6 F6', 0.11, { wave: 'triangle', volume: 0.35, seconds: 0.06, body: 0.2 }),
      ...jingle('E3 Bb3', 0, { wave: 'triangle', volume: 0.14, attackSeconds: 0.03, seconds: 0.28 }),
    ],
  },
  reveal: {
    tuneful: true,
    layers: jingle('C5 E5 G#5 D6 F#6', 0.06, { wave: 'sine', volume: 0.26, seconds: 0.45, flutterHz: 16 }),
  },
  warn: {
    tuneful: true,
    layers: jingle('A5 Eb5 A5 Eb5', 0.09, {
      wave: 'square',
      lowpassHz: 2400,
      volume: 0.32,
      seconds: 0.1,
      body: 0.8,
    }),
  },
  unlock: {
    tuneful: true,
    layers: [
      ...knock(520, 0.3, 0.04),
      ...knock(240, 0.45, 0.1, 0.08),
      ...jingle('A4 E5 A5', 0.08, { wave: 'triangle', volume: 0.32, seconds: 0.5, delaySeconds: 0.17 }),
    ],
  },
  descend: {
    layers: [
      ...[300, 250, 205, 170].flatMap((hz, stair) => knock(hz, 0.5 - stair * 0.09, 0.1, stair * 0.11)),
      { wave: 'noise', pass: 'low', hz: 450, volume: 0.25, attackSeconds: 0.25, seconds: 0.45, body: 0.7 },
    ],
  },
  undo: {
    layers: [{ wave: 'triangle', hz: 900, endHz: 330, volume: 0.3, attackSeconds: 0.12, seconds: 0.04 }],
  },
} satisfies Record<string, Sound>;

const fighting = {
  swing: {
    layers: [
      { wave: 'noise', pass: 'low', hz: 3200, volume: 0.5, attackSeconds: 0.05, seconds: 0.1 },
      { wave: 'sine', hz: 1500, endHz: 450, grit: 4, volume: 0.2, attackSeconds: 0.04, seconds: 0.1 },
    ],
  },
  punch: {
    layers: [...knock(200, 0.7, 0.14), { wave: 'noise', pass: 'low', hz: 2600, volume: 0.4, seconds: 0.03 }],
  },
  kill: {
    layers: [
      { wave: 'square', hz: 480, endHz: 70, grit: 1, lowpassHz: 2000, volume: 0.45, seconds: 0.2 },
      { wave: 'noise', pass: 'low', hz: 1400, volume: 0.4, seconds: 0.24, delaySeconds: 0.04 },
    ],
  },
  critical: {
    layers: [...knock(220, 0.6, 0.22), ...clang(1050, 0.3, 0.4), ...clang(1575, 0.25, 0.45, 0.05)],
  },
  hurt: {
    layers: [
      { wave: 'saw', hz: 290, endHz: 120, grit: 2, lowpassHz: 1500, volume: 0.6, seconds: 0.24, body: 0.6 },
      ...knock(140, 0.35, 0.12),
    ],
  },
  dodge: {
    layers: [
      { wave: 'sine', hz: 520, endHz: 1700, volume: 0.3, attackSeconds: 0.04, seconds: 0.11 },
      { wave: 'noise', pass: 'high', hz: 3500, volume: 0.14, attackSeconds: 0.05, seconds: 0.08 },
    ],
  },
  bowShot: {
    layers: [
      { wave: 'saw', hz: 210, endHz: 165, lowpassHz: 1600, volume: 0.45, seconds: 0.16, body: 0.25 },
      { wave: 'noise', pass: 'high', hz: 2800, volume: 0.16, attackSeconds: 0.04, seconds: 0.1 },
    ],
  },
  arrowHit: {
    layers: [
      ...knock(460, 0.45, 0.05),
      { wave: 'triangle', hz: 260, volume: 0.25, seconds: 0.17, flutterHz: 42, delaySeconds: 0.02 },
    ],
  },
  enemyShot: {
    layers: [
      { wave: 'square', hz: 140, endHz: 105, lowpassHz: 900, volume: 0.35, seconds: 0.11 },
      { wave: 'sine', hz: 2100, endHz: 850, grit: 1, volume: 0.18, attackSeconds: 0.05, seconds: 0.14 },
    ],
  },
  mirrorBreak: {
    layers: [
      { wave: 'noise', pass: 'high', hz: 3800, volume: 0.4, seconds: 0.3, body: 0.2 },
      ...[2350, 3120, 1870, 3560, 2710].flatMap((hz, shard) =>
        clang(hz, 0.2 - shard * 0.03, 0.17, shard * 0.055),
      ),
    ],
  },
  diceRoll: {
    layers: [0, 0.12, 0.21, 0.28, 0.33, 0.365].flatMap((delaySeconds, bounce) =>
      knock(bounce % 2 === 0 ? 820 : 980, 0.5 - bounce * 0.05, 0.035, delaySeconds),
    ),
  },
  weaponBreak: {
    layers: [
      { wave: 'noise', pass: 'high', hz: 1700, volume: 0.4, seconds: 0.05 },
      ...clang(830, 0.24, 0.12, 0.02),
      ...clang(590, 0.2, 0.16, 0.12),
    ],
  },
  fireball: {
    layers: [
      {
        wave: 'noise',
        pass: 'low',
        hz: 1300,
        volume: 0.7,
        attackSeconds: 0.14,
        seconds: 0.45,
        flutterHz: 22,
      },
      {
        wave: 'saw',
        hz: 110,
        endHz: 420,
        grit: 5,
        lowpassHz: 1200,
        volume: 0.4,
        attackSeconds: 0.1,
        seconds: 0.4,
      },
    ],
  },
  explosion: {
    layers: [
      { wave: 'noise', pass: 'low', hz: 3000, volume: 0.55, seconds: 0.3 },
      { wave: 'noise', pass: 'low', hz: 480, volume: 0.8, seconds: 1.1, body: 0.5 },
      { wave: 'sine', hz: 105, endHz: 28, volume: 0.5, seconds: 0.6 },
    ],
  },
  death: {
    tuneful: true,
    layers: [
      ...knock(120, 0.5, 0.35),
      ...jingle('E5 C5 B4 G#4', 0.2, { wave: 'triangle', volume: 0.4, seconds: 0.32, body: 0.7 }),
      ...jingle('A2 C4 A4', 0, {
        wave: 'saw',
        lowpassHz: 900,
        volume: 0.26,
        seconds: 1.3,
        delaySeconds: 0.85,
      }),
    ],
  },
} satisfies Record<string, Sound>;

const looting = {
  takeWeapon: {
    layers: [
      { wave: 'noise', pass: 'high', hz: 4200, volume: 0.2, attackSeconds: 0.07, seconds: 0.08 },
      ...clang(1320, 0.32, 0.35, 0.07),
    ],
  },
  takeItem: {
    layers: [
      { wave: 'triangle', hz: 390, endHz: 620, volume: 0.42, seconds: 0.08 },
      { wave: 'triangle', hz: 780, endHz: 880, volume: 0.38, seconds: 0.12, delaySeconds: 0.06 },
    ],
  },
  gold: {
    layers: [...clang(1760, 0.22, 0.12), ...clang(2090, 0.2, 0.12, 0.05), ...clang(2640, 0.2, 0.3, 0.11)],
  },
  drink: { layers: [bubble(230, 0), bubble(280, 0.12), bubble(350, 0.24)] },
  heal: {
    tuneful: true,
    layers: jingle('C5 E5 A5 C6', 0.07, { wave: 'sine', volume: 0.24, attackSeconds: 0.03, seconds: 0.4 }),
  },
  offer: {
    tuneful: true,
    layers: jingle('A5 E5 B5', 0.09, { wave: 'triangle', volume: 0.3, seconds: 0.28 }),
  },
  buy: {
    tuneful: true,
    layers: [
      ...clang(2350, 0.18, 0.08),
      ...clang(1980, 0.18, 0.08, 0.06),
      ...jingle('C5 G5 C6 E6', 0.025, { wave: 'triangle', volume: 0.22, seconds: 0.55, delaySeconds: 0.15 }),
    ],
  },
  wield: { layers: [...knock(300, 0.25, 0.05), ...clang(990, 0.24, 0.11, 0.03)] },
  discard: {
    layers: [
      { wave: 'triangle', hz: 520, endHz: 220, volume: 0.28, seconds: 0.13, body: 0.6 },
      ...knock(180, 0.35, 0.08, 0.13),
    ],
  },
} satisfies Record<string, Sound>;

export const sounds = { ...exploring, ...fighting, ...looting };

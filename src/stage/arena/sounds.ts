import { after, clang, hiss, knock, rumble, sweep, volley } from '../../platform/audio/layers.ts';
import { jingle, type Sound } from '../../platform/audio/sound.ts';

/** Blows fall in pitch and are soon over, which leaves rising and held sounds to mean danger. */
const blows = {
  hit: {
    priority: 'background',
    layers: [...knock(310, 0.52, 0.085), rumble(3400, { volume: 0.25, seconds: 0.018 })],
  },
  crit: {
    layers: [
      ...knock(260, 0.5, 0.13),
      rumble(5000, { volume: 0.2, seconds: 0.03 }),
      ...clang(1480, 0.24, 0.17),
    ],
  },
  tick: { priority: 'background', layers: [sweep('triangle', [640, 430], { volume: 0.16, seconds: 0.035 })] },
  armourHit: { priority: 'background', layers: [...clang(720, 0.3, 0.09), ...knock(420, 0.25, 0.04)] },
  armourBreak: {
    layers: [
      ...knock(240, 0.4, 0.12),
      hiss(2400, { volume: 0.25, seconds: 0.2, body: 0.2 }),
      ...volley([1180, 870, 610], 0.055, (hz) => clang(hz, 0.24, 0.16)),
    ],
  },
  blocked: {
    priority: 'background',
    layers: [
      ...clang(1100, 0.24, 0.06),
      sweep('square', [210, 190], { lowpassHz: 800, volume: 0.22, seconds: 0.06 }),
    ],
  },
  kill: {
    layers: [
      sweep('square', [540, 80], { grit: 1, lowpassHz: 1700, volume: 0.34, seconds: 0.15 }),
      sweep('sine', [170, 55], { volume: 0.3, seconds: 0.16 }),
      rumble(1600, { volume: 0.3, seconds: 0.17, flutterHz: 38, delaySeconds: 0.03 }),
    ],
  },
  bigKill: {
    layers: [
      sweep('saw', [420, 45], { grit: 2, lowpassHz: 1500, volume: 0.35, seconds: 0.6, body: 0.6 }),
      ...volley([180, 140, 100], 0.13, (hz) => knock(hz, 0.42, 0.25)),
      rumble(600, { volume: 0.45, attackSeconds: 0.2, seconds: 0.7 }),
    ],
  },
  wallThud: { priority: 'background', layers: knock(170, 0.4, 0.08) },
  shotBroken: {
    priority: 'background',
    layers: [
      sweep('triangle', [1500, 700], { volume: 0.24, seconds: 0.05 }),
      hiss(3000, { volume: 0.1, seconds: 0.05 }),
    ],
  },
  blast: {
    layers: [
      rumble(2600, { volume: 0.35, seconds: 0.12 }),
      rumble(520, { volume: 0.6, seconds: 0.5, body: 0.45 }),
      sweep('sine', [125, 35], { volume: 0.4, seconds: 0.32 }),
    ],
  },
} satisfies Record<string, Sound>;

const hero = {
  // Two tones a semitone apart: no other sound is as harsh.
  heroHurt: {
    priority: 'urgent',
    layers: [
      sweep('square', [700, 300], { lowpassHz: 2800, volume: 0.36, seconds: 0.27, body: 0.8 }),
      sweep('saw', [742, 318], { grit: 1, lowpassHz: 2800, volume: 0.36, seconds: 0.27, body: 0.8 }),
      ...knock(150, 0.4, 0.18),
    ],
  },
  heroDeath: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...knock(130, 0.42, 0.4),
      sweep('saw', [660, 50], { lowpassHz: 1600, volume: 0.4, seconds: 0.9, body: 0.8 }),
      ...jingle('A4 F4 E4', 0.24, { wave: 'triangle', volume: 0.3, seconds: 0.4, delaySeconds: 0.3 }),
      ...jingle('D3 A3', 0, { wave: 'triangle', volume: 0.3, seconds: 0.9, body: 0.6, delaySeconds: 1.05 }),
    ],
  },
  dodge: {
    layers: [
      sweep('sine', [1500, 800], { volume: 0.2, attackSeconds: 0.03, seconds: 0.09 }),
      hiss(3200, { volume: 0.12, attackSeconds: 0.04, seconds: 0.08 }),
    ],
  },
  heal: {
    tuneful: true,
    layers: jingle('D5 A5 D6', 0.07, { wave: 'sine', volume: 0.22, attackSeconds: 0.03, seconds: 0.3 }),
  },
  coin: {
    priority: 'background',
    layers: volley([1570, 2090], 0.045, (hz) => [{ wave: 'triangle', hz, volume: 0.2, seconds: 0.09 }]),
  },
  energy: {
    priority: 'background',
    layers: [sweep('sine', [620, 1240], { volume: 0.22, attackSeconds: 0.015, seconds: 0.08 })],
  },
} satisfies Record<string, Sound>;

const enemies = {
  spawnWarning: {
    layers: [
      {
        wave: 'triangle',
        hz: 392,
        volume: 0.26,
        attackSeconds: 0.25,
        seconds: 0.2,
        body: 0.8,
        flutterHz: 14,
      },
      sweep('sine', [160, 330], { volume: 0.14, attackSeconds: 0.35, seconds: 0.1 }),
    ],
  },
  spawn: {
    layers: [
      sweep('triangle', [130, 480], { volume: 0.35, attackSeconds: 0.02, seconds: 0.1 }),
      rumble(1300, { volume: 0.22, seconds: 0.14 }),
    ],
  },
  // It starts with a blip, as a swell alone would be noticed too late to act on.
  windUp: {
    priority: 'urgent',
    layers: [
      { wave: 'triangle', hz: 1320, volume: 0.38, seconds: 0.04 },
      sweep('square', [520, 1150], {
        lowpassHz: 2600,
        volume: 0.34,
        attackSeconds: 0.04,
        seconds: 0.22,
        body: 0.9,
      }),
    ],
  },
  enemyShot: {
    layers: [
      sweep('saw', [980, 240], { lowpassHz: 2200, volume: 0.34, seconds: 0.11, body: 0.5 }),
      sweep('sine', [240, 130], { volume: 0.16, seconds: 0.06 }),
    ],
  },
  enemyStrike: {
    layers: [
      rumble(2400, { volume: 0.4, attackSeconds: 0.025, seconds: 0.08 }),
      ...after(0.03, knock(150, 0.45, 0.14)),
    ],
  },
  enemyCharge: {
    layers: [
      sweep('saw', [110, 300], {
        grit: 2,
        lowpassHz: 1300,
        volume: 0.42,
        attackSeconds: 0.03,
        seconds: 0.28,
        body: 0.8,
      }),
      rumble(1100, { volume: 0.3, attackSeconds: 0.08, seconds: 0.25, flutterHz: 26 }),
    ],
  },
  beam: {
    layers: [
      ...[220, 227].map((hz) =>
        sweep('saw', [hz, hz * 0.9], { lowpassHz: 2400, volume: 0.24, seconds: 0.5, body: 0.9 }),
      ),
      sweep('sine', [1760, 1500], { volume: 0.14, seconds: 0.45, body: 0.8, flutterHz: 40 }),
    ],
  },
  lob: {
    layers: [
      ...knock(190, 0.3, 0.06),
      sweep('sine', [280, 820], { volume: 0.24, attackSeconds: 0.03, seconds: 0.24, body: 0.6 }),
    ],
  },
  burrow: {
    layers: [
      rumble(750, { volume: 0.55, attackSeconds: 0.04, seconds: 0.42, body: 0.7, flutterHz: 19 }),
      sweep('triangle', [170, 60], { grit: 3, volume: 0.24, seconds: 0.4, body: 0.6 }),
    ],
  },
  blink: {
    layers: [
      sweep('sine', [1900, 350], { volume: 0.24, attackSeconds: 0.04, seconds: 0.03 }),
      sweep('sine', [450, 2100], { volume: 0.26, seconds: 0.09, body: 0.7, delaySeconds: 0.09 }),
    ],
  },
  bossRoar: {
    priority: 'urgent',
    layers: [
      sweep('saw', [150, 62], {
        grit: 2,
        lowpassHz: 1100,
        volume: 0.45,
        attackSeconds: 0.12,
        seconds: 0.9,
        body: 0.9,
      }),
      sweep('saw', [320, 130], {
        grit: 1,
        lowpassHz: 1900,
        volume: 0.35,
        attackSeconds: 0.18,
        seconds: 0.75,
        body: 0.8,
      }),
      rumble(900, { volume: 0.5, attackSeconds: 0.1, seconds: 0.9, body: 0.8, flutterHz: 27 }),
    ],
  },
} satisfies Record<string, Sound>;

const rooms = {
  waveStart: {
    tuneful: true,
    layers: [
      ...knock(140, 0.35, 0.2),
      ...jingle('D3 A3', 0, { wave: 'saw', lowpassHz: 1300, volume: 0.22, seconds: 0.13, body: 0.8 }),
      ...after(
        0.17,
        jingle('Eb3 Bb3', 0, { wave: 'saw', lowpassHz: 1600, volume: 0.26, seconds: 0.4, body: 0.7 }),
      ),
    ],
  },
  roomClear: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...jingle('D5 A5 D6', 0.09, { wave: 'triangle', volume: 0.3, seconds: 0.3 }),
      ...after(
        0.18,
        jingle('D4 A4 E5', 0, {
          wave: 'triangle',
          volume: 0.16,
          attackSeconds: 0.04,
          seconds: 0.7,
          body: 0.6,
        }),
      ),
    ],
  },
} satisfies Record<string, Sound>;

/** The sounds of any top-down fight. Hand them to `audio.prepare` before it starts. */
export const arenaSounds = { ...blows, ...hero, ...enemies, ...rooms };

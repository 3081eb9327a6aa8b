import { after, clang, hiss, knock, rumble, sweep, volley } from '../../../platform/audio/layers.ts';
import { jingle, type Layer, type Sound } from '../../../platform/audio/sound.ts';

const chime = { wave: 'triangle', volume: 0.26, seconds: 0.35 } as const;
const brass = { wave: 'saw', lowpassHz: 2200, attackSeconds: 0.02, body: 0.7 } as const;

const moves = {
  throw: {
    layers: [
      rumble(2300, { volume: 0.36, attackSeconds: 0.02, seconds: 0.1, flutterHz: 34 }),
      sweep('sine', [330, 640], { volume: 0.2, attackSeconds: 0.008, seconds: 0.09 }),
    ],
  },
  recall: {
    layers: [
      sweep('sine', [820, 410], { volume: 0.2, attackSeconds: 0.05, seconds: 0.07 }),
      rumble(1700, { volume: 0.2, attackSeconds: 0.07, seconds: 0.05, flutterHz: 34 }),
    ],
  },
  catch: {
    layers: [
      ...knock(400, 0.36, 0.035),
      { wave: 'sine', hz: 700, volume: 0.26, seconds: 0.055, delaySeconds: 0.022 },
    ],
  },
  spin: {
    layers: [
      rumble(2000, { volume: 0.5, attackSeconds: 0.04, seconds: 0.34, body: 0.8, flutterHz: 13 }),
      sweep('triangle', [260, 1300], {
        volume: 0.24,
        attackSeconds: 0.03,
        seconds: 0.33,
        body: 0.7,
        flutterHz: 13,
      }),
    ],
  },
  dash: {
    layers: [
      rumble(4200, { volume: 0.36, attackSeconds: 0.012, seconds: 0.16 }),
      sweep('sine', [130, 380], { grit: 2, volume: 0.3, attackSeconds: 0.01, seconds: 0.13, body: 0.5 }),
    ],
  },
  dashReady: { tuneful: true, layers: jingle('A5 D6', 0.035, { wave: 'sine', volume: 0.16, seconds: 0.05 }) },
  spellReady: {
    tuneful: true,
    layers: jingle('D5 A5 E6', 0.05, { wave: 'sine', volume: 0.22, seconds: 0.28, flutterHz: 18 }),
  },
  denied: {
    tuneful: true,
    layers: jingle('G3 Eb3', 0.07, { wave: 'square', lowpassHz: 900, volume: 0.2, seconds: 0.06, body: 0.8 }),
  },
} satisfies Record<string, Sound>;

/** The rising D, A and E in these is the distress call of the music. */
const progress = {
  doorOpen: {
    layers: [
      ...knock(200, 0.3, 0.07),
      hiss(2800, { volume: 0.13, attackSeconds: 0.03, seconds: 0.35 }),
      sweep('saw', [90, 210], { lowpassHz: 800, volume: 0.24, attackSeconds: 0.1, seconds: 0.3, body: 0.9 }),
      ...after(0.38, knock(280, 0.3, 0.08)),
    ],
  },
  doorEnter: {
    layers: [
      rumble(1500, { volume: 0.35, attackSeconds: 0.15, seconds: 0.3 }),
      sweep('sine', [200, 900], { volume: 0.22, attackSeconds: 0.15, seconds: 0.25, body: 0.6 }),
    ],
  },
  cardsDealt: {
    tuneful: true,
    layers: volley([587, 880, 1319], 0.09, (hz) => [
      hiss(3000, { volume: 0.1, attackSeconds: 0.015, seconds: 0.04 }),
      { wave: 'sine', hz, volume: 0.24, seconds: 0.2, delaySeconds: 0.015 },
    ]),
  },
  cardTaken: {
    tuneful: true,
    layers: [...knock(220, 0.3, 0.1), ...jingle('D5 A5 E6 F#6', 0.05, { ...chime, seconds: 0.45 })],
  },
  duoTaken: {
    tuneful: true,
    layers: [
      ...knock(150, 0.4, 0.25),
      ...jingle('D4 A4 E5 F#5', 0.1, { ...brass, volume: 0.24, seconds: 0.25 }),
      ...jingle('A6 F#6 E6 D6', 0.1, { ...chime, volume: 0.16 }),
      ...after(0.42, jingle('D4 A4 F#5 D6', 0, { ...chime, volume: 0.19, seconds: 0.85, body: 0.6 })),
    ],
  },
  purchase: {
    tuneful: true,
    layers: [
      ...volley([2090, 1760, 2350], 0.04, (hz) => clang(hz, 0.13, 0.06)),
      ...after(0.14, jingle('A5 D6', 0.08, chime)),
    ],
  },
  reward: {
    tuneful: true,
    layers: [
      sweep('sine', [290, 587], { volume: 0.22, attackSeconds: 0.08, seconds: 0.1 }),
      ...after(0.1, jingle('F#5 A5 E6', 0.06, { ...chime, seconds: 0.5, flutterHz: 12 })),
    ],
  },
  victory: {
    priority: 'urgent',
    tuneful: true,
    layers: [
      ...jingle('D4 A4 E5', 0.24, { ...brass, volume: 0.42, seconds: 0.3 }),
      ...after(0.66, jingle('F#5 E5', 0.17, { ...brass, volume: 0.42, seconds: 0.2 })),
      ...after(1.04, [
        ...knock(140, 0.3, 0.3),
        ...jingle('D3 A3 F#4 D5', 0, { ...brass, volume: 0.22, seconds: 1 }),
        ...jingle('A5 D6 F#6 A6', 0.09, { ...chime, volume: 0.13, seconds: 0.6 }),
      ]),
    ],
  },
  // A breath in the helmet, and the suit starting up.
  wake: {
    tuneful: true,
    layers: [
      rumble(1100, { volume: 0.22, attackSeconds: 0.45, seconds: 0.25 }),
      sweep('triangle', [60, 294], { volume: 0.22, attackSeconds: 0.5, seconds: 0.2 }),
      ...after(
        0.6,
        jingle('D5 A5 E6', 0.2, { wave: 'sine', volume: 0.22, attackSeconds: 0.02, seconds: 0.7 }),
      ),
    ],
  },
} satisfies Record<string, Sound>;

export const sounds = { ...moves, ...progress };

type Element = 'swarm' | 'haunted' | 'crystallize' | 'null' | 'starfall' | 'rust' | 'tectonic' | 'radiation';

interface ElementSounds {
  /** An enemy catches the element. */
  readonly afflict: Sound;
  /** Its effect goes off. */
  readonly burst: Sound;
  readonly spell: Sound;
}

function element(layers: Record<keyof ElementSounds, readonly Layer[]>): ElementSounds {
  return {
    afflict: { priority: 'background', layers: layers.afflict },
    burst: { priority: 'background', layers: layers.burst },
    spell: { layers: layers.spell },
  };
}

/** Swarm: wings, slightly out of tune with each other. */
function buzz(hz: number, volume: number, seconds: number): Layer[] {
  const wing = { lowpassHz: 2600, volume, attackSeconds: seconds / 4, seconds, body: 0.8 };
  return [sweep('saw', [hz, hz * 1.25], wing), { ...wing, wave: 'saw', hz: hz * 1.09, flutterHz: 47 }];
}

/** Haunted: sinking voices, which waver as they beat against each other. */
function wail(hz: number, volume: number, seconds: number): Layer[] {
  const voice = { volume, attackSeconds: seconds / 2, seconds, body: 0.7 };
  return [
    sweep('sine', [hz, hz * 0.7], voice),
    sweep('sine', [hz + 7, hz * 0.7 + 7], { ...voice, volume: volume / 2 }),
    sweep('sine', [hz * Math.SQRT2, hz], { ...voice, volume: volume / 2 }),
  ];
}

/** Crystallize: struck glass. */
function shards(pitchesHz: readonly number[], volume: number, seconds: number): Layer[] {
  return volley(pitchesHz, 0.045, (hz) => clang(hz, volume, seconds));
}

/** Null: a sound played backwards, which swells and is swallowed. */
function implosion(hz: number, volume: number, seconds: number): Layer[] {
  const swell = { attackSeconds: seconds, seconds: 0.02 };
  return [
    sweep('square', [hz, hz / 4], { ...swell, lowpassHz: 700, volume }),
    rumble(600, { ...swell, volume: volume / 2 }),
    sweep('sine', [90, 420], { volume, seconds: 0.07, body: 0.7, delaySeconds: seconds + 0.03 }),
  ];
}

/** Starfall: a high whistle on its way down. */
function meteor(hz: number, volume: number, seconds: number): Layer[] {
  return [
    sweep('triangle', [hz, hz / 3], { volume, attackSeconds: 0.01, seconds, body: 0.9 }),
    hiss(6500, { volume: volume / 3, seconds, flutterHz: 28 }),
  ];
}

/** Rust: a dry ratchet, dragged over sheet metal. */
function scrape(hz: number, volume: number, seconds: number): Layer[] {
  const drag = { seconds, body: 0.8, flutterHz: 31 };
  return [
    sweep('square', [hz, hz / 2], { ...drag, grit: 6, lowpassHz: 3200, volume }),
    { ...drag, wave: 'saw', hz: hz * 1.47, grit: 1, lowpassHz: 2400, volume: volume * 0.6 },
  ];
}

/** Tectonic: rock that cracks and settles. */
function quake(hz: number, volume: number, seconds: number): Layer[] {
  return [
    ...knock(hz, volume * 0.7, seconds / 2),
    rumble(hz * 3.5, { volume, seconds, body: 0.7, flutterHz: 11 }),
  ];
}

/** A counter's clicks are uneven: these are their times, as shares of the whole. */
const CLICK_TIMES = [0, 0.17, 0.24, 0.5, 0.66, 0.72, 0.95, 0.08, 0.36, 0.42, 0.58, 0.83];

/** Radiation: a Geiger counter over a steady hum. */
function geiger(clicks: number, volume: number, seconds: number): Layer[] {
  return [
    ...CLICK_TIMES.slice(0, clicks).map((share) =>
      hiss(1800, { volume, seconds: 0.007, delaySeconds: share * seconds }),
    ),
    {
      wave: 'square',
      hz: 120,
      lowpassHz: 650,
      volume: volume * 0.4,
      attackSeconds: 0.02,
      seconds,
      body: 0.8,
    },
  ];
}

/** Each element has one texture of its own, heard small, sharp and large. */
export const elementSounds: Record<Element, ElementSounds> = {
  swarm: element({
    afflict: buzz(250, 0.22, 0.14),
    burst: [...buzz(330, 0.24, 0.18), ...volley([1900, 2300, 1700], 0.04, (hz) => clang(hz, 0.08, 0.02))],
    spell: volley([165, 220, 290], 0.12, (hz) => buzz(hz, 0.26, 0.45)),
  }),
  haunted: element({
    afflict: wail(700, 0.1, 0.2),
    burst: [...knock(140, 0.4, 0.16), ...wail(940, 0.17, 0.3)],
    spell: [
      ...volley([470, 790], 0.18, (hz) => wail(hz, 0.17, 0.5)),
      rumble(1000, { volume: 0.2, attackSeconds: 0.3, seconds: 0.5 }),
    ],
  }),
  crystallize: element({
    afflict: shards([2350, 3130], 0.14, 0.11),
    burst: [hiss(4500, { volume: 0.18, seconds: 0.09 }), ...shards([3130, 2090, 2790, 1760], 0.18, 0.17)],
    spell: [...knock(260, 0.35, 0.12), ...shards([880, 1175, 1570, 1760, 2350, 3130], 0.2, 0.45)],
  }),
  null: element({
    afflict: implosion(360, 0.2, 0.1),
    burst: implosion(480, 0.36, 0.16),
    spell: [
      ...implosion(640, 0.45, 0.32),
      sweep('triangle', [110, 45], { volume: 0.4, seconds: 0.45, delaySeconds: 0.35 }),
    ],
  }),
  starfall: element({
    afflict: meteor(3000, 0.15, 0.12),
    burst: [
      ...meteor(2700, 0.22, 0.13),
      ...after(0.11, [...knock(210, 0.5, 0.17), ...clang(1320, 0.12, 0.22)]),
    ],
    spell: volley([2400, 3200, 2000], 0.15, (hz) => [
      ...meteor(hz, 0.26, 0.24),
      ...after(0.22, knock(hz / 14, 0.45, 0.22)),
    ]),
  }),
  rust: element({
    afflict: scrape(520, 0.2, 0.14),
    burst: [...scrape(420, 0.3, 0.2), ...clang(370, 0.26, 0.2)],
    spell: [
      ...volley([560, 340], 0.2, (hz) => scrape(hz, 0.4, 0.4)),
      ...clang(245, 0.3, 0.5),
      ...after(0.2, clang(208, 0.3, 0.5)),
    ],
  }),
  tectonic: element({
    afflict: quake(130, 0.3, 0.22),
    burst: [...quake(115, 0.42, 0.36), rumble(2200, { volume: 0.2, seconds: 0.03 })],
    spell: [
      ...volley([150, 115, 90], 0.14, (hz) => quake(hz, 0.46, 0.6)),
      rumble(2200, { volume: 0.25, seconds: 0.06 }),
    ],
  }),
  radiation: element({
    afflict: geiger(5, 0.26, 0.2),
    burst: [
      ...geiger(8, 0.36, 0.28),
      sweep('sine', [1050, 1100], { volume: 0.1, seconds: 0.25, flutterHz: 24 }),
    ],
    spell: [
      ...geiger(12, 0.5, 0.7),
      ...[520, 533].map((hz) =>
        sweep('triangle', [hz, hz * 2], { volume: 0.2, attackSeconds: 0.2, seconds: 0.5, body: 0.8 }),
      ),
    ],
  }),
};

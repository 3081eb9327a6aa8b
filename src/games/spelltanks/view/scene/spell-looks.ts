// What a shot wears for each spell on it, so that a gun can be read from its fire. Spells that change its path,
// its size or its number need nothing more.

import { type Motes, motes } from '../../../../stage/arena/looks.ts';
import { CREAM, GOLD, HEALING, PLAYER_SHOT } from '../../../../stage/colours.ts';
import { MANA } from '../palette.ts';
import { FIRE, FROST, HEX, LIGHTNING, VENOM } from './looks.ts';

export interface Mark {
  /** The colour of its trail. */
  trail?: string;
  /** Something small that circles it or falls from it. */
  motes?: Motes;
  /** Something on its nose. */
  tip?: { sprite: string; colour: string };
  /** A glow, this many times its own size. */
  halo?: { colour: string; size: number };
  /** The reach of its field. With no radius it hugs the shot. It spreads `swell` times a second. */
  field?: {
    sprite: string;
    radius: number;
    alpha: number;
    colour?: string;
    turnsPerSecond?: number;
    swell?: number;
  };
}

export const PINK = '#ff9ad0';

const power: Mark = { halo: { colour: GOLD, size: 2.6 } };
const fuse: Mark = { motes: motes('twinkle', 'rise', 2, 0.11, FIRE), halo: { colour: FIRE, size: 2.6 } };
const sparking: Mark = { trail: LIGHTNING, motes: motes('zap', 'whirl', 2, 0.13, LIGHTNING) };
const cracked: Mark = { motes: motes('chip', 'orbit', 3, 0.05, CREAM) };
const pointed = (colour: string): Mark => ({ tip: { sprite: 'arrowhead', colour } });

/** By the name of a spell's icon, or of a projectile's look. */
export const MARKS: Readonly<Record<string, Mark>> = {
  sharpen: { tip: { sprite: 'twinkle', colour: CREAM } },
  amplify: power,
  patience: power,
  'point-blank': power,
  'wild-shot': { ...power, trail: PINK },
  recoil: { ...power, motes: motes('puff', 'fall', 2, 0.08, CREAM) },
  heavy: { halo: { colour: '#5a4f8a', size: 2.8 } },
  wallop: { tip: { sprite: 'impact', colour: GOLD } },
  snowball: { trail: CREAM, motes: motes('snowflake', 'fall', 1, 0.08) },
  pounce: pointed(HEALING),
  pierce: pointed(CREAM),
  finisher: { ...pointed(HEX), trail: HEX },
  bounce: { field: { sprite: 'ring', radius: 0, alpha: 0.8, colour: PINK } },
  chain: { trail: GOLD, motes: motes('ring', 'orbit', 2, 0.06, GOLD) },
  stick: { tip: { sprite: 'drop', colour: PINK } },
  grind: { motes: motes('spark', 'whirl', 3, 0.14, CREAM) },
  split: cracked,
  fork: cracked,
  shatter: cracked,
  explode: fuse,
  popcorn: { motes: motes('puff', 'orbit', 2, 0.07, CREAM) },
  volatile: { ...fuse, halo: { colour: FIRE, size: 4.5 }, trail: FIRE },
  meteor: { motes: motes('meteor', 'circle', 1, 0.13) },
  arc: sparking,
  static: sparking,
  storm: sparking,
  ignite: { trail: FIRE, motes: motes('fire', 'rise', 2, 0.12) },
  'fire-trail': { trail: FIRE },
  rocket: { motes: motes('puff', 'rise', 2, 0.08, CREAM) },
  venom: { trail: VENOM, motes: motes('drop', 'fall', 2, 0.08, VENOM) },
  acid: { trail: VENOM, motes: motes('bubble', 'rise', 2, 0.08, VENOM) },
  hex: { trail: HEX, motes: motes('rune', 'circle', 1, 0.12, HEX) },
  leech: { trail: HEALING, motes: motes('health-orb', 'circle', 1, 0.08) },
  siphon: { trail: MANA, motes: motes('mana', 'circle', 1, 0.09) },
  'blood-price': { trail: PINK, motes: motes('drop', 'fall', 2, 0.08, PINK) },
  bulwark: { motes: motes('chip', 'circle', 2, 0.07, PLAYER_SHOT) },
  pull: { field: { sprite: 'vortex', radius: 90, alpha: 0.35, turnsPerSecond: -0.8 } },
  'black-hole': { field: { sprite: 'vortex', radius: 120, alpha: 0.75, turnsPerSecond: -0.5 } },
  shield: { field: { sprite: 'bubble', radius: 70, alpha: 0.6, colour: PLAYER_SHOT } },
  freeze: {
    trail: FROST,
    motes: motes('snowflake', 'circle', 2, 0.1),
    field: { sprite: 'dashes', radius: 76, alpha: 0.7, colour: FROST, turnsPerSecond: 0.2 },
  },
  repel: { field: { sprite: 'hoop', radius: 96, alpha: 0.8, colour: CREAM, swell: 2.5 } },
};

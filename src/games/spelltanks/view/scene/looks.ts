import { type Looks, motes, type ShotLook, type StrikeLook } from '../../../../stage/arena/looks.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { ARMOUR, CREAM, DANGER, GOLD, PLAYER_SHOT, UNTINTED } from '../../../../stage/colours.ts';
import { sounds } from '../sounds/sounds.ts';

export const FIRE = '#ffa02b';
export const FROST = '#bfeaff';
export const VENOM = '#a6e63c';
export const HEX = '#c58bff';
export const LIGHTNING = '#fff27a';
const SAND = '#e8c78a';

const statuses: Looks['statuses'] = {
  plain: { colour: CREAM, motes: motes('twinkle', 'orbit', 2, 0.1) },
  burn: {
    colour: FIRE,
    glyph: 'glyph-burn',
    motes: motes('fire', 'rise', 3, 0.2),
    tint: '#ffd2a8',
    sound: sounds.ignite,
  },
  venom: {
    colour: VENOM,
    glyph: 'glyph-venom',
    motes: motes('drop', 'fall', 3, 0.13, VENOM),
    tint: '#d4f5a8',
    sound: sounds.venom,
  },
  hex: { colour: HEX, glyph: 'glyph-hex', motes: motes('rune', 'circle', 3, 0.16, HEX), sound: sounds.hex },
  chill: { colour: FROST, glyph: 'glyph-chill', motes: motes('snowflake', 'fall', 3, 0.12), tint: '#c4e2ff' },
  frozen: { colour: FROST, motes: motes('icicle', 'circle', 6, 0.22), tint: '#8fd0ff', sound: sounds.freeze },
  hardened: {
    colour: ARMOUR,
    glyph: 'glyph-shield',
    tint: '#b4bfdf',
    sound: arenaSounds.blocked,
  },
};

const zones: Looks['zones'] = {
  plain: { colour: PLAYER_SHOT },
  embers: { colour: FIRE, disc: 'embers', bare: true, motes: motes('fire', 'rise', 2, 0.24) },
  acid: {
    colour: VENOM,
    disc: 'acid',
    glyph: 'glyph-venom',
    motes: motes('bubble', 'rise', 3, 0.1, VENOM),
    sound: sounds.venom,
  },
  crystal: { colour: PLAYER_SHOT, standing: { sprite: 'bulwark' }, sound: sounds.bulwark },
  quicksand: {
    colour: SAND,
    disc: 'quicksand',
    turnsPerSecond: 0.18,
    motes: motes('chip', 'inward', 4, 0.06, SAND),
  },
  icicles: { colour: FROST, bare: true, decal: { sprite: 'ice-crack', scale: 0.8 } },
  vent: {
    colour: FIRE,
    bare: true,
    decal: { sprite: 'vent', scale: 0.42 },
    motes: motes('spark', 'rise', 3, 0.08, FIRE),
  },
};

/** Shots are drawn a little larger than they hit. */
function shot(name: string, colour: string, more: Partial<ShotLook> = {}): ShotLook {
  return {
    sprite: `shot-${name}`,
    drawnRadius: 30,
    colour,
    tracesTurns: true,
    hostileOutline: true,
    ...more,
  };
}

const shots: Looks['shots'] = {
  plain: shot('bolt', PLAYER_SHOT),
  blank: shot('cannonball', CREAM, { hostileOutline: false }),
  bolt: shot('bolt', PLAYER_SHOT),
  spark: shot('spark', LIGHTNING, { drawnRadius: 24 }),
  seeker: shot('seeker', '#7dff9a'),
  serpent: shot('serpent', '#35e0c0'),
  crescent: shot('crescent', '#d9b8ff', { drawnRadius: 38 }),
  'black-hole': shot('black-hole', '#9a6bff', { drawnRadius: 52, turnsPerSecond: -0.6, tracesTurns: false }),
  cannonball: shot('cannonball', '#aab4d8', { drawnRadius: 36 }),
  lance: shot('lance', '#8fe4ff', { drawnRadius: 17 }),
  buckshot: shot('buckshot', '#ffd9a0', { drawnRadius: 28 }),
  mine: shot('mine', '#ffd23f', { drawnRadius: 38, turnsPerSecond: 0.2 }),
  rocket: shot('rocket', '#ffa14a', { drawnRadius: 28 }),
  pinball: shot('pinball', '#ff9ff0', { drawnRadius: 34, turnsPerSecond: 2 }),
  comet: shot('comet', '#8fc4ff', { drawnRadius: 34 }),
  sawblade: shot('sawblade', '#dfe6f5', { drawnRadius: 42, turnsPerSecond: 3 }),
  chakram: shot('chakram', GOLD, { drawnRadius: 40, turnsPerSecond: 3 }),
  flame: shot('flame', '#ffae2b', { drawnRadius: 38 }),
  bubble: shot('bubble', '#a8f0ff', { drawnRadius: 42, turnsPerSecond: 0.15, tracesTurns: false }),
  storm: shot('storm', '#c8b0ff', { drawnRadius: 36, turnsPerSecond: 1.7 }),
  icicle: shot('icicle', FROST, { drawnRadius: 24 }),
};

const flames: StrikeLook['debris'] = { sprite: 'spark', scale: 0.2, tints: [FIRE, GOLD, CREAM], aimed: true };
const rubble: StrikeLook['debris'] = { sprite: 'chip', scale: 0.14, tints: ['#8a6f66', FIRE], fall: 26 };

const strikes: Looks['strikes'] = {
  plain: { colour: PLAYER_SHOT, debris: flames, sound: sounds.blast },
  blast: { colour: FIRE, debris: flames, sound: sounds.blast, shake: 2 },
  popcorn: {
    colour: GOLD,
    debris: { sprite: 'puff', scale: 0.2, tints: [CREAM, '#ffe9a0'], fall: 20 },
    sound: sounds.blast,
    shake: 4,
  },
  meteor: {
    colour: FIRE,
    missile: { sprite: 'meteor', scale: 0.4, path: 'falls' },
    debris: rubble,
    sound: sounds.meteor,
    shake: 4,
  },
  volatile: { colour: FIRE, debris: rubble, sound: sounds.bigBlast, shake: 7 },
  backlash: { colour: DANGER },
  icicle: {
    colour: FROST,
    missile: { sprite: 'icicle', scale: 0.45, path: 'falls' },
    debris: { sprite: 'chip', scale: 0.13, tints: [FROST, CREAM] },
    sound: sounds.icicle,
  },
  vent: {
    colour: FIRE,
    debris: { sprite: 'fire', scale: 0.3, tints: [UNTINTED], fall: -30 },
    sound: sounds.vent,
  },
};

/** Strikes that are seen as a ball of fire. */
export const FIERY: ReadonlySet<string> = new Set(['blast', 'popcorn', 'meteor', 'volatile']);

export const LOOKS: Omit<Looks, 'gore'> = {
  statuses,
  zones,
  shots,
  strikes,
  pickups: { coin: 'cell', energy: 'mana', health: 'health-orb' },
  notableDamage: 6,
  tagColours: new Map(
    Object.entries({ burn: FIRE, embers: FIRE, venom: VENOM, acid: VENOM, zap: LIGHTNING, finisher: HEX }),
  ),
  sprites: { burrowing: 'wreck', shield: 'guard-shield', armour: 'plating' },
};

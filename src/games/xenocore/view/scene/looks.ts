import { debris, type Looks, motes, type StrikeLook } from '../../../../stage/arena/looks.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { ARMOUR, CREAM, DANGER, GOLD, light, PLAYER_SHOT } from '../../../../stage/colours.ts';
import { elementSounds } from '../sounds.ts';
import { ELEMENT_COLOURS as COLOURS, type ElementLook, GORE } from './palette.ts';

const EMBER = '#ff9a2e';
const AMBER = '#ffb524';

/** An element's colour, glyph and the sound of its taking hold. */
function marked(element: ElementLook) {
  return { colour: COLOURS[element], glyph: `element-${element}`, sound: elementSounds[element].afflict };
}

function bursting(element: ElementLook, pieces: NonNullable<StrikeLook['debris']>): StrikeLook {
  return { colour: COLOURS[element], debris: pieces, sound: elementSounds[element].burst };
}

const statuses: Looks['statuses'] = {
  plain: { colour: CREAM, motes: motes('twinkle', 'orbit', 2, 0.1) },
  swarm: { ...marked('swarm'), motes: motes('bug', 'orbit', 5, 0.17) },
  haunted: { ...marked('haunted'), motes: motes('wisp', 'rise', 3, 0.2), tint: '#c4f0ee' },
  crystallize: { ...marked('crystallize'), motes: motes('shard', 'orbit', 3, 0.22), tint: '#c9e6ff' },
  starfall: { ...marked('starfall'), motes: motes('shooting-star', 'fall', 3, 0.15) },
  rust: { ...marked('rust'), motes: motes('flake', 'fall', 4, 0.14), tint: '#f0c0a0' },
  'swarm-mark': { colour: COLOURS.swarm, motes: motes('chip', 'fall', 2, 0.07, COLOURS.swarm) },
  'rust-mark': { colour: COLOURS.rust, motes: motes('spark', 'fall', 3, 0.12, COLOURS.rust) },
  wraith: { ...marked('haunted'), motes: motes('wisp', 'rise', 2, 0.16), tint: COLOURS.haunted, alpha: 0.6 },
  hardened: {
    colour: ARMOUR,
    glyph: 'armour',
    motes: motes('armour', 'circle', 7, 0.3),
    tint: '#9fb0d8',
    sound: arenaSounds.blocked,
  },
  slow: { colour: COLOURS.null, glyph: 'element-null', tint: '#c3b0ff' },
  blessed: { ...marked('starfall'), motes: motes('twinkle', 'rise', 4, 0.14, GOLD) },
  amber: {
    ...marked('crystallize'),
    colour: AMBER,
    motes: motes('chip', 'orbit', 5, 0.14, AMBER),
    tint: AMBER,
  },
  mutant: {
    colour: COLOURS.radiation,
    glyph: 'element-swarm',
    motes: motes('bug', 'orbit', 2, 0.22, COLOURS.radiation),
  },
  decay: {
    colour: COLOURS.rust,
    glyph: 'element-radiation',
    motes: motes('puff', 'rise', 3, 0.12, '#8fb85a'),
  },
};

const zones: Looks['zones'] = {
  plain: { colour: PLAYER_SHOT, disc: 'eddy', turnsPerSecond: 0.3 },
  null: {
    ...marked('null'),
    disc: 'vortex',
    turnsPerSecond: 0.45,
    motes: motes('twinkle', 'inward', 5, 0.11),
  },
  tectonic: { ...marked('tectonic'), disc: 'plates' },
  radiation: { ...marked('radiation'), disc: 'fallout', turnsPerSecond: 0.08, ripples: true },
  geode: { ...marked('crystallize'), standing: { sprite: 'geode' } },
  spin: {
    colour: PLAYER_SHOT,
    disc: 'whirl',
    turnsPerSecond: 3.2,
    bare: true,
    motes: motes('boomerang', 'whirl', 3, 0.3),
  },
  wake: { colour: PLAYER_SHOT, disc: 'eddy', turnsPerSecond: 1.2, bare: true },
  pitch: { colour: EMBER, disc: 'pitch', motes: motes('spark', 'rise', 3, 0.1, EMBER) },
  magma: {
    colour: EMBER,
    decal: { sprite: 'fissure', scale: 0.42 },
    motes: motes('spark', 'rise', 2, 0.1, EMBER),
  },
  vent: {
    colour: DANGER,
    bare: true,
    standing: { sprite: 'vent', scale: 0.45 },
    motes: motes('puff', 'rise', 2, 0.1, '#ff9ad0'),
  },
  pylon: { colour: DANGER, bare: true, standing: { sprite: 'pylon', scale: 0.5 } },
};

const shots: Looks['shots'] = {
  plain: { sprite: 'dart', drawnRadius: 48, colour: PLAYER_SHOT },
  boomerang: { sprite: 'boomerang', drawnRadius: 42, colour: PLAYER_SHOT, turnsPerSecond: 4.5, ribbon: true },
  swarm: { sprite: 'bug', drawnRadius: 36, colour: COLOURS.swarm },
  haunted: { sprite: 'wisp', drawnRadius: 36, colour: COLOURS.haunted },
  crystallize: { sprite: 'shard', drawnRadius: 26, colour: COLOURS.crystallize },
  null: { sprite: 'dart', drawnRadius: 44, colour: light(COLOURS.null) },
  starfall: { sprite: 'shooting-star', drawnRadius: 44, colour: COLOURS.starfall, turnsPerSecond: 2 },
  rust: { sprite: 'element-rust', drawnRadius: 52, colour: COLOURS.rust, turnsPerSecond: 3 },
};

const hostile = { colour: DANGER, sound: arenaSounds.enemyStrike };
const rubble = { ...debris('boulder', 0.17), fall: 26 };

const strikes: Looks['strikes'] = {
  plain: { colour: PLAYER_SHOT, debris: debris('spark', 0.2, PLAYER_SHOT, CREAM), sound: arenaSounds.blast },
  haunted: bursting('haunted', { ...debris('wisp', 0.18), fall: -40 }),
  crystallize: bursting('crystallize', debris('shard', 0.25)),
  null: bursting('null', debris('twinkle', 0.2, COLOURS.null, CREAM)),
  rust: bursting('rust', debris('flake', 0.2)),
  tectonic: { ...bursting('tectonic', rubble), shake: 3 },
  radiation: bursting('radiation', debris('twinkle', 0.18, COLOURS.radiation, CREAM)),
  starfall: {
    ...bursting('starfall', debris('twinkle', 0.2, GOLD, CREAM)),
    missile: { sprite: 'shooting-star', scale: 0.34, path: 'falls' },
  },
  nova: {
    ...bursting('starfall', debris('shooting-star', 0.26)),
    missile: { sprite: 'shooting-star', scale: 0.8, path: 'falls' },
    shake: 7,
  },
  claw: { ...hostile, debris: debris('spark', 0.22, DANGER, CREAM) },
  slam: { ...hostile, debris: debris('puff', 0.2, '#d9d2f0'), shake: 2 },
  beam: { ...hostile, debris: debris('twinkle', 0.16, DANGER, CREAM), sound: arenaSounds.beam },
  spores: { ...hostile, debris: debris('puff', 0.3, '#ff9ad0', '#c86bd8') },
  lob: {
    colour: EMBER,
    debris: debris('chip', 0.14, EMBER, DANGER),
    sound: arenaSounds.blast,
    missile: { sprite: 'glob', scale: 0.26, path: 'lobbed' },
  },
  eruption: { colour: EMBER, debris: rubble, sound: arenaSounds.blast, shake: 8 },
  fissure: { colour: EMBER, debris: rubble, sound: arenaSounds.blast, shake: 5 },
};

export const LOOKS: Looks = {
  statuses,
  zones,
  shots,
  strikes,
  pickups: { coin: 'gem', energy: 'energy', health: 'health-orb' },
  notableDamage: 15,
  tagColours: new Map([
    ...Object.entries({ ...COLOURS, null: light(COLOURS.null) }),
    ...Object.entries({ shard: COLOURS.crystallize, geode: COLOURS.crystallize, void: light(COLOURS.null) }),
    ...Object.entries({
      ghost: COLOURS.haunted,
      wisp: COLOURS.haunted,
      tetanus: COLOURS.rust,
      quake: COLOURS.tectonic,
    }),
  ]),
  sprites: { burrowing: 'mound', shield: 'bulwark-shield', armour: 'armour' },
  gore: GORE,
};

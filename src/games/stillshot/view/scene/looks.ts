import { debris, type Looks, motes, type ShotLook, type StrikeLook } from '../../../../stage/arena/looks.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { CREAM, DANGER, GOLD, light, PLAYER_SHOT } from '../../../../stage/colours.ts';
import { ELEMENT_COLOURS as COLOURS, type Element } from '../palette.ts';
import { elementSounds, fightSounds } from '../sounds/fight.ts';

const EARTH = '#a9805e';
const STEEL = '#dfe6ff';
const MARK = '#c08bff';

function marked(element: Element) {
  return { colour: COLOURS[element], glyph: `element-${element}` };
}

const statuses: Looks['statuses'] = {
  plain: { colour: PLAYER_SHOT, motes: motes('twinkle', 'orbit', 2, 0.1, PLAYER_SHOT) },
  fire: {
    ...marked('fire'),
    tint: '#ffd2a8',
    motes: motes('flame', 'rise', 3, 0.17),
    sound: elementSounds.fire,
  },
  ice: {
    ...marked('ice'),
    tint: '#a8e0ff',
    motes: motes('snowflake', 'fall', 2, 0.11),
    sound: elementSounds.ice,
  },
  frozen: {
    ...marked('ice'),
    tint: '#62b8ff',
    motes: motes('icicle', 'circle', 4, 0.2),
    sound: elementSounds.ice,
  },
  poison: {
    ...marked('poison'),
    tint: '#d2f5a0',
    motes: motes('bubble', 'rise', 3, 0.11),
    sound: elementSounds.poison,
  },
  haste: { colour: GOLD, glyph: 'element-haste', motes: motes('spark', 'whirl', 2, 0.12, GOLD) },
  focus: { colour: PLAYER_SHOT, glyph: 'arrow', motes: motes('twinkle', 'inward', 3, 0.1, PLAYER_SHOT) },
  poise: { colour: GOLD, glyph: 'twinkle', motes: motes('twinkle', 'rise', 3, 0.12, GOLD) },
  mark: { colour: MARK, glyph: 'reticle', tint: '#e6ccff' },
  veil: { colour: MARK, glyph: 'leaf', alpha: 0.4, motes: motes('leaf', 'whirl', 4, 0.14) },
};

const zones: Looks['zones'] = {
  plain: { colour: PLAYER_SHOT, ripples: true },
  miasma: { ...marked('poison'), ripples: true, motes: motes('puff', 'rise', 5, 0.22, COLOURS.poison) },
  embers: { colour: COLOURS.fire, bare: true, decal: { sprite: 'flame', scale: 0.3 } },
  puddle: {
    ...marked('poison'),
    decal: { sprite: 'venom-glob', scale: 0.34 },
    motes: motes('bubble', 'rise', 3, 0.12),
  },
  slag: {
    ...marked('fire'),
    decal: { sprite: 'boulder', scale: 0.36 },
    motes: motes('flame', 'rise', 4, 0.2),
  },
  spikes: { colour: DANGER, bare: true, decal: { sprite: 'spikes', scale: 0.45 } },
};

function flying(sprite: string, drawnRadius: number, colour = PLAYER_SHOT): ShotLook {
  return { sprite, drawnRadius, colour };
}

const shots: Looks['shots'] = {
  plain: flying('dart', 48),
  arrow: flying('arrow', 23),
  bolt: flying('bolt', 22),
  comet: { ...flying('comet', 34, light(MARK)), tracesTurns: true },
  rune: flying('rune', 27),
  axe: { ...flying('axe', 38), turnsPerSecond: 4, tracesTurns: true },
  javelin: flying('javelin', 21),
  feather: flying('feather', 30),
  shard: flying('shard', 32),
  ember: flying('ember', 32, COLOURS.fire),
  snowflake: { ...flying('snowflake', 42, COLOURS.ice), turnsPerSecond: 1.5 },
  blade: flying('blade', 40, STEEL),
  'blade-fire': flying('blade-fire', 40, COLOURS.fire),
  'blade-ice': flying('blade-ice', 40, COLOURS.ice),
  'blade-venom': flying('blade-venom', 40, COLOURS.poison),
  'blade-storm': flying('blade-storm', 40, COLOURS.lightning),
  buckler: { ...flying('buckler', 56, GOLD), turnsPerSecond: 0.3 },
  fire: { ...flying('flame', 40, COLOURS.fire), hostileOutline: true },
  ice: { ...flying('snowflake', 42, COLOURS.ice), hostileOutline: true, turnsPerSecond: 1 },
};

function bursting(element: Element, sprite: string, scale: number): StrikeLook {
  return { colour: COLOURS[element], debris: debris(sprite, scale), sound: elementSounds[element] };
}

function missile(sprite: string, scale: number, path: 'falls' | 'lobbed') {
  return { missile: { sprite, scale, path } };
}

const rubble = {
  colour: EARTH,
  debris: { ...debris('boulder', 0.14), fall: 26 },
  sound: fightSounds.slam,
  shake: 4,
};

const strikes: Looks['strikes'] = {
  plain: { colour: PLAYER_SHOT, debris: debris('spark', 0.2, PLAYER_SHOT, CREAM), sound: fightSounds.blast },
  blast: { colour: GOLD, debris: debris('puff', 0.2, GOLD, CREAM), sound: fightSounds.blast },
  beam: { colour: PLAYER_SHOT },
  repulse: {
    colour: PLAYER_SHOT,
    debris: debris('twinkle', 0.16, PLAYER_SHOT, CREAM),
    sound: arenaSounds.shotBroken,
  },
  steam: { colour: CREAM, debris: { ...debris('puff', 0.32, CREAM), fall: -40 }, sound: elementSounds.fire },
  bite: { colour: CREAM, debris: debris('spark', 0.18, CREAM), sound: arenaSounds.enemyStrike },
  fire: bursting('fire', 'flame', 0.22),
  ice: bursting('ice', 'snowflake', 0.16),
  lightning: { ...bursting('lightning', 'spark', 0.24), ...missile('element-lightning', 0.5, 'falls') },
  meteor: { ...bursting('fire', 'flame', 0.24), ...missile('meteor', 0.55, 'falls'), shake: 3 },
  icicle: { ...bursting('ice', 'shard', 0.2), ...missile('icicle', 0.5, 'falls') },
  venom: { ...bursting('poison', 'bubble', 0.16), ...missile('venom-glob', 0.28, 'lobbed') },
  glob: {
    colour: MARK,
    debris: debris('chip', 0.16, MARK),
    sound: fightSounds.splat,
    ...missile('glob', 0.28, 'lobbed'),
  },
  acorn: { ...rubble, debris: debris('leaf', 0.18), shake: 2, ...missile('acorn', 0.4, 'falls') },
  boulder: { ...rubble, ...missile('boulder', 0.45, 'lobbed') },
  roots: { ...rubble, debris: debris('leaf', 0.22) },
  earth: rubble,
  slam: { ...rubble, debris: debris('puff', 0.24, '#d9d2f0') },
};

const GORE = {
  ...{ slime: '#5fcf55', slimelet: '#5fcf55', 'slime-king': '#5fcf55', toadstool: '#f2703a', bat: '#8a55e0' },
  ...{ blobber: '#a455ee', boar: EARTH, hornet: GOLD, thornbud: '#3f9d4a', 'bog-toad': COLOURS.poison },
  ...{
    'skeleton-archer': CREAM,
    skull: CREAM,
    'bone-queen': CREAM,
    necromancer: MARK,
    'crypt-knight': STEEL,
  },
  ...{ 'frost-wisp': COLOURS.ice, 'frost-wyrm': COLOURS.ice, 'grave-mole': EARTH, 'old-oak': EARTH },
  ...{
    imp: COLOURS.fire,
    'cinder-golem': COLOURS.fire,
    'forge-titan': COLOURS.fire,
    'ash-dragon': COLOURS.fire,
  },
  ...{ 'storm-eye': COLOURS.lightning, kegling: EARTH },
};

/** A hit of this share of the weapon's is shown as a blow, and a lesser one as a tick. */
const NOTABLE_SHARE = 0.55;

/** Gear multiplies every figure, so what counts as a blow depends on the hero's attack. */
export function looksFor(attack: number): Looks {
  return {
    statuses,
    zones,
    shots,
    strikes,
    pickups: { coin: 'coin', energy: 'twinkle', health: 'heart' },
    notableDamage: attack * NOTABLE_SHARE,
    heavyDamage: Number.POSITIVE_INFINITY,
    tagColours: new Map([...Object.entries(COLOURS), ['thunder', COLOURS.lightning]]),
    sprites: { burrowing: 'mound', shield: 'knight-shield', armour: 'armour' },
    gore: GORE,
  };
}

import type { Point } from '../../../../../engine/arena/geometry.ts';

/** Its point is in the drawing's own units, from the foot. */
export interface Light extends Point {
  colour: string;
  radius: number;
  /** The fire that burns there, if there is one. */
  flame?: { picture: string; scale: number };
}

export interface PropKind {
  scale: number;
  /** It is drawn down from the top of its picture, and sways. */
  hangs?: true;
  /** It tells the player something, so it is not dimmed as mere scenery is. */
  isSign?: true;
  light?: Light;
}

/** From the top of a hanging prop's drawing to its foot. */
export const PROP_HEIGHT = 120;

const FIRE = '#ff8a2b';
const SIGN: PropKind = { scale: 0.68, isSign: true };

export const PROPS = {
  torch: {
    scale: 0.7,
    light: { x: 0, y: -66, colour: FIRE, radius: 190, flame: { picture: 'flame', scale: 0.62 } },
  },
  banner: { scale: 0.85, hangs: true },
  crate: { scale: 0.6 },
  barrel: { scale: 0.55 },
  'arrow-left': SIGN,
  'arrow-right': SIGN,
  'arrow-up': SIGN,
  'skull-sign': SIGN,
  chain: { scale: 0.65, hangs: true },
  lantern: { scale: 0.62, hangs: true, light: { x: 0, y: -32, colour: '#ffc86a', radius: 150 } },
  shield: { scale: 0.48 },
  sacks: { scale: 0.5 },
  urn: { scale: 0.48 },
  pump: { scale: 0.58 },
  reeds: { scale: 0.55 },
  weed: { scale: 0.7, hangs: true },
  toadstools: { scale: 0.48, light: { x: 0, y: -50, colour: '#6ad8ff', radius: 140 } },
  bucket: { scale: 0.42 },
  crystal: { scale: 0.6, light: { x: 0, y: -44, colour: '#c07bff', radius: 170 } },
  roots: { scale: 0.75, hangs: true },
  bones: { scale: 0.5 },
  gravestone: { scale: 0.52 },
  candles: {
    scale: 0.5,
    light: { x: -2, y: -76, colour: '#c8e65a', radius: 170, flame: { picture: 'flame-pale', scale: 0.34 } },
  },
  cobweb: { scale: 0.7, hangs: true },
  anvil: { scale: 0.5 },
  coal: { scale: 0.52 },
  cog: { scale: 0.5 },
  brazier: {
    scale: 0.55,
    light: { x: 0, y: -62, colour: FIRE, radius: 220, flame: { picture: 'flame', scale: 0.7 } },
  },
  bell: { scale: 0.55, hangs: true },
  flowerpot: { scale: 0.45 },
  rope: { scale: 0.46 },
  weathercock: { scale: 0.7 },
} satisfies Record<string, PropKind>;

export type PropName = keyof typeof PROPS;

export function isPropName(name: string): name is PropName {
  return Object.hasOwn(PROPS, name);
}

/** What a level's `props` may name. */
export function propKindOf(name: string): PropKind {
  return isPropName(name) ? PROPS[name] : { scale: 0.7 };
}

export const PROP_NAMES: readonly PropName[] = Object.keys(PROPS).filter(isPropName);

export interface PlacedProp {
  /** One of these, or a pack's picture. */
  name: string;
  foot: Point;
  /** Times its usual size. */
  size: number;
  turn: number;
  facing: 1 | -1;
  /** From its foot to the rock that holds it up, if it needs holding. */
  strut: Point | undefined;
}

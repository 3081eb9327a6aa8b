// How a game dresses the arena. Content names a look, and these tables say what that name means.

import type { PickupKind } from '../../engine/arena/events.ts';
import type { Sound } from '../../platform/audio/sound.ts';
import { UNTINTED } from '../colours.ts';
import type { Burst } from '../particles.ts';

/** Small things that keep moving about a body or inside a zone. */
export interface Motes {
  sprite: string;
  /** What circles stays upright, and what orbits faces the way it goes. */
  motion: 'circle' | 'orbit' | 'whirl' | 'rise' | 'fall' | 'inward';
  count: number;
  scale: number;
  tint?: string;
}

export function motes(
  sprite: string,
  motion: Motes['motion'],
  count: number,
  scale: number,
  tint = UNTINTED,
): Motes {
  return { sprite, motion, count, scale, tint };
}

export interface StatusLook {
  /** Shown beside the bearer's bar, so that colour is never the only cue. */
  glyph?: string;
  colour: string;
  motes?: Motes;
  /** How its bearer is drawn. */
  tint?: string;
  alpha?: number;
  sound?: Sound;
}

export interface ZoneLook {
  colour: string;
  glyph?: string;
  /** A picture that fills it, and how fast that turns. */
  disc?: string;
  turnsPerSecond?: number;
  /** A friendly zone has a dashed edge and a hostile one a hatched face, unless it is bare. */
  bare?: boolean;
  ripples?: boolean;
  /** Something that lies at its centre. */
  decal?: { sprite: string; scale: number };
  /** Something that stands at its centre. With no scale, it is as wide as the zone. */
  standing?: { sprite: string; scale?: number };
  motes?: Motes;
  sound?: Sound;
}

export interface ShotLook {
  sprite: string;
  /** The radius of what is drawn in the sprite's box, which is scaled to the shot's own. */
  drawnRadius: number;
  colour: string;
  /** With none, it points the way it flies. */
  turnsPerSecond?: number;
  /** It leaves a ribbon along its path, and not just a streak. */
  ribbon?: boolean;
  /** It leaves a slim ribbon when anything turns it, so that its path can be seen. */
  tracesTurns?: boolean;
  /** An enemy's, if it is large, has this outline round its orb. */
  hostileOutline?: boolean;
}

export interface StrikeLook {
  colour: string;
  /** What is seen on its way there: dropped from the sky, or thrown by its maker. */
  missile?: { sprite: string; scale: number; path: 'falls' | 'lobbed' };
  debris?: Pick<Burst, 'sprite' | 'tints' | 'scale' | 'fall' | 'aimed'>;
  shake?: number;
  sound?: Sound;
}

export function debris(sprite: string, scale: number, ...tints: string[]): NonNullable<StrikeLook['debris']> {
  return {
    sprite,
    scale,
    tints: tints.length > 0 ? tints : [UNTINTED],
    aimed: ['spark', 'shard'].includes(sprite),
  };
}

/** A name that a table lacks, as a pack's may be, gets the table's plain look. */
export type LookTable<Look> = Readonly<Record<string, Look>> & { plain: Look };

export function lookIn<Look>(table: LookTable<Look>, name: string): Look {
  return (Object.hasOwn(table, name) && table[name]) || table.plain;
}

export interface Looks {
  statuses: LookTable<StatusLook>;
  zones: LookTable<ZoneLook>;
  shots: LookTable<ShotLook>;
  strikes: LookTable<StrikeLook>;
  pickups: Record<PickupKind, string>;
  /** Damage that does not push, yet is this great, is still shown as a blow. */
  notableDamage: number;
  /** An enemy's shot that deals this much is marked as heavy, in a game whose figures are unusual. */
  heavyDamage?: number;
  /** The colour of the numbers for damage with each tag. */
  tagColours: ReadonlyMap<string, string>;
  /** For a creature under the floor, a guard's shield, and a plate of armour. */
  sprites: { burrowing: string; shield: string; armour: string };
  /** The colour of each sprite's chips and stain. */
  gore: Readonly<Record<string, string>>;
}

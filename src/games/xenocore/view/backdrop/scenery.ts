import type { Stream } from '../../../../engine/core/random.ts';
import type { Brush } from '../../../../stage/brush.ts';
import type { Point } from './shapes.ts';

/** A piece of wall: `foot` is the middle of its footprint, and its lit top is `height` above that. */
export interface WallPiece {
  foot: Point;
  height: number;
  colour: string;
}

export interface Prop {
  picture: string;
  /** The colour of the light it gives off. */
  glow?: string;
}

export interface PoolColours {
  /** The lip of ground round the pool. */
  rim: string;
  /** The far bank, seen going down. */
  bank: string;
  shallows: string;
  depths: string;
}

/** All that makes one region's rooms differ from another's. */
export interface Scenery {
  /** Props are tinted toward this, and it shows between the pieces of wall. */
  ambient: string;
  /** Multiplies whatever no light falls on. */
  gloom: string;
  /** The light over the middle of the room. */
  skylight: string;
  wall: string;
  kerb: string;
  hazardStain: string;
  pool: PoolColours;
  props: readonly Prop[];
  paintFloor(brush: Brush, stream: Stream): void;
  /** Over the floor of a boss's room, about the origin. */
  paintLair(brush: Brush, stream: Stream): void;
  paintWallPiece(brush: Brush, stream: Stream, piece: WallPiece): void;
  /** Decorates a spot on the rim of a pool. */
  paintShore(brush: Brush, stream: Stream, spot: Point): void;
  /** Decorates one tile of a pool. Whatever spills over the bank is clipped. */
  paintPoolTile(brush: Brush, stream: Stream, centre: Point): void;
}

import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Stream } from '../../../../engine/core/random.ts';
import type { Daylight } from '../../../../stage/backdrop/lighting.ts';
import type { PoolStyle } from '../../../../stage/backdrop/pools.ts';
import type { Prop } from '../../../../stage/backdrop/props.ts';
import type { Brush } from '../../../../stage/brush.ts';

/** A piece of wall: `foot` is the middle of its footprint, and its lit top is `height` above that. */
export interface WallPiece {
  foot: Point;
  height: number;
  colour: string;
}

/** All that makes one region's rooms differ from another's. */
export interface Scenery extends Daylight, PoolStyle {
  /** Props are tinted toward this, and it shows between the pieces of wall. */
  ambient: string;
  wall: string;
  kerb: string;
  hazardStain: string;
  props: readonly Prop[];
  paintFloor(brush: Brush, stream: Stream): void;
  /** Over the floor of a boss's room, about the origin. */
  paintLair(brush: Brush, stream: Stream): void;
  paintWallPiece(brush: Brush, stream: Stream, piece: WallPiece): void;
}

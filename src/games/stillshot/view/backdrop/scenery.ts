import type { Stream } from '../../../../engine/core/random.ts';
import type { Daylight } from '../../../../stage/backdrop/lighting.ts';
import type { PoolStyle } from '../../../../stage/backdrop/pools.ts';
import type { Prop } from '../../../../stage/backdrop/props.ts';
import type { Box, Brush } from '../../../../stage/brush.ts';
import type { FloorPlan } from './floor-plan.ts';

export type RoomUse = 'start' | 'fight' | 'angel' | 'boss';

type Painter = (brush: Brush, stream: Stream, plan: FloorPlan) => void;

/** All that makes one chapter's rooms differ from another's. */
export interface Scenery extends Daylight, PoolStyle {
  /** Props are tinted toward this. */
  ambient: string;
  /** The back wall's bricks. */
  wall: string;
  /** The dressed stone of the archway, the battlements and the gateposts. */
  trim: string;
  /** The disc under a shrine or a boss's emblem, and the lines set into it. */
  inlay: { stone: string; line: string };
  props: {
    /** Stands on both sides of the door. */
    doorside: Prop;
    /** One of these stands in both of the far corners. */
    corners: readonly Prop[];
    /** Faces the gate of a room that has no door. */
    monument: Prop;
    /** The rows of the outskirts. */
    tall: readonly Prop[];
    low: readonly Prop[];
  };
  /** The floor and the outskirts. Whatever spills over is hidden by the walls. */
  paintGround: Painter;
  /** What is seen over the back wall. */
  paintSkyline: Painter;
  /** What hangs or grows on the back wall. */
  dressWall: Painter;
  /** A stretch of the side or near boundary. It must not reach onto the floor. */
  paintBoundary(brush: Brush, stream: Stream, stretch: Box): void;
  /** The device on the floor of a boss's room, about the origin. */
  paintEmblem(brush: Brush, stream: Stream): void;
}

import type { Stream } from '../../../../engine/core/random.ts';
import type { Block } from '../../../../stage/backdrop/blocks.ts';
import type { Daylight } from '../../../../stage/backdrop/lighting.ts';
import type { PoolStyle } from '../../../../stage/backdrop/pools.ts';
import type { Prop } from '../../../../stage/backdrop/props.ts';
import type { Brush } from '../../../../stage/brush.ts';

export type BlockPainter = (brush: Brush, stream: Stream, block: Block) => void;

/** All that makes one place's rooms differ from another's. */
export interface Scenery extends Daylight, PoolStyle {
  /** Props are tinted toward this, and it shows between the blocks of the walls. */
  ambient: string;
  hazardStain: string;
  /** The colour of the light that its pools give off. */
  poolGlow?: string;
  doorway: { post: string; step: string; gem: string };
  props: readonly Prop[];
  /** Whatever spills beyond the floor is hidden by the walls. */
  paintFloor(brush: Brush, stream: Stream): void;
  /** Over the floor of a boss's room, about the origin. */
  paintLair?(brush: Brush, stream: Stream): void;
  /** A wide bay of the north wall, the only wall whose face is seen. */
  paintBay: BlockPainter;
  paintWall: BlockPainter;
  paintCover: BlockPainter;
}

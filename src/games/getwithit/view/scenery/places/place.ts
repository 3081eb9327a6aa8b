import type { Point } from '../../../../../engine/arena/geometry.ts';
import type { Strand } from '../backdrop/air.ts';
import type { LayerPlan } from '../backdrop/layer.ts';
import type { PropName } from '../props/catalogue.ts';
import type { Dressing } from '../props/dressing.ts';
import type { Stonework } from '../rock/trim.ts';

/** Everything but colour that makes one scenery differ from another. */
export interface Place {
  /** From the back. The first is opaque. */
  layers: readonly LayerPlan[];
  /** The props that are painted into its layers. */
  stamps: readonly PropName[];
  stonework: Stonework;
  dressing: Dressing;
  /** What hangs in the foreground. */
  strand: Strand;
  /** What carries the motes, in units a second. */
  wind: Point;
}

export const WALL_PARALLAX = 0.6;
export const DISTANCE_PARALLAX = 0.25;

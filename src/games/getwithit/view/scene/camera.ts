import { distance, type Point } from '../../../../engine/arena/geometry.ts';
import { lerp } from '../../../../engine/core/maths.ts';
import { METRE, VIEW } from '../scenery/units.ts';

/** The hammer aims from where the knight is on the screen, so the camera keeps close, and never looks ahead. */
const LAG_MS = { across: 70, down: 110 };
/** Where he is kept: a little low, since the way is more often up. */
const HOME = { x: VIEW.width / 2, y: VIEW.height * 0.57 };
/** Further than this is a cut, and not a move. */
const CUT_METRES = 8;

export class Camera {
  #focus: Point | undefined;

  /** The view's top left, in view units. */
  get corner(): Point {
    const { x, y } = this.#focus ?? { x: 0, y: 0 };
    return { x: x * METRE - HOME.x, y: y * METRE - HOME.y };
  }

  /** In metres. */
  follow(target: Point, elapsedMs: number): void {
    const from = this.#focus && distance(this.#focus, target) < CUT_METRES ? this.#focus : target;
    this.#focus = {
      x: lerp(target.x, from.x, Math.exp(-elapsedMs / LAG_MS.across)),
      y: lerp(target.y, from.y, Math.exp(-elapsedMs / LAG_MS.down)),
    };
  }

  shows({ x, y }: Point, reach: number): boolean {
    const corner = this.corner;
    return (
      Math.abs(x * METRE - corner.x - VIEW.width / 2) < VIEW.width / 2 + reach * METRE &&
      Math.abs(y * METRE - corner.y - VIEW.height / 2) < VIEW.height / 2 + reach * METRE
    );
  }
}

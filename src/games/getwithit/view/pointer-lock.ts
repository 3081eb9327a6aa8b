import { lengthOf, type Vector, withLength } from '../../../platform/input/sticks.ts';
import { REACH } from '../rules/tuning.ts';
import { METRE, VIEW } from './scenery/units.ts';

/** A little past the hammer's reach, so that its rim can be followed round without care. */
const TETHER = REACH.max * 1.2;

/** The mouse, captured. It then has no edge to leave by, and moves a point that is tethered to the knight. */
export class PointerLock {
  #offset: Vector = { x: 0, y: -1 };
  #surface: HTMLElement | undefined;

  /** From the knight, in metres, while the mouse is captured. */
  get offset(): Vector | undefined {
    return this.#surface && document.pointerLockElement === this.#surface ? this.#offset : undefined;
  }

  /** Holds the mouse until the returned function is called. Escape frees it unheard, so `onFreed` should pause. */
  hold(surface: HTMLElement, onFreed: () => void): () => void {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    let wasHeld = false;
    // A browser refuses without a recent press, or just after Escape. The next click asks again.
    const ask = () => void surface.requestPointerLock?.()?.catch(() => {});
    const onChange = () => {
      if (wasHeld && !this.offset) onFreed();
      wasHeld = this.offset !== undefined;
    };
    const onMove = ({ movementX, movementY }: MouseEvent) => {
      if (!this.offset) return;
      const metres = VIEW.width / METRE / surface.clientWidth;
      const moved = { x: this.#offset.x + movementX * metres, y: this.#offset.y + movementY * metres };
      this.#offset = withLength(moved, Math.min(TETHER, lengthOf(moved)));
    };
    this.#surface = surface;
    document.addEventListener('pointerlockchange', onChange, options);
    addEventListener('mousemove', onMove, options);
    surface.addEventListener('pointerdown', () => this.offset || ask(), options);
    ask();
    return () => {
      listening.abort();
      if (this.offset) document.exitPointerLock();
    };
  }
}

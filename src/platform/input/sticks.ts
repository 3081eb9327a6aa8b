import type { Control } from './scheme.ts';

/** On the screen's axes: x to the right, y downward. */
export interface Vector {
  readonly x: number;
  readonly y: number;
}

export const CENTRED: Vector = { x: 0, y: 0 };

/** A worn stick rests a little off its centre, and never quite reaches its rim. */
const DEAD_ZONE = 0.2;
const FULL_LEAN = 0.95;
/** How far a stick that was let go must move to count again. */
const WAKING_DISTANCE = 0.1;

export function lengthOf({ x, y }: Vector): number {
  return Math.hypot(x, y);
}

/** A zero vector has no direction, and stays zero. */
export function withLength(vector: Vector, length: number): Vector {
  const before = lengthOf(vector);
  if (before === 0 || length === 0) return CENTRED;
  return { x: (vector.x / before) * length, y: (vector.y / before) * length };
}

/** Radial, so that it bends no direction, and rescaled, so that the slowest walk begins at its edge. */
export function pastDeadZone(lean: Vector): Vector {
  const share = (lengthOf(lean) - DEAD_ZONE) / (FULL_LEAN - DEAD_ZONE);
  return withLength(lean, Math.min(1, Math.max(0, share)));
}

const WAYS = {
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
  Up: { x: 0, y: -1 },
  Down: { x: 0, y: 1 },
};

export type StickName = 'PadLeft' | 'PadRight';

/** Each control that is one direction of a stick. */
export const STICK_CONTROLS: ReadonlyMap<Control, { stick: StickName; way: Vector }> = new Map(
  (['PadLeft', 'PadRight'] as const).flatMap((stick) =>
    Object.entries(WAYS).map(([name, way]) => [stick + name, { stick, way }] as const),
  ),
);

/** One analogue stick of a pad. */
export class Stick {
  #lean = CENTRED;
  #letGoAt: Vector | undefined;

  /** Returns whether this has just taken it from rest. */
  moveTo(position: Vector): boolean {
    const wasResting = lengthOf(this.lean) === 0;
    this.#lean = pastDeadZone(position);
    const from = this.#letGoAt;
    if (from && Math.hypot(this.#lean.x - from.x, this.#lean.y - from.y) > WAKING_DISTANCE) {
      this.#letGoAt = undefined;
    }
    return wasResting && lengthOf(this.lean) > 0;
  }

  get lean(): Vector {
    return this.#letGoAt ? CENTRED : this.#lean;
  }

  /** It counts as centred until it is next moved. */
  letGo(): void {
    this.#letGoAt = lengthOf(this.#lean) > 0 ? this.#lean : undefined;
  }
}

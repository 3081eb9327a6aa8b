import type { Control } from './scheme.ts';
import { CENTRED, lengthOf, type Vector } from './sticks.ts';
import type { Switchboard } from './switchboard.ts';

/** A stick presses past the first and lets go below the second, so that it cannot chatter at the edge. */
const STICK_PRESS = 0.6;
const STICK_RELEASE = 0.35;
const REPEAT_AFTER_MS = 400;
const REPEAT_EVERY_MS = 110;

type Board = Pick<Switchboard, 'press' | 'release' | 'lean' | 'interrupt'>;
type Pad = Pick<Gamepad, 'axes' | 'buttons'>;

/** Of one stick on every pad, the one that leans furthest. */
function furthestLean(pads: readonly Pad[], firstAxis: number): Vector {
  return pads
    .map(({ axes }) => ({ x: axes[firstAxis] ?? 0, y: axes[firstAxis + 1] ?? 0 }))
    .reduce((furthest, lean) => (lengthOf(lean) > lengthOf(furthest) ? lean : furthest), CENTRED);
}

/** Gamepads send no events, so this turns their state, read once a frame, into presses, releases and leans. */
export class PadWatcher {
  readonly #switchboard: Board;
  /** When each control that is down repeats next. */
  readonly #down = new Map<Control, number>();
  #padCount = 0;

  constructor(switchboard: Board) {
    this.#switchboard = switchboard;
  }

  poll(pads: readonly Pad[], nowMs: number): void {
    if (pads.length < this.#padCount) this.#switchboard.interrupt();
    this.#padCount = pads.length;
    this.#switchboard.lean('PadLeft', furthestLean(pads, 0));
    this.#switchboard.lean('PadRight', furthestLean(pads, 2));

    const controls = pads.flatMap((pad) => this.#controlsDown(pad));
    for (const control of this.#down.keys()) {
      if (controls.includes(control)) continue;
      this.#down.delete(control);
      this.#switchboard.release(control);
    }
    for (const control of controls) {
      const repeatAt = this.#down.get(control);
      if (repeatAt !== undefined && nowMs < repeatAt) continue;
      this.#down.set(control, nowMs + (repeatAt === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS));
      this.#switchboard.press(control, repeatAt !== undefined);
    }
  }

  #controlsDown({ buttons, axes }: Pad): Control[] {
    const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = axes;
    return [
      ...buttons.flatMap((button, index) => (button.pressed ? [`Pad${index}`] : [])),
      ...this.#stickControl('PadLeft', leftX, leftY),
      ...this.#stickControl('PadRight', rightX, rightY),
    ];
  }

  /** A stick points one way at a time, and keeps to it, so a push near the diagonal is still one press. */
  #stickControl(stick: string, x: number, y: number): Control[] {
    const leans = Object.entries({ Left: -x, Right: x, Up: -y, Down: y }).sort((a, b) => b[1] - a[1]);
    const lean =
      leans.find(([way, amount]) => this.#down.has(stick + way) && amount > STICK_RELEASE) ??
      leans.find(([, amount]) => amount > STICK_PRESS);
    return lean ? [stick + lean[0]] : [];
  }
}

// From a player's hands to a tick's intent.

import { ahead, type Point } from '../../../engine/arena/geometry.ts';
import type { Pad } from '../../../engine/core/game.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { clamp, lerp } from '../../../engine/core/maths.ts';
import { CENTRED, lengthOf, withLength } from '../../../platform/input/sticks.ts';
import type { Steering, TwinStick } from '../../../platform/input/twin-stick.ts';
import type { Hammer } from '../rules/climb-state.ts';
import type { Intent } from '../rules/pad.ts';
import { padFor } from '../rules/pad.ts';
import { REACH } from '../rules/tuning.ts';
import type { Control } from './scheme.ts';

/** A stick on the diagonal is a full run and a jump. */
const FULL_RUN_TILT = 0.7;
const JUMP_TILT = 0.6;
/** A stick that is let go springs back within this long, and must not take the hammer with it. */
const SPRING_TICKS = 4;
/** A stick that has lost more of its tilt than this is springing back, and its direction means nothing. */
const STEADY_SHARE = 0.7;
/** After a menu the pointer is wherever its last button was. A hammer that leapt there would fling the knight. */
const SETTLING_TICKS = ticksIn(0.6);

export interface Hands {
  steering: Steering<Control>;
  /** Of the hammer's stick, from 0 to 1. */
  tilt: number;
  /** The mouse from the knight, in metres, if it is in use. */
  pointer: Point | undefined;
}

export class Controls {
  #recentTilts: number[] = [];
  /** Where the player has put the hammer, whether or not it is drawn in. */
  #pose: Point | undefined;
  #settlingFrom = CENTRED;
  #settledTicks = 0;

  /** Play has stopped, and will go on from the hammer as it then is. */
  interrupt(): void {
    this.#pose = undefined;
  }

  /** Call it once a tick. `fromKnight` turns a point of the view into metres from him. */
  padOf(sticks: TwinStick<Control>, hammer: Hammer, fromKnight: (point: Point) => Point | undefined): Pad {
    const tilt = sticks.aimTilt;
    const steering = sticks.read();
    const pointer = steering.aim.kind === 'point' ? fromKnight(steering.aim) : undefined;
    return padFor(this.read({ steering, tilt, pointer }, hammer));
  }

  read({ steering: { move, aim, down }, tilt, pointer }: Hands, hammer: Hammer): Intent {
    if (!this.#pose) {
      this.#pose = ahead(CENTRED, hammer.angle, hammer.reach);
      this.#settlingFrom = this.#pose;
      this.#settledTicks = 0;
    }
    this.#settledTicks++;
    if (aim.kind === 'direction' && tilt > 0) this.#followStick(aim, tilt);
    else this.#recentTilts = [];
    if (pointer) this.#followPointer(pointer);
    return {
      move: clamp(move.x / FULL_RUN_TILT, -1, 1),
      jump: down.has('jump') || -move.y >= JUMP_TILT,
      aim: down.has('tuck') ? withLength(this.#pose, REACH.min) : this.#pose,
    };
  }

  #followStick(way: Point, tilt: number): void {
    this.#recentTilts = [...this.#recentTilts.slice(-SPRING_TICKS), tilt];
    const held = Math.max(...this.#recentTilts);
    if (tilt >= held * STEADY_SHARE) this.#pose = withLength(way, lerp(REACH.min, REACH.max, held));
  }

  #followPointer(pointer: Point): void {
    const share = this.#settledTicks / SETTLING_TICKS;
    const [from, to] = [this.#settlingFrom, withLength(pointer, Math.min(REACH.max, lengthOf(pointer)))];
    this.#pose = share >= 1 ? to : { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
  }
}

// Small levels for tests, played through ordinary inputs. The floor's top is y = 0, so heights are -y.

import { heroOf } from '../../../engine/arena/bodies.ts';
import { lerp } from '../../../engine/core/maths.ts';
import { getwithit } from '../rules/game.ts';
import { levelSchema } from '../rules/level-schema.ts';
import { padFor } from '../rules/pad.ts';
import { KNIGHT_HALF_HEIGHT } from '../rules/tuning.ts';

await getwithit.load?.();
export const { content } = getwithit.content.load();

export const UP = { x: 0, y: -1 };

export function box(left: number, top: number, right: number, bottom: number) {
  return [
    { x: left, y: top },
    { x: right, y: top },
    { x: right, y: bottom },
    { x: left, y: bottom },
  ];
}

export function area(left: number, top: number, right: number, bottom: number) {
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

export const FLOOR = box(-60, 0, 60, 2);

export class Yard {
  readonly state;
  readonly events = [];
  /** The greatest height of his feet so far. */
  peak = Number.NEGATIVE_INFINITY;
  held = { move: 0, jump: false, aim: UP };

  /** He is left to settle on his feet first. */
  constructor(parts = {}, { oneLife = false, settleTicks = 20, seed = 'yard' } = {}) {
    const map = levelSchema.parse({
      id: 'test:yard',
      name: 'Yard',
      rocks: [FLOOR],
      start: { x: 0, y: 0 },
      goal: area(-59, -40, -58, -39),
      ...parts,
    });
    this.state = getwithit.start(content, { seed, setup: { oneLife, map } });
    this.play(settleTicks);
    this.events.length = 0;
  }

  get knight() {
    return this.state.climb.knight;
  }

  get hammer() {
    return this.state.climb.hammer;
  }

  get height(): number {
    return -this.knight.y - KNIGHT_HALF_HEIGHT;
  }

  get health(): number {
    return heroOf(this.state.climb.arena).health;
  }

  get foes() {
    return this.state.climb.arena.bodies.slice(1);
  }

  heard(type: string) {
    return this.events.filter((event) => event.type === type);
  }

  send(input) {
    return getwithit.step(content, this.state, input, (event) => this.events.push(event));
  }

  /** Controls stay as they are left. */
  play(ticks: number, controls = {}): this {
    this.held = { ...this.held, ...controls };
    for (let tick = 0; tick < ticks; tick++) {
      this.send(padFor(this.held));
      this.peak = Math.max(this.peak, this.height);
    }
    return this;
  }

  /** Moves the pointer in a straight line. `shake` is added to it each tick. */
  sweep(x: number, y: number, ticks: number, shake = () => ({ x: 0, y: 0 })): this {
    const from = this.held.aim;
    for (let tick = 1; tick <= ticks; tick++) {
      const off = shake();
      this.play(1, {
        aim: { x: lerp(from.x, x, tick / ticks) + off.x, y: lerp(from.y, y, tick / ticks) + off.y },
      });
    }
    return this;
  }

  until(isDone: (yard: this) => boolean, controls = {}, mostTicks = 600): this {
    for (let tick = 0; !isDone(this); tick++) {
      if (tick === mostTicks) throw new Error(`it did not happen in ${mostTicks} ticks`);
      this.play(1, controls);
    }
    return this;
  }
}

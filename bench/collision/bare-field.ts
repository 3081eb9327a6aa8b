// What the machine allows: four numbers a shot, moved and tested against enemies that stand still. It has no
// sweep, lifetime, damage or event, so no engine that keeps its shots as objects can be much quicker.

import { Grid } from '../../src/engine/arena/grid.ts';
import { HIT_CELL } from '../../src/engine/arena/shot-hits.ts';
import { TICKS_PER_SECOND } from '../../src/engine/core/game.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { anyStart, type Contender, ENEMY, ENEMY_COUNT, HEIGHT, SHOT, WIDTH } from './field.ts';

const TOUCHING_SQUARED = (SHOT.radius + ENEMY.radius) ** 2;

export class BareField implements Contender {
  hits = 0;
  readonly #grid = new Grid({ width: WIDTH, height: HEIGHT }, HIT_CELL, SHOT.radius);
  readonly #shots: { x: number; y: number; vx: number; vy: number }[];

  constructor(shotCount: number) {
    const stream = openStream('bare', 'bench');
    this.#grid.fill(
      Array.from({ length: ENEMY_COUNT }, (_, id) => ({ ...anyStart(stream, ENEMY), ...ENEMY, id })),
    );
    this.#shots = Array.from({ length: shotCount }, () => {
      const { x, y, angle, speed } = anyStart(stream, SHOT);
      const stride = speed / TICKS_PER_SECOND;
      return { x, y, vx: Math.cos(angle) * stride, vy: Math.sin(angle) * stride };
    });
  }

  step(): void {
    const grid = this.#grid;
    const { starts, entries, circles, columns } = grid;
    let hits = 0;
    for (const shot of this.#shots) {
      const x = shot.x + shot.vx;
      const y = shot.y + shot.vy;
      shot.x = x;
      shot.y = y;
      if (x < 0 || x > WIDTH) shot.vx = -shot.vx;
      if (y < 0 || y > HEIGHT) shot.vy = -shot.vy;
      const cell = grid.row(y) * columns + grid.column(x);
      for (let at = starts[cell] ?? 0, end = starts[cell + 1] ?? 0; at < end; at++) {
        const circle = 4 * (entries[at] ?? 0);
        const toX = (circles[circle] ?? 0) - x;
        const toY = (circles[circle + 1] ?? 0) - y;
        if (toX * toX + toY * toY <= TOUCHING_SQUARED) hits++;
      }
    }
    this.hits += hits;
  }
}

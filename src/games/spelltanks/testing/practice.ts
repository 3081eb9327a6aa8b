// The firing range, played with ordinary controls.

import type { ArenaEvent } from '../../../engine/arena/events.ts';
import { intentOf, padFor } from '../../../engine/arena/pad.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { Watch } from '../../../engine/arena/testing/watch.ts';
import type { Content, Fitting } from '../rules/content-types.ts';
import type { Row } from '../rules/gun/parts.ts';
import { openRange, playRange, type Range } from '../rules/range.ts';
import type { Controls } from './scene.ts';

export class Practice extends Watch<ArenaEvent, Controls> {
  readonly range: Range;
  readonly #content: Content;
  readonly #row: Row;

  constructor(content: Content, row: Row, fittings: readonly Fitting[] = []) {
    super();
    this.#content = content;
    this.#row = row;
    this.range = openRange(content, fittings);
  }

  get arena() {
    return this.range.arena;
  }

  /** With no aim given, it aims at the first target's post. */
  tick({ move = { x: 0, y: 0 }, aim = this.#toMark(), buttons = 0 }: Controls = {}): void {
    playRange(this.#content, this.range, this.#row, intentOf(padFor({ move, aim, buttons })), (event) => {
      this.events.push(Object.assign(event, { tick: this.arena.tick }));
    });
  }

  #toMark() {
    const { x, y } = this.#content.range.targets[0] ?? this.#content.range.stand;
    return { x: x * TILE - this.hero.x, y: y * TILE - this.hero.y };
  }
}

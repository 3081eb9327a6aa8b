import { Container, type Sprite } from 'pixi.js';
import { clamp } from '../../../../engine/core/maths.ts';
import { INK } from '../../../../stage/colours.ts';
import type { Level } from '../../rules/level.ts';
import type { Slab } from '../../rules/level-schema.ts';
import { moverAt } from '../../rules/movers.ts';
import { isGone } from '../../rules/shifting-ground.ts';
import { CRUMBLE_TICKS, REGROW_TICKS } from '../../rules/tuning.ts';
import type { LevelScenery } from '../scenery/scenery.ts';
import { inView, type Picture } from './frame.ts';

const RAIL = { width: 9, steel: '#7d7a9c', hub: 0.13 };
const TREMBLE = 3.5;
/** Ground that has gone leaves a trace, which firms up as it is about to come back. */
const TRACE_ALPHA = { least: 0.1, most: 0.4 };

/** Ground that moves, and ground that crumbles. */
export class ShiftingGround extends Container {
  readonly #movers: Sprite[];
  readonly #crumbling: Sprite[];

  constructor(scenery: LevelScenery, { movers, crumbling }: Level) {
    super();
    this.#movers = movers.map((slab) => this.addChild(scenery.slab(slab, 'mover')));
    this.#crumbling = crumbling.map((slab) => this.addChild(scenery.slab(slab, 'crumbling')));
  }

  draw(picture: Picture): void {
    const { climb, alpha, nowMs, back, shows } = picture;
    const place = (sprite: Sprite | undefined, slab: Slab, sideways = 0) => {
      if (!sprite) return;
      const { x, y } = inView(slab);
      sprite.visible = shows(slab, slab.width + slab.height);
      sprite.position.set(x + sideways, y);
      sprite.rotation = slab.angle;
    };
    climb.level.movers.forEach((mover, index) => {
      place(this.#movers[index], moverAt(mover, climb.arena.tick - 1 + alpha));
      if (!shows(mover, Math.abs(mover.travel.x) + Math.abs(mover.travel.y) + 1)) return;
      const ends = [
        inView(mover),
        inView({ x: mover.x + mover.travel.x, y: mover.y + mover.travel.y }),
      ] as const;
      back.span('block', ...ends, RAIL.width, 0.7, INK);
      back.span('block', ...ends, RAIL.width / 3, 0.7, RAIL.steel);
      for (const { x, y } of ends) back.put('badge', x, y, RAIL.hub, 1, RAIL.steel);
    });
    climb.level.crumbling.forEach((slab, index) => {
      const ticks = climb.crumbled[index] ?? 0;
      const sprite = this.#crumbling[index];
      const tremble = ticks > 0 && !isGone(ticks) ? TREMBLE * (0.4 + ticks / CRUMBLE_TICKS) : 0;
      const regrown = clamp((ticks - CRUMBLE_TICKS) / REGROW_TICKS, 0, 1);
      place(sprite, slab, tremble * Math.sin(nowMs / 14 + index));
      if (sprite)
        sprite.alpha = isGone(ticks)
          ? TRACE_ALPHA.least + (TRACE_ALPHA.most - TRACE_ALPHA.least) * regrown
          : 1;
    });
  }
}

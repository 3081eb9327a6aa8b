import { Container, Sprite } from 'pixi.js';
import { TILE, TILE_MARKS } from '../../../../engine/arena/terrain.ts';
import { openStream, rollInt } from '../../../../engine/core/random.ts';
import type { Canvas } from '../../../../stage/arena/canvas.ts';
import type { Cast } from '../../../../stage/arena/cast.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import { textureFrom } from '../../../../stage/atlas.ts';
import { Brush } from '../../../../stage/brush.ts';
import { CREAM, GOLD } from '../../../../stage/colours.ts';
import { lettering } from '../../../../stage/lettering.ts';
import type { Content } from '../../rules/content-types.ts';
import { placeOf } from '../../rules/route.ts';
import type { State } from '../../rules/state.ts';
import { STALL } from '../../rules/tuning.ts';
import { AMBIENCE, type Look, paintBackdrop } from '../backdrop/backdrop.ts';
import { FLOOR, VIEW } from '../backdrop/floor-plan.ts';
import type { Pictures } from './atlas.ts';
import { Doors } from './doors.ts';

const COVER_SCALE = 0.45;
const COVER_KINDS = 3;
const DRIFTING_MOTES = 22;

function lookOf(content: Content, room: number): Look {
  const { look } = placeOf(content, room).region;
  return Object.hasOwn(AMBIENCE, look) ? (look as Look) : 'marsh';
}

/** What belongs to one room and not to its fight: the backdrop, the cover, the doors and the trader. */
export class Room {
  /** Under and over the arena, in its coordinates. */
  readonly backdrop: Sprite;
  readonly captions = new Container();
  readonly doors: Doors;
  readonly #look: Look;
  readonly #hasStall: boolean;

  constructor(content: Content, state: State, cast: Cast, { scenery }: Pictures, resolution: number) {
    const { rows } = state.encounter.arena.layout;
    const seed = `${state.seed} ${state.room}`;
    const brush = new Brush(VIEW.width, VIEW.height, resolution);
    this.#look = lookOf(content, state.room);
    const isLair = placeOf(content, state.room).use === 'boss';
    paintBackdrop(brush, { look: this.#look, rows, seed, isLair }, scenery);
    this.backdrop = new Sprite({ texture: textureFrom(brush.canvas, resolution), x: -FLOOR.x, y: -FLOOR.y });
    this.doors = new Doors(content, state, cast, this.captions);
    this.#standCover(cast, rows, seed);

    this.#hasStall = state.stage.kind === 'shop';
    if (!this.#hasStall) return;
    cast.addProp('merchant', { x: STALL.x, y: STALL.y + 30 }, 1).breath = 0.02;
    this.captions.addChild(lettering('Trader', 22, CREAM)).position.set(STALL.x, STALL.y - 112);
  }

  draw(canvas: Canvas, state: State): void {
    const { air, floor, nowMs } = canvas;
    this.doors.draw(canvas, state);
    if (this.#hasStall) {
      floor.put('glow', STALL.x, STALL.y, 2.6, 0.35, GOLD);
      floor.put('dashes', STALL.x, STALL.y, STALL.radius / DISC_RADIUS, 0.9, GOLD, nowMs / 4000);
    }
    for (let mote = 0; mote < DRIFTING_MOTES; mote++) {
      const age = nowMs / 1000 + mote * 37;
      const x = ((mote * 211 + age * 9) % VIEW.width) - FLOOR.x + 14 * Math.sin(age * 0.7);
      const y = FLOOR.height - ((mote * 131 + age * 13) % VIEW.height);
      air.put('twinkle', x, y, 0.05, 0.3 + 0.3 * Math.sin(age * 1.9), AMBIENCE[this.#look].mote);
    }
  }

  destroy(): void {
    this.backdrop.destroy({ texture: true, textureSource: true });
    this.captions.destroy({ children: true });
  }

  #standCover(cast: Cast, rows: readonly string[], seed: string): void {
    const stream = openStream(seed, 'cover');
    rows.forEach((marks, row) => {
      [...marks].forEach((mark, column) => {
        if (mark !== TILE_MARKS.cover) return;
        const feet = { x: (column + 0.5) * TILE, y: (row + 1) * TILE };
        cast.addProp(`cover-${this.#look}-${rollInt(stream, 1, COVER_KINDS)}`, feet, COVER_SCALE);
      });
    });
  }
}

import type { Arena } from '../../../../engine/arena/state.ts';
import type { Canvas } from '../../../../stage/arena/canvas.ts';
import { standCover } from '../../../../stage/arena/cover.ts';
import type { RoomPlan, RoomStage } from '../../../../stage/arena/room-stage.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import type { Pictures } from '../../../../stage/baked-pictures.ts';
import { CREAM, GOLD } from '../../../../stage/colours.ts';
import { lettering } from '../../../../stage/lettering.ts';
import type { Content } from '../../rules/content-types.ts';
import { placeOf } from '../../rules/route.ts';
import type { State } from '../../rules/state.ts';
import { STALL } from '../../rules/tuning.ts';
import { AMBIENCE, type Look, paintBackdrop } from '../backdrop/backdrop.ts';
import { Doors } from './doors.ts';

/** Paints a room and stands its cover. A pack may name a look that there is not. */
export function dressRoom(stage: RoomStage, arena: Arena, room: RoomPlan, { scenery }: Pictures): void {
  const look = Object.hasOwn(AMBIENCE, room.look) ? (room.look as Look) : 'marsh';
  const { rows } = arena.layout;
  stage.show(arena, {
    paint: (brush) => paintBackdrop(brush, { ...room, look, rows }, scenery),
    moteColour: AMBIENCE[look].mote,
  });
  standCover(stage.view.cast, rows, look, room.seed);
}

/** What belongs to one room and not to its fight: the backdrop, the cover, the doors and the trader. */
export class Room {
  readonly doors: Doors;
  readonly #hasStall: boolean;

  constructor(content: Content, state: State, stage: RoomStage, pictures: Pictures) {
    const { arena } = state.encounter;
    const { cast } = stage.view;
    const { region, use } = placeOf(content, state.room);
    dressRoom(
      stage,
      arena,
      { look: region.look, seed: `${state.seed} ${state.room}`, isLair: use === 'boss' },
      pictures,
    );
    this.doors = new Doors(content, state, stage.view, stage.captions);

    this.#hasStall = state.stage.kind === 'shop';
    if (!this.#hasStall) return;
    cast.addProp('merchant', { x: STALL.x, y: STALL.y + 30 }, 1).breath = 0.02;
    stage.captions.addChild(lettering('Trader', 22, CREAM)).position.set(STALL.x, STALL.y - 112);
  }

  draw(canvas: Canvas, state: State): void {
    const { floor, nowMs } = canvas;
    this.doors.draw(canvas, state);
    if (!this.#hasStall) return;
    floor.put('glow', STALL.x, STALL.y, 2.6, 0.35, GOLD);
    floor.put('dashes', STALL.x, STALL.y, STALL.radius / DISC_RADIUS, 0.9, GOLD, nowMs / 4000);
  }
}

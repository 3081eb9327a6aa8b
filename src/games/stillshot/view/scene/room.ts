import type { Canvas } from '../../../../stage/arena/canvas.ts';
import { standCover } from '../../../../stage/arena/cover.ts';
import type { RoomStage } from '../../../../stage/arena/room-stage.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import type { Pictures } from '../../../../stage/baked-pictures.ts';
import { CREAM, DANGER, GOLD } from '../../../../stage/colours.ts';
import { lettering } from '../../../../stage/lettering.ts';
import type { Puppet } from '../../../../stage/puppet.ts';
import { useOf } from '../../rules/route.ts';
import type { State } from '../../rules/state.ts';
import { ANGEL, DOOR, type RoomUse } from '../../rules/tuning.ts';
import { AMBIENCE, paintBackdrop } from '../backdrop/backdrop.ts';
import { UPRIGHT } from '../backdrop/floor-plan.ts';
import { lookOf } from '../pictures.ts';

const ANGEL_HOVER = 16;
/** In units a millisecond, and how far it rises before it is gone. */
const ASCENT = { speed: 0.35, height: 260 };
const SIGNS: Partial<Record<RoomUse, [string, string]>> = { angel: ['Angel', GOLD], boss: ['Boss', DANGER] };

/** What belongs to one room and not to its fight: the backdrop, the cover, the door and the angel. */
export class Room {
  readonly #door: Puppet;
  readonly #angel: Puppet | undefined;
  readonly #sign: { visible: boolean } | undefined;
  #risen = 0;

  constructor(state: State, stage: RoomStage, { scenery }: Pictures) {
    const { arena } = state.encounter;
    const { cast } = stage.view;
    const { rows } = arena.layout;
    const seed = `${state.seed} ${state.room}`;
    const look = lookOf(state.course);
    stage.show(arena, {
      paint: (brush) => paintBackdrop(brush, { look, rows, seed, use: useOf(state.room) }, scenery, UPRIGHT),
      moteColour: AMBIENCE[look].mote,
    });
    standCover(cast, rows, look, seed);
    this.#door = cast.addProp('door-closed', DOOR, 1);
    this.#angel =
      state.stage.kind === 'angel' ? cast.addProp('angel', { x: ANGEL.x, y: ANGEL.y + 20 }, 1.05) : undefined;

    const sign = SIGNS[useOf(state.room + 1)];
    if (!sign) return;
    const caption = stage.captions.addChild(lettering(sign[0], 26, sign[1]));
    caption.position.set(DOOR.x, DOOR.y - 62);
    this.#sign = caption;
  }

  draw(canvas: Canvas, { stage }: State): void {
    const isOpen = stage.kind === 'open';
    this.#door.look = isOpen ? 'door-open' : 'door-closed';
    if (this.#sign) this.#sign.visible = isOpen;
    if (isOpen) drawWayOut(canvas);
    if (this.#angel) this.#drawAngel(canvas, this.#angel, stage.kind === 'angel');
  }

  #drawAngel({ floor, nowMs, elapsedMs }: Canvas, angel: Puppet, isWaiting: boolean): void {
    if (!isWaiting) this.#risen = Math.min(ASCENT.height, this.#risen + ASCENT.speed * elapsedMs);
    angel.alpha = 1 - this.#risen / ASCENT.height;
    angel.lift = ANGEL_HOVER + 6 * angel.sway + this.#risen;
    floor.put('glow', ANGEL.x, ANGEL.y, 2.4, 0.45 * angel.alpha, CREAM);
    floor.put('dashes', ANGEL.x, ANGEL.y, ANGEL.radius / DISC_RADIUS, angel.alpha, GOLD, nowMs / 4000);
  }
}

function drawWayOut({ floor, nowMs }: Canvas): void {
  floor.put('glow', DOOR.x, DOOR.y + 8, 1.5, 0.55, GOLD);
  for (const lag of [0, 0.5]) {
    const t = (nowMs / 1100 + lag) % 1;
    floor.put('arrowhead', DOOR.x, DOOR.y + 84 - 60 * t, 0.26, Math.sin(t * Math.PI), GOLD, -Math.PI / 2);
  }
}

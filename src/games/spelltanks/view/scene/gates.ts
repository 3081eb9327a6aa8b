// The bars across each doorway, and the sign of what lies beyond it.

import type { Point } from '../../../../engine/arena/geometry.ts';
import { clamp } from '../../../../engine/core/maths.ts';
import type { Canvas } from '../../../../stage/arena/canvas.ts';
import { CREAM, DANGER, GOLD, INK } from '../../../../stage/colours.ts';
import { doorAt, SIDES, type Side, TOWARD } from '../../rules/doors.ts';
import { beyond, type Room } from '../../rules/map.ts';
import { roomOf, type State } from '../../rules/state.ts';
import { DOOR_HALF_WIDTH } from '../../rules/tuning.ts';

const SWING_MS = 220;
const BAR = { outs: [7, 25], width: 10, ink: 4 };
const IRON = '#b9c0e0';
const SIGN = { inside: 58, gap: 56 };

/** `out` is away from the room, and `across` is along its wall. */
function byDoor(side: Side, out: number, across: number): Point {
  const { x, y } = TOWARD[side];
  const door = doorAt(side);
  return { x: door.x + x * out + Math.abs(y) * across, y: door.y + y * out + Math.abs(x) * across };
}

function drawBars({ floor }: Canvas, side: Side, shut: number): void {
  for (const out of BAR.outs) {
    for (const hand of [-1, 1]) {
      const root = byDoor(side, out, hand * DOOR_HALF_WIDTH);
      const tip = byDoor(side, out, hand * DOOR_HALF_WIDTH * (1 - shut));
      floor.span('block', root, tip, BAR.width + 2 * BAR.ink, 1, INK);
      floor.span('block', root, tip, BAR.width, 1, IRON);
    }
  }
  const lock = byDoor(side, 16, 0);
  floor.put('badge', lock.x, lock.y, 0.24 * shut, 1, DANGER);
  floor.put('rune', lock.x, lock.y, 0.17 * shut, 1, CREAM);
}

export class Gates {
  readonly doors: { side: Side; room: Room }[];
  readonly #hasSprite: (name: string) => boolean;
  /** From 0, open, to 1. */
  #shut = 0;

  constructor(state: State, hasSprite: (name: string) => boolean) {
    this.#hasSprite = hasSprite;
    this.doors = SIDES.flatMap((side) => {
      const room = beyond(state.rooms, roomOf(state), side);
      return room ? [{ side, room }] : [];
    });
  }

  draw(canvas: Canvas, areOpen: boolean): void {
    this.#shut = clamp(this.#shut + ((areOpen ? -1 : 1) * canvas.elapsedMs) / SWING_MS, 0, 1);
    if (canvas.elapsedMs === 0) this.#shut = areOpen ? 0 : 1;
    for (const { side, room } of this.doors) {
      if (this.#shut > 0) drawBars(canvas, side, this.#shut);
      if (this.#shut < 1) this.#drawSign(canvas, side, room, 1 - this.#shut);
    }
  }

  /** A room not yet seen shows its kind and who leads it. One that has been seen has only a faint arrow. */
  #drawSign({ floor, nowMs }: Canvas, side: Side, room: Room, alpha: number): void {
    const { x, y } = TOWARD[side];
    const colour = room.visited ? CREAM : room.kind === 'boss' ? DANGER : GOLD;
    const arrow = byDoor(side, -4 + (room.visited ? 0 : 6 * Math.sin(nowMs / 170)), 0);
    floor.put(
      'arrowhead',
      arrow.x,
      arrow.y,
      room.visited ? 0.18 : 0.26,
      alpha * (room.visited ? 0.55 : 1),
      colour,
      Math.atan2(y, x),
    );
    if (room.visited) return;
    floor.put('glow', arrow.x, arrow.y, 1.3, alpha * 0.45, colour);
    const lead = room.kind === 'boss' ? undefined : room.presets[0]?.body.sprite;
    const signs = [[`room-${room.kind}`]];
    if (lead && this.#hasSprite(`hull-${lead}`)) signs.push([`hull-${lead}`, `turret-${lead}`]);
    signs.forEach((sprites, index) => {
      const at = byDoor(side, -SIGN.inside, (index - (signs.length - 1) / 2) * SIGN.gap);
      floor.put('projectile-tile', at.x, at.y, 0.33, alpha, CREAM);
      for (const sprite of sprites)
        floor.put(sprite, at.x, at.y, 0.29, alpha, undefined, index * (Math.PI / 2));
    });
  }
}

// What stands in the middle of a room.

import { FULL_TURN } from '../../../../engine/arena/geometry.ts';
import { along, type Canvas } from '../../../../stage/arena/canvas.ts';
import type { Cast } from '../../../../stage/arena/cast.ts';
import { motes } from '../../../../stage/arena/looks.ts';
import { drawMotes } from '../../../../stage/arena/motes.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import { CREAM, GOLD, HEALING, INK, PLAYER_SHOT } from '../../../../stage/colours.ts';
import type { Puppet } from '../../../../stage/puppet.ts';
import { fullChargeOf, isInCircle, isLit } from '../../rules/circle.ts';
import type { Content } from '../../rules/content-types.ts';
import { readyFixture } from '../../rules/fixtures.ts';
import type { Room } from '../../rules/map.ts';
import { roomOf, type State } from '../../rules/state.ts';
import { CENTRE, CIRCLE_RADIUS, USE_REACH } from '../../rules/tuning.ts';

const FEET = { x: CENTRE.x, y: CENTRE.y + 26 };
const RIM_PIECES = 72;
const NIGHT = '#1f3f86';
const PAUSED = '#9aa0c0';
const GIFT_HEIGHT = 52;

function standingIn({ kind, used, charge }: Room, level: number): string | undefined {
  if (kind === 'circle') return charge >= 0 && !used ? 'obelisk-lit' : 'obelisk';
  if (kind === 'spring') return used ? 'spring-dry' : 'spring';
  if (kind === 'start') return level === 0 ? 'pedestal' : undefined;
  return kind === 'forge' ? 'forge' : undefined;
}

export function drawCircle(
  { floor, air, arena, nowMs }: Canvas,
  content: Content,
  room: Pick<Room, 'charge' | 'used'>,
): void {
  const { x, y } = CENTRE;
  const scale = CIRCLE_RADIUS / DISC_RADIUS;
  const isCharging = isLit(room) && isInCircle(arena);
  const colour = room.used ? GOLD : isLit(room) && !isCharging ? PAUSED : PLAYER_SHOT;
  const share = Math.max(0, room.charge) / fullChargeOf(content);
  const turn = room.used ? 0 : share * FULL_TURN + (isLit(room) ? 0 : nowMs / 9000);
  floor.put('disc', x, y, scale, room.used ? 0.15 : 0.42, NIGHT);
  floor.put('runes', x, y, scale, room.used ? 0.5 : 0.9, colour, turn);
  floor.put('sigil', x, y, scale, isCharging ? 0.7 : 0.4, colour, -turn);
  if (!isLit(room)) return;
  const onRim = (piece: number) => along(CENTRE, (piece / RIM_PIECES - 0.25) * FULL_TURN, CIRCLE_RADIUS + 4);
  for (const [width, tint] of [[14, INK] as const, [8, colour] as const]) {
    for (let piece = 0; piece < share * RIM_PIECES; piece++) {
      floor.span(
        'block',
        onRim(piece - 0.05),
        onRim(Math.min(piece + 1.05, share * RIM_PIECES)),
        width,
        1,
        tint,
      );
    }
  }
  if (isCharging)
    drawMotes(air, motes('twinkle', 'inward', 9, 0.12, colour), { x, y, radius: CIRCLE_RADIUS }, nowMs, 0);
}

export class Centrepiece {
  readonly #prop: Puppet | undefined;

  constructor(state: State, cast: Cast) {
    const sprite = standingIn(roomOf(state), state.level);
    this.#prop =
      sprite === undefined ? undefined : cast.addProp(sprite, FEET, sprite.startsWith('obelisk') ? 1 : 0.8);
  }

  /** Before the actors and the telegraphs, so that it hides neither. */
  drawFloor(canvas: Canvas, content: Content, state: State): void {
    const room = roomOf(state);
    if (room.kind === 'circle') drawCircle(canvas, content, room);
    if (readyFixture(content, state) === 'stairs') canvas.floor.put('stairs', CENTRE.x, CENTRE.y, 0.95);
  }

  draw({ floor, air, top, nowMs }: Canvas, content: Content, state: State): void {
    const { x, y } = CENTRE;
    const fixture = readyFixture(content, state);
    const colour = fixture === 'spring' ? HEALING : GOLD;
    if (this.#prop) this.#prop.look = standingIn(roomOf(state), state.level) ?? this.#prop.look;
    if (!fixture) return;
    floor.put('glow', x, y, 2.2, 0.3 + 0.08 * Math.sin(nowMs / 300), colour);
    floor.put('dashes', x, y, USE_REACH / DISC_RADIUS, 0.9, colour, nowMs / 4000);
    drawMotes(air, motes('twinkle', 'rise', 4, 0.12, CREAM), { x, y: y - 24, radius: 46 }, nowMs, 0);
    if (fixture !== 'gift') return;
    const hover = y - GIFT_HEIGHT + 5 * Math.sin(nowMs / 260);
    air.put('glow', x, hover, 0.9, 0.7, GOLD);
    top.put('spell-tile', x, hover, 0.27, 1, GOLD, 0.12 * Math.sin(nowMs / 400));
    top.put('rune', x, hover, 0.22, 1, INK, nowMs / 900);
  }
}

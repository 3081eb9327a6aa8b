import { HEROES } from '../../engine/arena/events.ts';
import { distance, FULL_TURN, type Point } from '../../engine/arena/geometry.ts';
import type { Shot } from '../../engine/arena/state.ts';
import { lerp } from '../../engine/core/maths.ts';
import { atRank } from '../../engine/effects/amounts.ts';
import { CREAM, DANGER, GOLD } from '../colours.ts';
import type { Easel } from '../easel.ts';
import type { Canvas } from './canvas.ts';
import { lookIn, type ShotLook } from './looks.ts';

/** An enemy shot is never drawn smaller than this, however small it is. */
const SMALLEST_ORB_RADIUS = 10;
const ORB_DRAWN_RADIUS = 44;
/** An enemy shot that hurts this much wears spikes. */
const HEAVY_DAMAGE = 25;
const STREAK_TICKS = 6;
const RIBBON_MS = 190;
const RIBBON_WIDTH = 24;
const RIBBON_PIECE = 20;
const MOST_RIBBON_PIECES = 6;

interface Knot extends Point {
  atMs: number;
}

/** Draws shots and pickups. It remembers only the recent paths of those that leave ribbons. */
export class ShotDrawer {
  readonly #ribbons = new Map<number, { colour: string; knots: Knot[] }>();
  /** Overrides the colour of a look, as an element does its weapon's. */
  readonly colours = new Map<string, string>();

  clear(): void {
    this.#ribbons.clear();
  }

  draw(canvas: Canvas): void {
    const { arena, looks, air, alpha, nowMs } = canvas;
    const placeOf = ({ x, y, vx, vy }: Pick<Shot, 'x' | 'y' | 'vx' | 'vy'>) => ({
      x: x - vx * (1 - alpha),
      y: y - vy * (1 - alpha),
    });
    for (const shot of arena.shots) this.#extendRibbon(canvas, shot, placeOf(shot));
    this.#drawRibbons(canvas);

    for (const pickup of arena.pickups) {
      const { x, y } = placeOf(pickup);
      const hop = Math.max(0, 26 * Math.sin(Math.min(1, (pickup.ageTicks + alpha) / 18) * Math.PI));
      air.put(
        looks.pickups[pickup.kind],
        x,
        y - hop,
        0.19,
        1,
        undefined,
        0.3 * Math.sin(nowMs / 90 + pickup.id),
      );
    }
    for (const shot of arena.shots) {
      if (shot.team === HEROES) this.#drawFriendly(canvas, shot, placeOf(shot));
      else drawHostile(canvas, shot, placeOf(shot));
    }
  }

  #colourOf({ type }: Shot, look: ShotLook): string {
    return this.colours.get(type.look) ?? look.colour;
  }

  #drawFriendly({ air, floor, looks, nowMs }: Canvas, shot: Shot, at: Point): void {
    const look = lookIn(looks.shots, shot.type.look);
    const colour = this.#colourOf(shot, look);
    const scale = shot.radius / look.drawnRadius;
    const turn = look.turnsPerSecond
      ? (nowMs / 1000) * look.turnsPerSecond * FULL_TURN
      : Math.atan2(shot.vy, shot.vx);
    if (look.ribbon) {
      floor.put('shadow', at.x, at.y + 20, scale * 0.8, 0.7);
      air.put('glow', at.x, at.y, scale * 1.5, 0.55, colour);
    } else {
      air.span('streak', tailOf(shot, at), at, shot.radius * 1.2, 0.6, colour);
    }
    air.put(look.sprite, at.x, at.y, scale, 1, look.sprite === 'dart' ? colour : undefined, turn);
  }

  #extendRibbon({ looks, nowMs, elapsedMs }: Canvas, shot: Shot, at: Point): void {
    const look = lookIn(looks.shots, shot.type.look);
    if (shot.team !== HEROES || !look.ribbon || elapsedMs === 0) return;
    const ribbon = this.#ribbons.get(shot.id) ?? { colour: this.#colourOf(shot, look), knots: [] };
    ribbon.knots.push({ ...at, atMs: nowMs });
    this.#ribbons.set(shot.id, ribbon);
  }

  #drawRibbons({ air, nowMs }: Canvas): void {
    for (const [id, ribbon] of this.#ribbons) {
      ribbon.knots = ribbon.knots.filter(({ atMs }) => nowMs - atMs < RIBBON_MS);
      if (ribbon.knots.length === 0) this.#ribbons.delete(id);
      drawRibbon(air, ribbon.knots, nowMs, RIBBON_WIDTH, ribbon.colour);
      drawRibbon(air, ribbon.knots, nowMs, RIBBON_WIDTH * 0.35, CREAM);
    }
  }
}

/** In short pieces, each narrower than the next, so that it tapers however few frames gave it knots. */
function drawRibbon(air: Easel, knots: readonly Knot[], nowMs: number, width: number, colour: string): void {
  const oldestMs = knots[0]?.atMs ?? nowMs;
  knots.forEach((knot, index) => {
    const before = knots[index - 1] ?? knot;
    const pieces = Math.min(MOST_RIBBON_PIECES, Math.ceil(distance(before, knot) / RIBBON_PIECE));
    const at = (piece: number) => ({
      x: lerp(before.x, knot.x, piece / pieces),
      y: lerp(before.y, knot.y, piece / pieces),
    });
    for (let piece = 0; piece < pieces; piece++) {
      const fresh = (lerp(before.atMs, knot.atMs, (piece + 0.5) / pieces) - oldestMs) / (nowMs - oldestMs);
      air.span('block', at(piece), at(piece + 1), width * fresh, Math.min(0.85, fresh * 2), colour);
    }
  });
}

function tailOf({ vx, vy, ageTicks }: Shot, at: Point): Point {
  const ticks = Math.min(STREAK_TICKS, ageTicks);
  return { x: at.x - vx * ticks, y: at.y - vy * ticks };
}

/** Every enemy shot is the same orb, and lies over everything else, so that it is never mistaken or missed. */
function drawHostile({ top, air, nowMs }: Canvas, shot: Shot, at: Point): void {
  const radius = Math.max(SMALLEST_ORB_RADIUS, shot.radius + 2);
  air.span('streak', tailOf(shot, at), at, radius * 1.5, 0.45, DANGER);
  const { type, origin } = shot;
  if (atRank(type.damage, origin.rank) * origin.power >= HEAVY_DAMAGE) {
    top.put('impact', at.x, at.y, radius / 36, 1, GOLD, nowMs / 150);
  }
  top.put('orb', at.x, at.y, radius / ORB_DRAWN_RADIUS);
}

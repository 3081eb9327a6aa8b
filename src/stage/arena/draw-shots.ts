import { HEROES } from '../../engine/arena/events.ts';
import { FULL_TURN, type Point } from '../../engine/arena/geometry.ts';
import { type Shot, STUCK, WAITING } from '../../engine/arena/state.ts';
import { clamp } from '../../engine/core/maths.ts';
import { DANGER, GOLD } from '../colours.ts';
import { Ribbons } from '../ribbons.ts';
import type { Canvas } from './canvas.ts';
import { lookIn, type ShotLook } from './looks.ts';

/** An enemy shot is never drawn smaller than this, however small it is. */
const SMALLEST_ORB_RADIUS = 10;
const ORB_DRAWN_RADIUS = 44;
const OUTLINE_SIZE = 1.35;
/** An enemy shot that hurts this much wears spikes. */
const HEAVY_DAMAGE = 25;
/** The opacity of a shot that flies through cover, and the least that any has. */
const GHOSTLY = 0.6;
/** The hero's shots pale past this radius, or past this many, so that they never hide the fight. */
const LOOMING = { radius: 24, count: 70 };
/** A look may flatter a small shot. What a shot swells to beyond twice its type's size is drawn true. */
const TRUE_DRAWN_RADIUS = 52;
const STREAK_TICKS = 6;
const RIBBON_WIDTH = 24;
/** A slim ribbon is this wide for each unit of its shot's radius. */
const TRACE_WIDTH = 1.3;

/** Where something that flies is, between two ticks. */
function inFlight({ alpha }: Canvas, { x, y, vx, vy }: Pick<Shot, 'x' | 'y' | 'vx' | 'vy'>): Point {
  return { x: x - vx * (1 - alpha), y: y - vy * (1 - alpha) };
}

export function placeOfShot(canvas: Canvas, shot: Shot): Point {
  return shot.leg === STUCK ? shot : inFlight(canvas, shot);
}

function turns({ homing, guiding, curve, weave, spiral, orbit, ricochets, hoverTicks }: Shot): boolean {
  return (
    homing + guiding + orbit + ricochets > 0 || curve !== 0 || weave !== 0 || spiral !== 0 || hoverTicks >= 0
  );
}

/** Draws shots and pickups. It remembers only the recent paths of those that leave ribbons. */
export class ShotDrawer {
  readonly #ribbons = new Ribbons();
  /** Overrides the colour of a look, as an element does its weapon's. */
  readonly colours = new Map<string, string>();
  /** Overrides the colour of one shot's trail. */
  trailColourOf: (shot: Shot) => string | undefined = () => undefined;

  clear(): void {
    this.#ribbons.clear();
  }

  draw(canvas: Canvas): void {
    const { arena, looks, air, alpha, nowMs } = canvas;
    const shots = arena.shots.filter(({ leg }) => leg !== WAITING);
    for (const shot of shots) this.#extendRibbon(canvas, shot);
    this.#ribbons.draw(air, nowMs);

    for (const pickup of arena.pickups) {
      const { x, y } = inFlight(canvas, pickup);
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
    for (const shot of shots) {
      if (shot.team === HEROES) this.#drawFriendly(canvas, shot, placeOfShot(canvas, shot));
      else drawHostile(canvas, shot, placeOfShot(canvas, shot));
    }
  }

  #colourOf(shot: Shot, look: ShotLook): string {
    return this.trailColourOf(shot) ?? this.colours.get(shot.type.look) ?? look.colour;
  }

  #drawFriendly({ arena, air, floor, looks, nowMs }: Canvas, shot: Shot, at: Point): void {
    const look = lookIn(looks.shots, shot.type.look);
    const colour = this.#colourOf(shot, look);
    const scale = scaleOf(shot, look);
    const turn = turnOf(look, shot, nowMs);
    if (look.ribbon) {
      floor.put('shadow', at.x, at.y + 20, scale * 0.8, 0.7);
      air.put('glow', at.x, at.y, scale * 1.5, 0.55, colour);
    } else if (!this.#ribbons.has(shot.id)) {
      air.span('streak', tailOf(shot, at), at, shot.radius * 1.2, 0.6, colour);
    }
    air.put(
      look.sprite,
      at.x,
      at.y,
      scale,
      opacityOf(shot, look, arena.shots.length),
      look.sprite === 'dart' ? colour : undefined,
      turn,
    );
  }

  #extendRibbon(canvas: Canvas, shot: Shot): void {
    const look = lookIn(canvas.looks.shots, shot.type.look);
    const traces = look.tracesTurns && turns(shot) && this.#ribbons.hasRoomFor(shot.id);
    if (shot.team !== HEROES || canvas.elapsedMs === 0 || !(look.ribbon || traces)) return;
    const width = look.ribbon ? RIBBON_WIDTH : Math.min(RIBBON_WIDTH, shot.radius * TRACE_WIDTH);
    this.#ribbons.extend(shot.id, placeOfShot(canvas, shot), canvas.nowMs, width, this.#colourOf(shot, look));
  }
}

function scaleOf({ radius, type }: Shot, { drawnRadius }: ShotLook): number {
  const flattered = Math.min(radius, type.radius * 2);
  return flattered / drawnRadius + (radius - flattered) / TRUE_DRAWN_RADIUS;
}

function opacityOf({ radius, type, stoppedBy, orbit }: Shot, look: ShotLook, crowd: number): number {
  if (stoppedBy === 0 && orbit === 0 && !look.turnsPerSecond) return GHOSTLY;
  const size = look.ribbon ? 1 : Math.max(LOOMING.radius, type.radius) / radius;
  return clamp(Math.min(size, LOOMING.count / crowd), GHOSTLY, 1);
}

function turnOf({ turnsPerSecond }: ShotLook, { vx, vy }: Shot, nowMs: number): number {
  return turnsPerSecond ? (nowMs / 1000) * turnsPerSecond * FULL_TURN : Math.atan2(vy, vx);
}

function tailOf({ vx, vy, ageTicks, leg }: Shot, at: Point): Point {
  const ticks = leg === STUCK ? 0 : Math.min(STREAK_TICKS, ageTicks);
  return { x: at.x - vx * ticks, y: at.y - vy * ticks };
}

/** Every enemy shot is the same orb, and lies over everything else, so that it is never mistaken or missed. */
function drawHostile({ top, air, looks, nowMs }: Canvas, shot: Shot, at: Point): void {
  const radius = Math.max(SMALLEST_ORB_RADIUS, shot.radius + 2);
  air.span('streak', tailOf(shot, at), at, radius * 1.5, 0.45, DANGER);
  const look = lookIn(looks.shots, shot.type.look);
  if (look.hostileOutline && shot.radius > SMALLEST_ORB_RADIUS) {
    top.put(
      look.sprite,
      at.x,
      at.y,
      (radius * OUTLINE_SIZE) / ORB_DRAWN_RADIUS,
      1,
      DANGER,
      turnOf(look, shot, nowMs),
    );
  } else if (shot.damage * shot.origin.power >= (looks.heavyDamage ?? HEAVY_DAMAGE)) {
    top.put('impact', at.x, at.y, radius / 36, 1, GOLD, nowMs / 150);
  }
  top.put('orb', at.x, at.y, radius / ORB_DRAWN_RADIUS);
}

import { bodyWithId } from '../../engine/arena/bodies.ts';
import { HEROES } from '../../engine/arena/events.ts';
import type { Capsule, Point } from '../../engine/arena/geometry.ts';
import { ARRIVAL_TICKS } from '../../engine/arena/spawning.ts';
import type { Arrival, Body, Strike } from '../../engine/arena/state.ts';
import { tellOf } from '../../engine/arena/telegraphs.ts';
import { lerp } from '../../engine/core/maths.ts';
import { CREAM, DANGER } from '../colours.ts';
import type { Easel } from '../easel.ts';
import { arch, easeIn, easeOut } from '../timeline.ts';
import { along, between, type Canvas } from './canvas.ts';
import { lookIn, type StrikeLook } from './looks.ts';
import { DANGER_EDGE, DISC_RADIUS } from './shapes.ts';

const EDGE_WIDTH = 3;
const FILL_ALPHA = 0.4;
const MOST_BANDS = 14;
/** Where a falling thing starts, from where it lands. */
const SKY = { x: 170, y: -460 };
const LOB_HEIGHT = 190;

function drawDangerCircle(floor: Easel, { x, y, radius }: Capsule, progress: number): void {
  floor.put('danger', x, y, radius / DISC_RADIUS);
  floor.put('disc', x, y, (progress * radius) / DISC_RADIUS, FILL_ALPHA, DANGER);
}

/** It is drawn square-ended and a radius longer at each end, so that it covers the rounded hitbox. */
function drawDangerLane(floor: Easel, lane: Capsule, progress: number): Point {
  const { angle, radius } = lane;
  const start = along(lane, angle, -radius);
  const length = lane.length + 2 * radius;
  const bands = Math.min(MOST_BANDS, Math.ceil(length / (2 * radius)));
  const at = (share: number) => along(start, angle, length * share);
  for (let band = 0; band < bands; band++)
    floor.span('band', at(band / bands), at((band + 1) / bands), 2 * radius);
  floor.span('block', start, at(progress), 2 * radius, FILL_ALPHA, DANGER);

  const corner = (share: number, side: number) => along(at(share), angle + Math.PI / 2, side * radius);
  for (const side of [-1, 1])
    floor.span('block', corner(0, side), corner(1, side), EDGE_WIDTH, 1, DANGER_EDGE);
  for (const end of [0, 1]) floor.span('block', corner(end, -1), corner(end, 1), EDGE_WIDTH, 1, DANGER_EDGE);
  return at(1);
}

function drawMissile(
  { air, top, nowMs }: Canvas,
  strike: Strike,
  at: Point,
  look: StrikeLook,
  t: number,
): void {
  if (!look.missile) return;
  const { sprite, scale, path } = look.missile;
  if (path === 'lobbed') {
    const y = lerp(strike.fromY, at.y, t) - LOB_HEIGHT * arch(t);
    top.put(sprite, lerp(strike.fromX, at.x, t), y, scale * (1 + 0.4 * arch(t)), 1, undefined, nowMs / 120);
    return;
  }
  // However long its delay, it is seen only for the last third of a second.
  const left = ((1 - t) * strike.totalTicks) / 20;
  if (left > 1) return;
  const from = (share: number) => ({ x: at.x + SKY.x * share, y: at.y + SKY.y * share });
  air.span('streak', from(left + 0.45), from(left), 30, 0.55, look.colour);
  air.span('streak', from(left + 0.3), from(left), 12, 0.95, CREAM);
  air.put(sprite, from(left).x, from(left).y, scale, 1, undefined, nowMs / 60);
}

function drawStrike(canvas: Canvas, strike: Strike): void {
  const { floor, arena, looks } = canvas;
  const look = lookIn(looks.strikes, strike.look);
  const followed = bodyWithId(arena, strike.followId);
  const at = followed ? between(canvas, followed) : strike;
  const progress = Math.min(1, 1 - (strike.ticksLeft - canvas.alpha) / strike.totalTicks);
  if (strike.origin.team === HEROES) {
    floor.put(
      'dashes',
      at.x,
      at.y,
      (strike.radius / DISC_RADIUS) * lerp(1.3, 1, progress),
      progress * progress * 0.8,
      look.colour,
    );
  } else if (strike.length > 0) {
    drawDangerLane(floor, strike, progress);
  } else {
    drawDangerCircle(floor, strike, progress);
  }
  drawMissile(canvas, strike, at, look, progress);
}

function drawTell(canvas: Canvas, body: Body): void {
  const { floor } = canvas;
  const tell = tellOf(canvas.arena, body);
  if (!tell) return;
  if (tell.lane) {
    const tip = along(drawDangerLane(floor, tell.lane, tell.progress), tell.lane.angle, -body.radius);
    floor.put('arrowhead', tip.x, tip.y, body.radius / 90, 1, DANGER_EDGE, tell.lane.angle);
  }
  for (const angle of tell.shotAngles) {
    const tip = along(between(canvas, body), angle, body.radius + 20 + 26 * easeOut(tell.progress));
    floor.put('arrowhead', tip.x, tip.y, 0.1 + 0.08 * tell.progress, 1, DANGER, angle);
  }
}

/** A ring closes on the spot as it brightens. */
function drawArrival({ floor, nowMs }: Canvas, { x, y, type, ticksLeft }: Arrival): void {
  const progress = 1 - ticksLeft / ARRIVAL_TICKS;
  const scale = (type.radius + 14) / DISC_RADIUS;
  floor.put('danger', x, y, scale * easeOut(Math.min(1, progress * 4)), 1, undefined, nowMs / 500);
  floor.put('hoop', x, y, scale * lerp(2.2, 1, easeOut(progress)), progress, DANGER_EDGE);
  floor.put('glow', x, y, scale * 1.6 * easeIn(progress), 0.9, DANGER);
}

export function drawTelegraphs(canvas: Canvas): void {
  const { arena } = canvas;
  for (const arrival of arena.arrivals) drawArrival(canvas, arrival);
  for (const strike of arena.strikes) drawStrike(canvas, strike);
  for (const body of arena.bodies) if (body.team !== HEROES) drawTell(canvas, body);
}

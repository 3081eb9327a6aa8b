import { bodyWithId } from '../../engine/arena/bodies.ts';
import { HEROES } from '../../engine/arena/events.ts';
import { type Circle, FULL_TURN } from '../../engine/arena/geometry.ts';
import type { Zone } from '../../engine/arena/state.ts';
import { light } from '../colours.ts';
import { easeOut } from '../timeline.ts';
import { along, between, type Canvas, drawBadge } from './canvas.ts';
import { lookIn, type ZoneLook } from './looks.ts';
import { drawMotes } from './motes.ts';
import { DISC_RADIUS } from './shapes.ts';

const OPENING_TICKS = 8;
const FADING_TICKS = 12;
/** From this radius the coarse dashes would look heavy. */
const LARGE = 130;
const RIPPLES = 2;
/** The glyph sits on the edge, at the lower left. */
const BADGE_ANGLE = 2.3;
/** With more of the hero's zones than this, their faces pale, so that the floor and its telegraphs stay plain. */
const CROWD = 5;

function drawFace(canvas: Canvas, zone: Zone, look: ZoneLook, { x, y, radius }: Circle, alpha: number): void {
  const { floor, nowMs } = canvas;
  const scale = radius / DISC_RADIUS;
  const turn = (nowMs / 1000) * (look.turnsPerSecond ?? 0) * FULL_TURN + zone.id;
  if (look.disc) floor.put(look.disc, x, y, scale, alpha, undefined, turn);
  for (let ripple = 0; look.ripples && ripple < RIPPLES; ripple++) {
    const t = (nowMs / 1400 + ripple / RIPPLES) % 1;
    floor.put('hoop', x, y, scale * t, alpha * 0.6 * (1 - t), look.colour);
  }
}

export function drawZones(canvas: Canvas): void {
  const { arena, looks, floor, air, nowMs } = canvas;
  const friendly = arena.zones.filter(({ origin }) => origin.team === HEROES);
  const paleness = Math.min(1, Math.sqrt(CROWD / friendly.length));

  for (const zone of [...friendly, ...arena.zones.filter(({ origin }) => origin.team !== HEROES)]) {
    const look = lookIn(looks.zones, zone.type.look);
    const anchor = bodyWithId(arena, zone.anchorId);
    const isFriendly = zone.origin.team === HEROES;
    const opened = isFriendly ? easeOut(Math.min(1, (zone.ageTicks + canvas.alpha) / OPENING_TICKS)) : 1;
    const alpha = Math.min(1, zone.ticksLeft / Math.min(FADING_TICKS, zone.ageTicks / 3 + 1));
    const { x, y } = anchor ? between(canvas, anchor) : zone;
    const circle = { x, y, radius: zone.radius * (0.4 + 0.6 * opened) };
    const scale = circle.radius / DISC_RADIUS;

    drawFace(canvas, zone, look, circle, isFriendly ? alpha * paleness : alpha);
    if (!look.bare && !isFriendly) floor.put('danger', x, y, scale, alpha);
    if (!look.bare && isFriendly) {
      const dashes = zone.radius > LARGE ? 'fineDashes' : 'dashes';
      floor.put(dashes, x, y, scale, alpha * paleness, light(look.colour, 0.35), nowMs / 9000);
    }
    if (look.decal) floor.put(look.decal.sprite, x, y, look.decal.scale, alpha);
    if (look.glyph)
      drawBadge(floor, look.glyph, look.colour, along(circle, BADGE_ANGLE, circle.radius), alpha);
    if (look.motes)
      drawMotes(look.motes.motion === 'inward' ? floor : air, look.motes, circle, nowMs, zone.id, alpha);
  }
}

// What is drawn on and over a body: its ring, its shield, its statuses and its bars.

import { heroOf, isAlly } from '../../engine/arena/bodies.ts';
import { hasGuardUp } from '../../engine/arena/damage.ts';
import { FOES } from '../../engine/arena/events.ts';
import { ARMOUR_SHARE } from '../../engine/arena/spawning.ts';
import { ARMOUR, CREAM, DANGER, GOLD, HEALTH, INK, PLAYER_SHOT } from '../colours.ts';
import type { Easel } from '../easel.ts';
import type { Actor } from './actor.ts';
import { along, type Canvas, drawBadge } from './canvas.ts';
import { lookIn, type Motes } from './looks.ts';
import { drawMotes } from './motes.ts';

const WELL = '#3a2c5c';
const BAR_HEIGHT = 6;
const BAR_INK = 2.5;
/** A target with this much is not meant to be worn down, and shows no bar. */
const ENDLESS_HEALTH = 1e6;
const BADGE_STEP = 22;
/** A stagger is too short to need marking. */
const DAZED_FROM_TICKS = 20;
const PLATES = { motion: 'circle', count: 2, scale: 0.16 } as const;
const DAZE: Motes = { sprite: 'twinkle', motion: 'orbit', count: 3, scale: 0.11, tint: GOLD };

export function drawBar(
  top: Easel,
  x: number,
  y: number,
  width: number,
  fills: readonly [number, string][],
  height = BAR_HEIGHT,
): void {
  const left = { x: x - width / 2, y };
  top.span(
    'block',
    { x: left.x - BAR_INK, y },
    { x: x + width / 2 + BAR_INK, y },
    height + 2 * BAR_INK,
    1,
    INK,
  );
  for (const [share, colour] of [[1, WELL] as const, ...fills]) {
    top.span('block', left, { x: left.x + width * Math.min(1, share), y }, height, 1, colour);
  }
}

/** A boss's bar is the HUD's, so over a boss there are only its statuses. */
function drawOverhead({ top, looks, arena }: Canvas, { body, figure, height, remainder }: Actor): void {
  const { x } = figure;
  const y = figure.y - height - 10;
  const hasBar = body.team === FOES && !body.type.boss && body.maxHealth < ENDLESS_HEALTH;
  const width = hasBar ? 14 + body.radius * 1.5 : 0;
  if (hasBar) {
    if (body.armour > 0)
      drawBar(top, x, y - BAR_HEIGHT - BAR_INK, width, [
        [body.armour / (body.maxHealth * ARMOUR_SHARE), ARMOUR],
      ]);
    drawBar(top, x, y, width, [
      [remainder, CREAM],
      [body.health / body.maxHealth, HEALTH],
    ]);
  }
  const worn = body.statuses.map(({ type }) => lookIn(looks.statuses, type.look));
  const badges = [...new Map(worn.map(({ glyph, colour }) => [glyph, colour]))];
  const first = hasBar ? x - width / 2 - BADGE_STEP * 0.7 : x + ((badges.length - 1) * BADGE_STEP) / 2;
  let shown = 0;
  for (const [glyph, colour] of badges) {
    if (glyph) drawBadge(top, glyph, colour, { x: first - BADGE_STEP * shown++, y });
  }
  const isAttacking = body.act?.stage === 'windUp' && body.targetId === heroOf(arena).id;
  if (isAttacking)
    top.put('alarm', (hasBar ? x + width / 2 : first + BADGE_STEP / 2) + 14, y, 0.42, 1, DANGER);
}

export function drawMarks(canvas: Canvas, actor: Actor): void {
  const { air, floor, looks, nowMs, arena } = canvas;
  const { body, heart, height } = actor;
  if (body.health === 0 || body.rush?.burrows) return;
  if (body === heroOf(arena)) actor.drawRing(canvas);
  if (isAlly(body))
    floor.put('dashes', actor.figure.x, actor.figure.y, 0.26, 0.8, PLAYER_SHOT).scale.y *= 0.45;
  if (body.armour > 0)
    drawMotes(
      air,
      { ...PLATES, sprite: looks.sprites.armour },
      { ...heart, radius: height * 0.45 },
      nowMs / 3,
      body.id,
    );
  if (hasGuardUp(body)) {
    const layer = Math.sin(body.facing) < -0.4 ? floor : air;
    const at = along(heart, body.facing, 8);
    layer.put(looks.sprites.shield, at.x, at.y + 6, body.radius / 36, 1, undefined, body.facing);
  }
  for (const { type } of body.statuses) {
    const { motes } = lookIn(looks.statuses, type.look);
    if (motes) drawMotes(air, motes, { ...heart, radius: height * 0.45 }, nowMs, body.id);
  }
  if (body.stunTicks > DAZED_FROM_TICKS)
    drawMotes(air, DAZE, { x: heart.x, y: heart.y - height * 0.45, radius: 18 }, nowMs, 0);
  drawOverhead(canvas, actor);
}

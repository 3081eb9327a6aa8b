// What is drawn of each tank's gun: an enemy's sights and mana, and the hero's aim.

import { heroOf } from '../../../../engine/arena/bodies.ts';
import { maxEnergyOf } from '../../../../engine/arena/pickups.ts';
import type { Body } from '../../../../engine/arena/state.ts';
import { STOPS_SHOTS } from '../../../../engine/arena/terrain.ts';
import { worldOf } from '../../../../engine/arena/world.ts';
import type { ArenaView } from '../../../../stage/arena/arena-view.ts';
import { along, type Canvas } from '../../../../stage/arena/canvas.ts';
import { drawBar } from '../../../../stage/arena/draw-marks.ts';
import { motes } from '../../../../stage/arena/looks.ts';
import { drawMotes } from '../../../../stage/arena/motes.ts';
import { CREAM, DANGER, GOLD, PLAYER_SHOT } from '../../../../stage/colours.ts';
import { easeIn, easeOut } from '../../../../stage/timeline.ts';
import type { Content } from '../../rules/content-types.ts';
import { manaStateOf } from '../../rules/gun/mana.ts';
import { type Sightline, sightlinesOf } from '../../rules/tells.ts';
import { MANA } from '../palette.ts';
import { drawPlating } from './draw-plating.ts';
import { Tank } from './tank.ts';

/** In units a tick. A shot this fast is too quick to dodge once seen, so its whole line is shown first. */
const SNIPER_SPEED = 7.5;
const SIGHT = { dash: 13, gap: 22, longest: 1300 };
const MANA_BAR_HEIGHT = 3.5;
const AIM_DOTS = [34, 62, 90];
const SMOKE = motes('puff', 'rise', 3, 0.16, '#8f88b8');
/** The hero's own bar shows under the tank once this much of it has gone. */
const SHOWN_BELOW = 0.98;

function drawSight(
  { floor, arena, nowMs }: Canvas,
  tank: Tank,
  { angle, speed }: Sightline,
  progress: number,
): void {
  const { heart, body } = tank;
  const from = body.radius + 22;
  if (speed < SNIPER_SPEED) {
    const tip = along(heart, angle, from + 16 + 26 * easeOut(progress));
    floor.put('arrowhead', tip.x, tip.y, 0.1 + 0.08 * progress, 1, DANGER, angle);
    return;
  }
  const end = along({ x: 0, y: 0 }, angle, SIGHT.longest);
  const length = SIGHT.longest * arena.layout.terrain.freeShare(body.x, body.y, end.x, end.y, STOPS_SHOTS);
  for (let out = from + ((nowMs / 12) % SIGHT.gap); out < length; out += SIGHT.gap) {
    const dash = Math.min(length, out + SIGHT.dash + 9 * easeIn(progress));
    floor.span(
      'block',
      along(heart, angle, out),
      along(heart, angle, dash),
      3 + 4 * easeIn(progress),
      0.55 + 0.45 * progress,
      DANGER,
    );
  }
}

function drawWindUp(canvas: Canvas, content: Content, tank: Tank): void {
  const { act } = tank.body;
  const sightlines = sightlinesOf(content, canvas.arena, tank.body);
  if (!act || sightlines.length === 0) return;
  const progress = 1 - act.ticksLeft / act.totalTicks;
  const { x, y } = tank.mouth;
  for (const sightline of sightlines) drawSight(canvas, tank, sightline, progress);
  canvas.air.put('glow', x, y, 0.15 + 0.35 * progress, 0.9, DANGER);
  canvas.air.put('twinkle', x, y, 0.2 * progress, 1, CREAM, progress * 5);
}

function shareOfMana(content: Content, { arena }: Canvas, body: Body): number {
  return body.energy / maxEnergyOf(worldOf(content, arena), body);
}

function drawHeroGun(canvas: Canvas, content: Content, tank: Tank): void {
  const { body, heart, mouth, height } = tank;
  const share = shareOfMana(content, canvas, body);
  const isSilent = manaStateOf(body, canvas.arena.tick) !== 'ready';
  AIM_DOTS.forEach((out, index) => {
    const dot = along(mouth, body.facing, out);
    canvas.floor.put(
      'disc',
      dot.x,
      dot.y,
      0.036,
      (isSilent ? 0.3 : 0.85) - index * 0.2,
      isSilent ? CREAM : PLAYER_SHOT,
    );
  });
  if (share >= SHOWN_BELOW) return;
  const colour = isSilent ? '#8a93b5' : share < 0.25 ? GOLD : MANA;
  drawBar(canvas.top, heart.x, heart.y + height + 14, 48, [[share, colour]], 5);
}

export function drawGuns(canvas: Canvas, content: Content, view: ArenaView): void {
  const { arena, top, air, nowMs } = canvas;
  for (const body of arena.bodies) {
    const tank = view.cast.actor(arena, body.id);
    if (!(tank instanceof Tank) || body.health === 0) continue;
    const { heart, height } = tank;
    if (manaStateOf(body, arena.tick) !== 'ready')
      drawMotes(air, SMOKE, { ...tank.mouth, radius: 20 }, nowMs, body.id);
    if (body === heroOf(arena)) {
      drawHeroGun(canvas, content, tank);
    } else if (body.type.phases.length > 0) {
      drawPlating(canvas, tank);
      drawWindUp(canvas, content, tank);
      const width = body.type.boss ? 70 : 14 + body.radius * 1.5;
      drawBar(
        top,
        heart.x,
        heart.y - height - 2,
        width,
        [[shareOfMana(content, canvas, body), MANA]],
        MANA_BAR_HEIGHT,
      );
    }
  }
}

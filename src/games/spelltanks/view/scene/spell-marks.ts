import { HEROES } from '../../../../engine/arena/events.ts';
import { FULL_TURN, type Point } from '../../../../engine/arena/geometry.ts';
import { type Shot, WAITING } from '../../../../engine/arena/state.ts';
import { along, type Canvas } from '../../../../stage/arena/canvas.ts';
import { placeOfShot } from '../../../../stage/arena/draw-shots.ts';
import { lookIn } from '../../../../stage/arena/looks.ts';
import { drawMotes } from '../../../../stage/arena/motes.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import { DANGER } from '../../../../stage/colours.ts';
import { MARKS, type Mark } from './spell-looks.ts';

/** Fields are large and translucent, so only the newest few shots show theirs; and only so many show anything. */
const MOST = { fields: 10, marked: 60 };
const marksByList = new WeakMap<Shot['spells'], Mark[]>();

function markNamed(name: unknown): Mark[] {
  return typeof name === 'string' && Object.hasOwn(MARKS, name) && MARKS[name] ? [MARKS[name]] : [];
}

function marksOfSpells({ spells }: Shot): Mark[] {
  const marks = marksByList.get(spells) ?? [
    ...new Set(spells.flatMap((spell) => markNamed('icon' in spell && spell.icon))),
  ];
  marksByList.set(spells, marks);
  return marks;
}

export function trailColourOf(shot: Shot): string | undefined {
  return marksOfSpells(shot).findLast(({ trail }) => trail)?.trail;
}

function drawField(
  { floor, nowMs }: Canvas,
  shot: Shot,
  { x, y }: Point,
  field: NonNullable<Mark['field']>,
): void {
  const { sprite, radius, alpha, colour, turnsPerSecond = 0, swell } = field;
  const seconds = nowMs / 1000;
  const spread = swell ? (seconds * swell) % 1 : 1;
  const scale = (Math.max(radius, shot.radius * 2) * spread) / DISC_RADIUS;
  const tint = shot.team === HEROES ? colour : DANGER;
  floor.put(
    sprite,
    x,
    y,
    scale,
    alpha * (swell ? 1 - spread : 1),
    tint,
    seconds * turnsPerSecond * FULL_TURN,
  );
}

function drawTrinkets(
  { air, top, nowMs }: Canvas,
  shot: Shot,
  at: Point,
  { motes: specks, tip, halo }: Mark,
): void {
  const { radius, id, vx, vy } = shot;
  if (halo) air.put('glow', at.x, at.y, (radius * halo.size) / DISC_RADIUS, 0.7, halo.colour);
  if (specks) drawMotes(top, specks, { x: at.x, y: at.y, radius: radius + 7 }, nowMs * 2, id);
  if (!tip) return;
  const angle = Math.atan2(vy, vx);
  const nose = along(at, angle, radius * 1.7 + 4);
  top.put(tip.sprite, nose.x, nose.y, 0.07 + radius / 220, 1, tip.colour, angle);
}

/** What it will cast rides behind it, in miniature, until it has been cast. */
function drawPayload({ air, looks, nowMs }: Canvas, shot: Shot, at: Point): void {
  shot.payload.forEach(({ type }, index) => {
    const seat = along(at, nowMs / 140 + shot.id + index * 2.1, shot.radius + 13);
    air.put(
      lookIn(looks.shots, type.look).sprite,
      seat.x,
      seat.y,
      0.15,
      1,
      shot.team === HEROES ? undefined : DANGER,
      nowMs / 140,
    );
  });
}

export function drawSpellMarks(canvas: Canvas): void {
  let fields = 0;
  for (const shot of canvas.arena.shots.slice(-MOST.marked).reverse()) {
    if (shot.leg === WAITING) continue;
    const at = placeOfShot(canvas, shot);
    for (const mark of [...markNamed(shot.type.look), ...marksOfSpells(shot)]) {
      if (mark.field && (mark.field.radius === 0 || fields++ < MOST.fields))
        drawField(canvas, shot, at, mark.field);
      if (shot.team === HEROES) drawTrinkets(canvas, shot, at, mark);
    }
    if (shot.casts === 0) drawPayload(canvas, shot, at);
  }
}

import type { Point } from '../../../../../engine/arena/geometry.ts';
import { pickOne, rollPercent, type Stream } from '../../../../../engine/core/random.ts';
import { paintGrassTuft, paintTurf } from '../../../../../stage/backdrop/greenery.ts';
import { paintTuft, strewPebbles } from '../../../../../stage/backdrop/ground.ts';
import { moved, nudged } from '../../../../../stage/backdrop/shapes.ts';
import { anywhereIn, middleOf, roundTheFloor } from '../../../../../stage/backdrop/tiles.ts';
import { type Brush, inset, rounded, scatter } from '../../../../../stage/brush.ts';
import { mix, shade } from '../../../../../stage/colours.ts';
import { paintStone } from '../../../../../stage/masonry.ts';
import { alongTheWalls, FLOOR, FLOOR_CENTRE } from '../floor-plan.ts';
import { paintMottling, paintScorches, paintTreadMarks, pavingNear } from '../wear.ts';

const SAND = '#d4ac72';
const DUNES = ['#dab67c', '#cca26c', '#d8b070'];
const RIPPLES = ['#e6c890', '#bf9464'];
const PAVING = { width: 56, height: 44 };
const PAVING_TONES = ['#c8b498', '#d2be9c', '#ccb69a'];
const BEDDING = '#c29c6c';
export const GLAZE = '#7aa8a0';
const DRY_GRASS = '#a8a458';
const BONE = '#e6d6b0';
const CARVINGS = [
  'M-13 0Q0-12 13 0Q0 12-13 0M0-2v4',
  'M-13-3l6-5 7 5 6-5 7 5M-13 7l6-5 7 5 6-5 7 5',
  'M0-2a4 4 0 1 1 .1 0V11M-7 2H7',
  'M-11 8L0-9L11 8ZM0 2v1',
];

export function paintCarving(brush: Brush, stream: Stream, spot: Point, colour: string): void {
  brush.at(spot, () => brush.stroke(pickOne(stream, CARVINGS), colour, 2.4));
}

function paintSand(brush: Brush, stream: Stream): void {
  brush.fill(rounded(FLOOR, 0), SAND);
  paintMottling(brush, stream, 26, DUNES);
  for (let ripple = 0; ripple < 46; ripple++) {
    const { x, y } = anywhereIn(stream, FLOOR);
    brush.stroke(`M${x} ${y}q10-5 20 0t20 0m-28 8q8-4 16 0`, pickOne(stream, RIPPLES), 2);
  }
}

function paintPaving(brush: Brush, stream: Stream, centre: Point, radius: Point): void {
  const stones = pavingNear(stream, centre, radius, PAVING);
  for (const box of stones) brush.fill(rounded(inset(box, -2), 9), BEDDING);
  for (const box of stones) {
    if (rollPercent(stream, 4)) continue;
    const isCarved = rollPercent(stream, 6);
    const colour = mix(pickOne(stream, PAVING_TONES), GLAZE, isCarved ? 0.35 : 0);
    paintStone(brush, stream, inset(box, 0.5), colour, isCarved ? 0 : 24);
    if (isCarved) paintCarving(brush, stream, moved(middleOf(box), 0, -1), shade(colour, 0.22));
    else if (rollPercent(stream, 8)) paintGrassTuft(brush, stream, moved(box, 0, box.height));
  }
}

function paintFossil(brush: Brush, stream: Stream, spot: Point): void {
  const ribs = 'M-24 0H18M-16-6q-3 6 0 12M-7-9q-4 9 0 18M2-10q-4 10 0 20M11-8q-3 8 0 16M22-3l7 3-7 3Z';
  brush.at({ ...spot, turn: scatter(stream, -0.7, 0.7) }, () => {
    brush.at({ y: 2 }, () => brush.stroke(ribs, shade(SAND, 0.2), 4.5));
    brush.stroke(ribs, BONE, 3.5);
  });
}

export function paintRuinsFloor(brush: Brush, stream: Stream): void {
  paintSand(brush, stream);
  for (const spot of roundTheFloor(stream, inset(FLOOR, 90), 2)) paintFossil(brush, stream, spot);
  for (const centre of roundTheFloor(stream, FLOOR, 3))
    paintPaving(brush, stream, centre, { x: 160, y: 100 });
  paintPaving(brush, stream, nudged(stream, FLOOR_CENTRE, 90, 30), { x: scatter(stream, 290, 390), y: 200 });
  paintTreadMarks(brush, stream, 3);
  paintScorches(brush, stream, 3);
  strewPebbles(brush, stream, FLOOR, 44, '#b5977e');
  for (let weed = 0; weed < 14; weed++) paintTuft(brush, stream, anywhereIn(stream, FLOOR), DRY_GRASS);
  for (const centre of alongTheWalls(stream, 7)) {
    paintTurf(brush, stream, centre, scatter(stream, 110, 195));
  }
}

import type { Point } from '../../../../../engine/arena/geometry.ts';
import { pickOne, rollPercent, type Stream } from '../../../../../engine/core/random.ts';
import { along } from '../../../../../stage/arena/canvas.ts';
import { paintRivets } from '../../../../../stage/backdrop/blocks.ts';
import { strewPebbles } from '../../../../../stage/backdrop/ground.ts';
import { blob, nudged, polygon } from '../../../../../stage/backdrop/shapes.ts';
import { anywhereIn, middleOf, roundTheFloor } from '../../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, inset, oval, rounded, scatter } from '../../../../../stage/brush.ts';
import { faded, light, shade } from '../../../../../stage/colours.ts';
import { paintStone } from '../../../../../stage/masonry.ts';
import { FLOOR, FLOOR_BOTTOM, FLOOR_CENTRE } from '../floor-plan.ts';
import { paintMottling, paintScorches, paintTreadMarks, pavingNear } from '../wear.ts';

const CINDERS = '#665262';
const ASH = ['#6e5866', '#5e4c5e', '#705a64'];
const FIREBRICK = { width: 48, height: 26 };
const BRICK_TONES = ['#7e5a5a', '#76545a', '#86625c'];
const DECK_PLATE = { width: 96, height: 72 };
const DECK_TONES = ['#6c6a86', '#666280', '#747088'];
export const SOOT = '#382a44';
const SLEEPER = '#54404c';
const RAIL = '#9490ac';
const RAIL_GAUGE = 16;
export const EMBER = '#ff9a30';
export const BRASS = '#d8a448';

/** Bars over the glow of the furnaces below. */
export function paintGrate(brush: Brush, box: Box, glow: string): void {
  brush.fill(rounded(box, 3), glow);
  let bars = '';
  for (let x = box.x + 7; x < box.x + box.width - 3; x += 8) bars += `M${x} ${box.y + 1}v${box.height - 2}`;
  brush.stroke(bars, SOOT, 3.5);
  brush.stroke(rounded(box, 3), SOOT, 3);
}

function paintDeckPlate(brush: Brush, stream: Stream, box: Box): void {
  const colour = pickOne(stream, DECK_TONES);
  brush.fill(rounded(inset(box, -1), 4), shade(colour, 0.5));
  paintStone(brush, stream, box, colour, 0);
  paintRivets(brush, inset(box, 11), shade(colour, 0.35));
  if (rollPercent(stream, 40)) {
    let tread = '';
    for (let stud = 0; stud < 15; stud++) {
      tread += `M${box.x + 21 + (stud % 5) * 12} ${box.y + 23 + Math.floor(stud / 5) * 12}${stud % 2 ? 'l6-5' : 'm0-5l6 5'}`;
    }
    brush.stroke(tread, light(colour, 0.11), 2.5);
  } else if (rollPercent(stream, 22)) {
    paintGrate(brush, inset(box, 20), shade(colour, 0.3));
  } else if (rollPercent(stream, 50)) {
    brush.fill(blob(stream, nudged(stream, middleOf(box), 16, 8), 24, 14), faded('#a86848', 0.3));
  }
}

/** A cart track that comes in by a side wall, and turns to leave by the north or the south. */
function paintRails(brush: Brush, stream: Stream): void {
  const [bend, level, radius] = [scatter(stream, 170, 300), scatter(stream, 110, 170), 130];
  const track = (offset: number) =>
    `M${-FLOOR.width} ${level + offset}H${bend}a${radius + offset} ${radius + offset} 0 0 0 ${radius + offset} ${-radius - offset}V${-FLOOR_CENTRE.y}`;
  brush.at(FLOOR_CENTRE, () => {
    const { context } = brush;
    context.clip(rounded({ ...FLOOR, x: -FLOOR.width / 2, y: -FLOOR.height / 2 }, 0));
    context.scale(pickOne(stream, [-1, 1]), pickOne(stream, [-1, 1]));
    context.lineCap = 'butt';
    context.setLineDash([10, 16]);
    brush.stroke(track(0), SLEEPER, RAIL_GAUGE * 2 + 18);
    context.setLineDash([]);
    for (const rail of [track(-RAIL_GAUGE), track(RAIL_GAUGE)]) {
      brush.stroke(rail, SOOT, 7);
      brush.stroke(rail, RAIL, 3.5);
    }
  });
}

/** A gutter of molten metal. It is barred over, so that it looks safe to drive on. */
function paintChannel(brush: Brush, y: number): void {
  const channel = { x: FLOOR.x, y: y - 6, width: FLOOR.width, height: 12 };
  for (const spread of [26, 16]) brush.fill(rounded(inset(channel, -spread), 0), faded(EMBER, 0.06));
  brush.fill(rounded(inset(channel, -5), 0), shade(BRASS, 0.45));
  paintGrate(brush, channel, EMBER);
}

function paintFissure(brush: Brush, stream: Stream, spot: Point): void {
  brush.glow(spot.x, spot.y, 62, EMBER, 0.24);
  brush.at({ ...spot, turn: scatter(stream, 0, Math.PI), scale: scatter(stream, 0.7, 1.1) }, () => {
    const fissure = `M-42 4l16-9 13 ${scatter(stream, 4, 11)} 15-8 14 7 22-8M2-5l4-15 10-6M-13 3l-5 16`;
    brush.stroke(fissure, SOOT, 6);
    brush.stroke(fissure, shade(EMBER, 0.15), 2.2);
  });
}

export function cogwheel(teeth: number, outer: number, inner: number): Path2D {
  return polygon(
    Array.from({ length: teeth * 4 }, (_, corner) =>
      along({ x: 0, y: 0 }, ((corner - 0.5) / teeth) * (Math.PI / 2), corner % 4 < 2 ? outer : inner),
    ),
  );
}

function paintLostCog(brush: Brush, stream: Stream): void {
  brush.at({ ...anywhereIn(stream, FLOOR), scale: scatter(stream, 0.6, 1.1) }, () => {
    const cog = cogwheel(7, 13, 9.5);
    brush.at({ y: 2.5 }, () => brush.fill(cog, SOOT));
    brush.fill(cog, shade(pickOne(stream, [BRASS, RAIL]), 0.3));
    brush.fill(oval(0, 0, 4), SOOT);
  });
}

export function paintFoundryFloor(brush: Brush, stream: Stream): void {
  brush.fill(rounded(FLOOR, 0), CINDERS);
  paintMottling(brush, stream, 22, ASH);
  for (const spot of roundTheFloor(stream, inset(FLOOR, 40), 9)) paintFissure(brush, stream, spot);
  strewPebbles(brush, stream, FLOOR, 60, '#78646e');
  for (const centre of roundTheFloor(stream, FLOOR, 5)) {
    for (const brick of pavingNear(stream, centre, { x: 190, y: 115 }, FIREBRICK)) {
      paintStone(brush, stream, brick, pickOne(stream, BRICK_TONES), 8);
    }
  }
  for (const plate of pavingNear(
    stream,
    FLOOR_CENTRE,
    { x: scatter(stream, 320, 460), y: 230 },
    DECK_PLATE,
  )) {
    paintDeckPlate(brush, stream, plate);
  }
  for (const y of [FLOOR.y + 30, FLOOR_BOTTOM - 24]) paintChannel(brush, y);
  paintRails(brush, stream);
  paintScorches(brush, stream, 6);
  paintTreadMarks(brush, stream, 3);
  for (let cog = 0; cog < 8; cog++) paintLostCog(brush, stream);
}

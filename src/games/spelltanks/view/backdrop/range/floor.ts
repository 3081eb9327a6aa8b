import type { Stream } from '../../../../../engine/core/random.ts';
import { paintFlower, paintGrassTuft, paintTurf } from '../../../../../stage/backdrop/greenery.ts';
import { strewPebbles } from '../../../../../stage/backdrop/ground.ts';
import { blob, within } from '../../../../../stage/backdrop/shapes.ts';
import { anywhereIn, cornerOf, TILE } from '../../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, inset, oval, rounded, scatter, star } from '../../../../../stage/brush.ts';
import { faded, light, mix, shade } from '../../../../../stage/colours.ts';
import { paintStone } from '../../../../../stage/masonry.ts';
import { alongTheWalls, FLOOR, FLOOR_RIGHT } from '../floor-plan.ts';
import { paintMottling, paintScorches, paintTreadMarks } from '../wear.ts';

const LAWN = '#74b05c';
const CLAY = '#caa070';
const CLAY_TONES = ['#d2aa78', '#c2986c'];
const CHALK = '#f4ead0';
const PAD = '#b8b0b8';
/** Where the tank stands. Distances are counted from here, in tiles. */
const STAND = cornerOf(FLOOR, { column: 5, row: 6 });
const FIRING_LINE = STAND.x + 1.5 * TILE;
const LANE_WIDTH = 3 * TILE;
const LANES: Box = {
  x: FIRING_LINE,
  y: STAND.y - 1.5 * LANE_WIDTH,
  width: FLOOR_RIGHT - TILE / 2 - FIRING_LINE,
  height: 3 * LANE_WIDTH,
};

/** Strokes rather than a font, so that the yard can be painted before any has loaded. */
const FIVE = 'M6-11H-5L-6-2Q7-5 7 4Q6 14-7 10';
const ONE = 'M-18-7l5-4v22';
const DISTANCE_MARKS = [
  { tiles: 5, numeral: FIVE },
  { tiles: 10, numeral: `${ONE}M8-11q7 0 7 11t-7 11t-7-11t7-11` },
  { tiles: 15, numeral: `${ONE}M13-11H2L1-2Q14-5 14 4Q13 14 0 10` },
];

function paintLawn(brush: Brush, stream: Stream): void {
  brush.fill(rounded(FLOOR, 0), LAWN);
  for (let x = FLOOR.x; x < FLOOR_RIGHT; x += 2 * TILE) {
    brush.fill(rounded({ ...FLOOR, x, width: TILE }, 0), light(LAWN, 0.08));
  }
  for (const centre of alongTheWalls(stream, 11)) paintTurf(brush, stream, centre, scatter(stream, 60, 110));
  for (let tuft = 0; tuft < 150; tuft++) paintGrassTuft(brush, stream, anywhereIn(stream, FLOOR));
  for (let flower = 0; flower < 90; flower++) paintFlower(brush, stream, anywhereIn(stream, FLOOR));
}

/** Stepping stones, from the west hedge to the firing point. */
function paintPath(brush: Brush, stream: Stream): void {
  const trodden = `M${FLOOR.x} ${STAND.y + 40}q50 0 80-20t90-20`;
  brush.stroke(trodden, mix(LAWN, CLAY, 0.45), 84);
  brush.stroke(trodden, CLAY, 62);
  for (let step = 0; step < 3; step++) {
    const stone = blob(stream, { x: FLOOR.x + 26 + step * 42, y: STAND.y + 38 - step * 15 }, 17, 14);
    brush.at({ y: 3 }, () => brush.fill(stone, shade(PAD)));
    brush.fill(stone, PAD);
  }
}

function paintLanes(brush: Brush, stream: Stream): void {
  const clay = rounded(inset(LANES, -10), 22);
  brush.stroke(clay, shade(LAWN, 0.2), 7);
  within(brush, clay, () => {
    brush.fill(clay, CLAY);
    paintMottling(brush, stream, 26, CLAY_TONES);
    paintScorches(brush, stream, 12);
    strewPebbles(brush, stream, FLOOR, 50, '#b5977e');
  });
  const chalk = faded(CHALK, 0.65);
  brush.stroke(rounded(LANES, 14), chalk, 4);
  brush.at({}, () => {
    brush.context.setLineDash([22, 18]);
    for (const lane of [1, 2])
      brush.stroke(`M${LANES.x} ${LANES.y + lane * LANE_WIDTH}h${LANES.width}`, chalk, 4);
  });
  for (let lane = 0; lane < 3; lane++) {
    brush.stroke(
      `M${LANES.x + 44} ${LANES.y + (lane + 0.5) * LANE_WIDTH - 16}l16 16-16 16m22-32l16 16-16 16`,
      faded(CHALK, 0.4),
      6,
    );
  }
}

function paintDistances(brush: Brush): void {
  for (let x = FIRING_LINE + TILE / 2; x < LANES.x + LANES.width; x += TILE) {
    brush.stroke(`M${x} ${LANES.y}v10m0 ${LANES.height - 20}v10`, faded(CHALK, 0.65), 3);
  }
  for (const { tiles, numeral } of DISTANCE_MARKS) {
    const x = STAND.x + tiles * TILE;
    brush.stroke(`M${x} ${LANES.y + 58}v${LANES.height - 116}`, faded(CHALK, 0.35), 3);
    for (const y of [LANES.y + 34, LANES.y + LANES.height - 34]) {
      brush.at({ x, y }, () => brush.stroke(numeral, CHALK, 4.5));
    }
  }
}

function paintFiringPoint(brush: Brush, stream: Stream): void {
  for (let y = LANES.y; y < LANES.y + LANES.height; y += TILE) {
    for (let column = 1; column <= 3; column++) {
      paintStone(
        brush,
        stream,
        { x: FIRING_LINE - 6 - column * TILE, y, width: TILE, height: TILE },
        PAD,
        16,
      );
    }
  }
  brush.at(STAND, () => {
    brush.fill(oval(0, 0, 52), faded('#45adff', 0.3));
    brush.stroke(oval(0, 0, 52), faded(CHALK, 0.8), 4);
    brush.fill(star(5, 32, 14), faded(CHALK, 0.6));
  });
  const line = { x: FIRING_LINE - 8, y: LANES.y - 10, width: 16, height: LANES.height + 20 };
  brush.fill(rounded(line, 4), '#f0c448');
  for (let y = line.y + 12; y < line.y + line.height - 12; y += 24) {
    brush.fill(`M${line.x} ${y}l16-9v11l-16 9Z`, '#6c5a78');
  }
}

export function paintRangeFloor(brush: Brush, stream: Stream): void {
  paintLawn(brush, stream);
  paintPath(brush, stream);
  paintLanes(brush, stream);
  paintDistances(brush);
  paintFiringPoint(brush, stream);
  paintTreadMarks(brush, stream, 3);
}

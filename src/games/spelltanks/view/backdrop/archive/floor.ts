import type { Point } from '../../../../../engine/arena/geometry.ts';
import { pickOne, rollPercent, type Stream } from '../../../../../engine/core/random.ts';
import { blob, nudged, polyline } from '../../../../../stage/backdrop/shapes.ts';
import { roundTheFloor } from '../../../../../stage/backdrop/tiles.ts';
import { type Brush, inset, oval, rounded, scatter, star } from '../../../../../stage/brush.ts';
import { faded, INK, mix, shade } from '../../../../../stage/colours.ts';
import { paintCrack } from '../../../../../stage/masonry.ts';
import { FLOOR, FLOOR_CENTRE, FLOOR_RIGHT } from '../floor-plan.ts';
import { paintLayer, paintTreadMarks, roundTheWheel, somewhereOn } from '../wear.ts';

const OAK = ['#8c7484', '#847086', '#937a84', '#7e6c82'];
const OAK_SEAM = '#67587a';
const BOARD = { length: 72, toASquare: 3 };
const CARPETS = ['#3f7484', '#55589c', '#6c5094'];
const THREAD = '#c0a878';
const GLAZE = '#8cb8e0';
const DRIFT = '#b8cdee';
const PAPER = '#c8bfc0';
export const BINDINGS = ['#c8566a', '#4f86d8', '#4fae86', '#dca648', '#a074d8', '#d8c8a8'];

/** Squares of boards, laid across and down by turns. */
function paintParquet(brush: Brush, stream: Stream): void {
  const { length, toASquare } = BOARD;
  const breadth = length / toASquare;
  brush.fill(rounded(FLOOR, 0), OAK_SEAM);
  for (let row = 0; row * length < FLOOR.height; row++) {
    for (let column = 0; column * length < FLOOR.width; column++) {
      const [x, y] = [FLOOR.x + column * length, FLOOR.y + row * length];
      for (let offset = 0; offset < length; offset += breadth) {
        const board =
          (row + column) % 2
            ? { x: x + offset, y, width: breadth, height: length }
            : { x, y: y + offset, width: length, height: breadth };
        brush.fill(rounded(inset(board, 0.8), 0), pickOne(stream, OAK));
      }
    }
  }
}

function diamond(width: number, height: number): string {
  return `M${-width} 0L0 ${-height}L${width} 0L0 ${height}Z`;
}

function paintCarpet(brush: Brush, colour: string, width: number, height: number): void {
  const box = { x: -width / 2, y: -height / 2, width, height };
  const thread = mix(colour, THREAD, 0.55);
  let fringe = '';
  for (let y = box.y + 4; y < height / 2; y += 7) fringe += `M${box.x - 8} ${y}h8m${width} 0h8`;
  brush.stroke(fringe, thread, 2.5);
  brush.fill(rounded({ ...box, y: box.y + 4 }, 3), faded(INK, 0.22));
  brush.fill(rounded(box, 3), shade(colour, 0.2));
  brush.fill(rounded(inset(box, 22), 0), colour);
  for (const border of [5, 22]) brush.stroke(rounded(inset(box, border), 0), thread, 2.5);
  brush.at({}, () => {
    brush.context.setLineDash([1, 15]);
    brush.stroke(rounded(inset(box, 13.5), 0), thread, 6);
  });
  const medallion = height / 2 - 32;
  for (const side of [-1, 1]) {
    brush.at({ x: side * width * 0.31 }, () => {
      brush.stroke(diamond(medallion * 0.45, medallion * 0.45), mix(colour, THREAD, 0.3), 3);
      brush.fill(star(4, medallion * 0.26, medallion * 0.1), mix(colour, THREAD, 0.3));
    });
  }
  brush.fill(diamond(medallion * 1.15, medallion), shade(colour, 0.14));
  brush.stroke(diamond(medallion * 1.15, medallion), mix(colour, THREAD, 0.4), 3);
  brush.fill(star(8, medallion * 0.55, medallion * 0.28), mix(colour, THREAD, 0.3));
}

function paintIceSheet(brush: Brush, stream: Stream, centre: Point, radius: number): void {
  const sheet = blob(stream, centre, radius, radius * 0.58);
  brush.fill(sheet, faded(GLAZE, 0.62));
  brush.stroke(sheet, faded(DRIFT, 0.6), 2.5);
  for (let glint = 0; glint < radius / 40; glint++) {
    const { x, y } = somewhereOn(stream, centre, radius * 0.85);
    brush.stroke(`M${x - 12} ${y + 10}l24-20m-6 18l12-10`, faded(DRIFT, 0.7), 3);
    const flaw = somewhereOn(stream, centre, radius * 0.85);
    paintCrack(brush, stream, flaw.x, flaw.y, faded(DRIFT, 0.7), 1.2);
  }
}

function paintDrift(brush: Brush, stream: Stream, centre: Point, radius: number): void {
  paintLayer(brush, stream, centre, radius, DRIFT, '#8894c8');
  for (let crest = 0; crest < radius / 26; crest++) {
    const { x, y } = somewhereOn(stream, centre, radius);
    brush.stroke(`M${x - 16} ${y}q14-9 32 0`, crest % 2 ? '#cfe0f8' : '#a0b4e0', 3);
  }
}

function paintStrayPage(brush: Brush, stream: Stream, spot: Point): void {
  brush.at({ ...spot, turn: scatter(stream, -1, 1) }, () => {
    if (rollPercent(stream, 25)) {
      brush.fill('M-17-10h34v23h-34Z', shade(pickOne(stream, BINDINGS)));
      brush.fill('M-15-11q8-3 15 1q7-4 15-1v20q-8-2-15 2q-7-4-15-2Z', PAPER);
      brush.stroke('M0-9v19M-11-5h7m-7 5h7m8-5h7m-7 5h7m-7 5h4', shade(PAPER, 0.35), 1.4);
    } else {
      brush.fill('M-7-8h16v20h-16Z', faded(INK, 0.15));
      brush.fill('M-8-10h12l4 4v16h-16Z', PAPER);
      brush.stroke('M-4-4h7m-7 4h8m-8 4h5', shade(PAPER, 0.3), 1.4);
    }
  });
}

/** Moonlight from high windows, slanting from the top left. */
function paintMoonbeams(brush: Brush, stream: Stream): void {
  const beam = brush.context.createLinearGradient(0, FLOOR.y, 0, FLOOR.y + 400);
  beam.addColorStop(0, faded(DRIFT, 0.3));
  beam.addColorStop(1, faded(DRIFT, 0));
  for (let x = scatter(stream, 60, 220); x < FLOOR_RIGHT; x += scatter(stream, 340, 440)) {
    brush.fill(`M${x} ${FLOOR.y}h36l190 400h-52Zm44 0h36l214 400h-52Z`, beam);
  }
}

export function paintArchiveFloor(brush: Brush, stream: Stream): void {
  paintParquet(brush, stream);
  for (const spot of roundTheFloor(stream, inset(FLOOR, 70), 2)) {
    brush.at({ ...spot, turn: scatter(stream, -0.25, 0.25) }, () =>
      paintCarpet(brush, pickOne(stream, CARPETS), 220, 124),
    );
  }
  const width = scatter(stream, 360, 420);
  brush.at(FLOOR_CENTRE, () => paintCarpet(brush, pickOne(stream, CARPETS), width, width * 0.56));
  for (const centre of roundTheFloor(stream, inset(FLOOR, 30), 6)) {
    paintIceSheet(brush, stream, centre, scatter(stream, 80, 170));
  }
  for (const centre of roundTheFloor(stream, inset(FLOOR, -50), 9)) {
    paintDrift(brush, stream, centre, scatter(stream, 100, 180));
  }
  paintTreadMarks(brush, stream, 2);
  for (const heap of roundTheFloor(stream, inset(FLOOR, 80), 6)) {
    for (let page = 0; page < 3; page++) paintStrayPage(brush, stream, nudged(stream, heap, 46, 30));
  }
  paintMoonbeams(brush, stream);
}

/** The Archivist's star chart, with an owl's face at its pole. */
export function paintStarChart(brush: Brush, stream: Stream): void {
  const night = '#4c5896';
  const brass = mix(night, THREAD, 0.7);
  const dim = mix(night, THREAD, 0.3);
  brush.fill(star(8, 292, 225), shade(night, 0.2));
  brush.stroke(star(8, 292, 225), brass, 3);
  brush.fill(oval(0, 0, 246), night);
  brush.stroke(oval(0, 0, 224), shade(night, 0.2), 44);
  for (const radius of [246, 202, 128]) brush.stroke(oval(0, 0, radius), brass, 3.5);
  roundTheWheel(brush, 12, (month) => {
    brush.stroke('M128 0H246', dim, 2);
    brush.at({ turn: Math.PI / 12 }, () => {
      brush.fill(month % 2 ? 'M212 0a12 12 0 0 0 24 0a13 13 0 0 1-24 0Z' : 'M211 0l13-9 13 9-13 9Z', brass);
      const stars = [-24, -8, 8, 24].map((y) => ({ x: scatter(stream, 142, 190), y }));
      brush.stroke(polyline(stars), dim, 1.5);
      for (const { x, y } of stars) brush.fill(oval(x, y, 2.8), brass);
    });
  });
  brush.fill('M-92-78L-44-56Q0-68 44-56L92-78Q112 20 66 66Q0 122-66 66Q-112 20-92-78Z', dim);
  for (const side of [-1, 1]) {
    brush.fill(oval(side * 42, -4, 38), shade(night, 0.2));
    brush.stroke(oval(side * 42, -4, 23), brass, 9);
  }
  brush.fill('M0 16L15 34L0 70L-15 34Z', brass);
}

import type { Point } from '../../../../../engine/arena/geometry.ts';
import { pickOne, rollPercent, type Stream } from '../../../../../engine/core/random.ts';
import { along } from '../../../../../stage/arena/canvas.ts';
import { paintLayer, somewhereOn } from '../../../../../stage/backdrop/layers.ts';
import { moved, nudged, polygon, softened } from '../../../../../stage/backdrop/shapes.ts';
import { roundTheFloor } from '../../../../../stage/backdrop/tiles.ts';
import { type Brush, inset, oval, rounded, scatter, star } from '../../../../../stage/brush.ts';
import { faded, INK, mix, shade } from '../../../../../stage/colours.ts';
import { alongTheWalls, FLOOR, FLOOR_CENTRE, FLOOR_RIGHT } from '../floor-plan.ts';
import { paintTreadMarks } from '../wear.ts';

const OAK = ['#987c80', '#907880', '#9e8280', '#8a747e'];
const OAK_SEAM = '#705c74';
const BOARD = { length: 72, toASquare: 3 };
const CARPETS = ['#42709c', '#55589c', '#467c8c'];
export const THREAD = '#c0a878';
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
  const rim = Array.from({ length: 11 }, (_, corner) => {
    const { x, y } = along({ x: 0, y: 0 }, (corner / 11) * Math.PI * 2, radius * scatter(stream, 0.72, 1.1));
    return moved(centre, x, y * 0.6);
  });
  const flaw = somewhereOn(stream, centre, radius * 0.5);
  brush.fill(softened(rim, 8), faded(GLAZE, 0.66));
  for (let facet = 0; facet < rim.length - 2; facet += 3) {
    brush.fill(polygon([flaw, ...rim.slice(facet, facet + 2)]), faded(DRIFT, 0.3));
  }
  brush.stroke(softened(rim, 8), faded(DRIFT, 0.75), 2.5);
  for (let glint = 0; glint < radius / 55; glint++) {
    const { x, y } = somewhereOn(stream, centre, radius * 0.85);
    brush.stroke(`M${x - 12} ${y + 10}l24-20m-6 18l12-10`, faded(DRIFT, 0.7), 3);
  }
}

function paintDrift(brush: Brush, stream: Stream, centre: Point, radius: number): void {
  paintLayer(brush, stream, centre, radius, DRIFT, '#8894c8');
  paintLayer(brush, stream, moved(centre, -6, -8), radius * 0.6, '#c8daf6', '#a8bce6');
  for (let flake = 0; flake < radius / 9; flake++) {
    const { x, y } = somewhereOn(stream, centre, radius * 1.9);
    brush.fill(oval(x, y, scatter(stream, 2, 5), 2), faded(DRIFT, 0.7));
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
  for (const centre of roundTheFloor(stream, inset(FLOOR, 10), 5)) {
    paintIceSheet(brush, stream, centre, scatter(stream, 80, 135));
  }
  for (const centre of alongTheWalls(stream, 10)) {
    paintDrift(brush, stream, centre, scatter(stream, 70, 140));
  }
  paintTreadMarks(brush, stream, 2);
  for (const heap of roundTheFloor(stream, inset(FLOOR, 80), 6)) {
    for (let page = 0; page < 3; page++) paintStrayPage(brush, stream, nudged(stream, heap, 46, 30));
  }
  paintMoonbeams(brush, stream);
}

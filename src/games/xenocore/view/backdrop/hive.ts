import type { Point } from '../../../../engine/arena/geometry.ts';
import { pickOne, rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { paintBankStone, strewPebbles } from '../../../../stage/backdrop/ground.ts';
import { hexagon, moved, nudged, polygon, toward } from '../../../../stage/backdrop/shapes.ts';
import { anywhereIn, roundTheFloor } from '../../../../stage/backdrop/tiles.ts';
import { type Brush, oval, rounded, scatter } from '../../../../stage/brush.ts';
import { faded, INK, light, mix, shade } from '../../../../stage/colours.ts';
import { paintCrack } from '../../../../stage/masonry.ts';
import { FLOOR, FLOOR_BOTTOM, FLOOR_RIGHT } from './floor-plan.ts';
import { paintCaldera } from './lairs.ts';
import type { Scenery, WallPiece } from './scenery.ts';
import { paintColumn, paintFlag } from './stonework.ts';

const GROUT = '#38303f';
const BASALT = '#534c58';
const BASALT_TINTS = ['#5f5658', '#484456', '#5a5150'];
const COURSE_HEIGHT = 52;
const SLAB_WIDTH = { min: 56, max: 124 };
const AMBER = '#ffb13d';
const WAX = '#756044';
const EMPTY_CELL = '#4a3b3a';
const FULL_CELL = '#a67c38';
const CELL_RADIUS = { x: 15, y: 11 };
const TAR = '#241a34';

/** The wavering seam above a course of slabs. The course before shares it, so the two fit together. */
function seamAt(x: number, course: number, phase: number): Point {
  const sway = Math.sin(x / 83 + course * 2.3 + phase) * 8 + Math.sin(x / 37 + course * 4.1) * 4;
  return { x, y: FLOOR.y + course * COURSE_HEIGHT + sway };
}

function paintSlabs(brush: Brush, stream: Stream): void {
  brush.fill(rounded(FLOOR, 0), GROUT);
  const phase = scatter(stream, 0, Math.PI * 2);
  for (let course = -1; FLOOR.y + course * COURSE_HEIGHT < FLOOR_BOTTOM; course++) {
    const upper = (x: number) => seamAt(x, course, phase);
    const lower = (x: number) => seamAt(x, course + 1, phase);
    let left = { top: 0, bottom: 0 };
    while (left.top < FLOOR_RIGHT) {
      const joint = (left.top + left.bottom) / 2 + scatter(stream, SLAB_WIDTH.min, SLAB_WIDTH.max);
      const lean = scatter(stream, -13, 13);
      const right = { top: joint + lean, bottom: joint - lean };
      const middle = (left.top + left.bottom + 2 * joint) / 4;
      const centre = moved(upper(middle), 0, COURSE_HEIGHT / 2);
      const corners = [
        upper(right.top),
        lower(right.bottom),
        lower(middle),
        lower(left.bottom),
        upper(left.top),
        upper(middle),
      ].map((corner) => toward(corner, centre, 2.4));
      const colour = mix(BASALT, pickOne(stream, BASALT_TINTS), scatter(stream, 0, 1));
      paintFlag(brush, stream, centre, corners, colour);
      left = right;
    }
  }
}

/** The cells of one lattice that lie in a ragged oval, so that patches which overlap still fit together. */
function cellsNear(stream: Stream, centre: Point, radius: number): Point[] {
  const step = { x: CELL_RADIUS.x * 1.5, y: CELL_RADIUS.y * Math.sqrt(3) };
  const cells: Point[] = [];
  for (let column = Math.floor((centre.x - radius) / step.x); column * step.x < centre.x + radius; column++) {
    for (let row = Math.floor((centre.y - radius) / step.y); row * step.y < centre.y + radius; row++) {
      const cell = { x: column * step.x, y: (row + (column % 2) / 2) * step.y };
      const distance = Math.hypot(cell.x - centre.x, (cell.y - centre.y) * 1.7);
      if (distance < radius && distance < radius * scatter(stream, 0.72, 1.1)) cells.push(cell);
    }
  }
  return cells;
}

function paintComb(brush: Brush, stream: Stream, centre: Point, radius: number): void {
  const cells = cellsNear(stream, centre, radius);
  const cellShape = (at: Point, size: number) =>
    polygon(hexagon(at, CELL_RADIUS.x * size, CELL_RADIUS.y * size));
  for (const cell of cells) brush.fill(cellShape(moved(cell, 0, 3), 1.12), GROUT);
  for (const cell of cells) brush.fill(cellShape(cell, 1.12), WAX);
  for (const cell of cells) {
    const full = rollPercent(stream, 26);
    brush.fill(cellShape(cell, 0.78), full ? FULL_CELL : mix(EMPTY_CELL, WAX, scatter(stream, 0, 0.4)));
    if (full) brush.fill(oval(cell.x - 3, cell.y - 3, 4, 1.8), light(FULL_CELL));
  }
}

function paintFloor(brush: Brush, stream: Stream): void {
  paintSlabs(brush, stream);
  for (const centre of roundTheFloor(stream, FLOOR, 7))
    paintComb(brush, stream, centre, scatter(stream, 90, 150));
  strewPebbles(brush, stream, FLOOR, 44, '#6c6270');
  for (let ember = 0; ember < 26; ember++) {
    const { x, y } = anywhereIn(stream, FLOOR);
    brush.fill(oval(x, y, 5, 3.5), faded(AMBER, 0.12));
    brush.fill(oval(x, y, 1.8, 1.3), faded(AMBER, 0.7));
  }
}

/** Some columns are hollowed into brood cells, brimming with amber. */
function paintWallPiece(brush: Brush, stream: Stream, piece: WallPiece): void {
  const top = moved(piece.foot, 0, -piece.height);
  if (rollPercent(stream, 68)) {
    paintColumn(brush, stream, piece);
    paintCrack(brush, stream, top.x, top.y, rollPercent(stream, 40) ? AMBER : shade(piece.colour, 0.6), 1.1);
    return;
  }
  const wax = mix(piece.colour, '#a87a3c', 0.45);
  paintColumn(brush, stream, { ...piece, colour: wax });
  brush.fill(polygon(hexagon(top, 29, 17)), mix(wax, INK, 0.7));
  if (rollPercent(stream, 60)) {
    brush.fill(polygon(hexagon(moved(top, 0, 3), 25, 13)), '#e89f34');
    brush.fill(oval(top.x - 7, top.y - 1, 8, 3), light(AMBER, 0.6));
  }
}

function paintShore(brush: Brush, stream: Stream, spot: Point): void {
  if (rollPercent(stream, 70)) paintBankStone(brush, stream, spot, pickOne(stream, ['#7c7084', '#94764a']));
}

function paintPoolTile(brush: Brush, stream: Stream, centre: Point): void {
  const { x, y } = nudged(stream, centre, 11);
  if (rollPercent(stream, 45)) {
    brush.stroke(`M${x - 12} ${y}q7-4 13 0t12 0`, faded(AMBER, 0.35), 2.2);
    return;
  }
  brush.at({ x, y, scale: scatter(stream, 0.6, 1.2) }, () => {
    brush.stroke(oval(0, 0, 12, 4.5), '#3f3252', 1.6);
    brush.fill('M-8 0a8 9 0 0 1 16 0q-8 4-16 0Z', '#463858');
    brush.stroke('M-4-3q1-3 4-3', light(AMBER), 1.8);
  });
}

/** Cinder Hive: cooled lava, overgrown with comb. Red is left to the enemies' telegraphs. */
export const HIVE: Scenery = {
  ambient: '#33263f',
  gloom: '#a396b4',
  skylight: '#fff2d4',
  wall: '#665878',
  kerb: '#94764a',
  hazardStain: '#261c30',
  pool: { rim: WAX, bank: '#4a3838', shallows: '#3a2c4a', depths: TAR },
  props: [
    { picture: 'prop-hive-1', glow: AMBER },
    { picture: 'prop-hive-3' },
    { picture: 'prop-hive-2', glow: AMBER },
    { picture: 'prop-hive-3' },
    { picture: 'prop-hive-4', glow: '#ffd06a' },
  ],
  paintFloor,
  paintLair: paintCaldera,
  paintWallPiece,
  paintShore,
  paintPoolTile,
};

import type { Point } from '../../../../engine/arena/geometry.ts';
import { pickOne, rollInt, rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { strewPebbles } from '../../../../stage/backdrop/ground.ts';
import { moved, nudged, polygon, polyline } from '../../../../stage/backdrop/shapes.ts';
import { TILE } from '../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, inset, oval, rounded, scatter } from '../../../../stage/brush.ts';
import { faded, INK, light, mix, shade } from '../../../../stage/colours.ts';
import { paintCrack } from '../../../../stage/masonry.ts';
import { FLOOR, FLOOR_BOTTOM, FLOOR_CENTRE, FLOOR_RIGHT } from './floor-plan.ts';
import { paintClock } from './lairs.ts';
import type { Scenery, WallPiece } from './scenery.ts';

const SEAM = '#263a50';
const PLATE = '#384f6c';
const PLATE_TINTS = ['#486e7a', '#38536a', '#3c6670'];
const PLATE_SIZE = 2 * TILE;
const CIRCUIT = '#6ff0d0';
const DIM_CIRCUIT = mix(PLATE, CIRCUIT, 0.32);
const BRASS = '#a8925a';
const SEAL_RADIUS = 132;
const TRACES = 14;

function chamfered({ x, y, width, height }: Box, cut: number): Path2D {
  const right = x + width;
  const bottom = y + height;
  return polygon([
    { x: x + cut, y },
    { x: right - cut, y },
    { x: right, y: y + cut },
    { x: right, y: bottom - cut },
    { x: right - cut, y: bottom },
    { x: x + cut, y: bottom },
    { x, y: bottom - cut },
    { x, y: y + cut },
  ]);
}

function paintPlate(brush: Brush, stream: Stream, box: Box): void {
  const colour = mix(PLATE, pickOne(stream, PLATE_TINTS), scatter(stream, 0, 1));
  const face = inset(box, 1.8);
  const centre = moved(box, box.width / 2, box.height / 2);
  const groove = mix(colour, SEAM, 0.55);
  brush.fill(chamfered(face, 9), colour);
  brush.stroke(`M${face.x + 3} ${face.y + 24}v-14l7-7h${face.width / 2}`, light(colour, 0.09), 2);
  for (const side of [-1, 1]) {
    brush.fill(oval(centre.x + side * (face.width / 2 - 11), face.y + face.height - 11, 2.2), groove);
  }
  if (rollPercent(stream, 14)) {
    brush.stroke(`M${centre.x - 12} ${centre.y - 7}v14m8 0v-14m8 0v14m8 0v-14`, groove, 3.5);
  } else if (rollPercent(stream, 20)) {
    paintCrack(brush, stream, centre.x, centre.y, groove, 1.1);
  } else if (box.width === box.height && rollPercent(stream, 50)) {
    brush.stroke(chamfered(inset(face, 20), 10), groove, 2);
  }
}

function paintPlates(brush: Brush, stream: Stream): void {
  brush.fill(rounded(FLOOR, 0), SEAM);
  for (let y = FLOOR.y; y < FLOOR_BOTTOM; y += PLATE_SIZE) {
    const stagger = ((y - FLOOR.y) / PLATE_SIZE) % 2 ? TILE : 0;
    for (let x = FLOOR.x - stagger; x < FLOOR_RIGHT; x += PLATE_SIZE) {
      const height = rollPercent(stream, 40) ? TILE : PLATE_SIZE;
      for (let down = 0; down < PLATE_SIZE; down += height) {
        paintPlate(brush, stream, { x, y: y + down, width: PLATE_SIZE, height });
      }
    }
  }
}

/** A wire that leaves the seal, doglegs once, and runs level to a terminal. */
function paintTrace(brush: Brush, stream: Stream, angle: number): void {
  const start = moved(FLOOR_CENTRE, Math.cos(angle) * SEAL_RADIUS, Math.sin(angle) * SEAL_RADIUS);
  const outward = Math.sign(Math.cos(angle));
  const rise = Math.sin(angle) * 125;
  const bend = moved(start, outward * Math.abs(Math.cos(angle)) * scatter(stream, 60, 170), 0);
  const level = moved(bend, outward * Math.abs(rise), rise);
  const end = moved(level, outward * scatter(stream, 90, 270), 0);
  const wire = polyline([start, bend, level, end]);
  brush.stroke(wire, SEAM, 7);
  brush.stroke(wire, DIM_CIRCUIT, 2.5);
  brush.fill(oval(end.x, end.y, 8), SEAM);
  brush.stroke(oval(end.x, end.y, 4.5), DIM_CIRCUIT, 2.5);
}

/** The Core's eye, inlaid in the middle of every room. It is kept dim, so as not to pass for a zone. */
function paintSeal(brush: Brush): void {
  brush.at(FLOOR_CENTRE, () => {
    brush.fill(oval(0, 0, SEAL_RADIUS), PLATE);
    brush.stroke(oval(0, 0, SEAL_RADIUS), SEAM, 4);
    brush.stroke(oval(0, 0, 96), SEAM, 3);
    const inlay = mix(PLATE, BRASS, 0.3);
    for (let segment = 0; segment < 12; segment++) {
      brush.at({ turn: (segment * Math.PI) / 6 }, () => {
        brush.stroke(`M96 0H${SEAL_RADIUS}`, SEAM, 3);
        brush.stroke(segment % 2 ? 'M105 21l12 8-13 8' : 'M113 20l-5 18m-3-11l11 4', inlay, 3);
      });
    }
    brush.fill('M-78 0Q0-74 78 0Q0 74-78 0Z', mix(PLATE, SEAM, 0.45));
    brush.fill(oval(0, 0, 29), mix(PLATE, CIRCUIT, 0.1));
    brush.fill(oval(0, 0, 7, 21), mix(PLATE, SEAM, 0.7));
  });
}

function paintFloor(brush: Brush, stream: Stream): void {
  paintPlates(brush, stream);
  for (let trace = 0; trace < TRACES; trace++) {
    paintTrace(brush, stream, (trace / TRACES) * Math.PI * 2 + scatter(stream, -0.1, 0.1));
  }
  paintSeal(brush);
  strewPebbles(brush, stream, FLOOR, 26, '#557888');
}

const BLOCK = { width: 64, depth: 44 };
const GLYPHS = ['M-18 0h12l7-7h16', 'M-16-5h32M-16 4h14m8 0h10', 'M-14 0q14-14 28 0q-14 14-28 0M0-3v6'];

function paintWallPiece(brush: Brush, stream: Stream, { foot, height, colour }: WallPiece): void {
  const corner = moved(foot, -BLOCK.width / 2, -BLOCK.depth / 2 - height);
  const top = { ...corner, width: BLOCK.width, height: BLOCK.depth };
  const body = chamfered({ ...top, height: BLOCK.depth + height }, 7);
  brush.fill(body, mix(colour, INK, 0.55));
  brush.fill(chamfered(top, 7), colour);
  brush.stroke(`M${top.x + 7} ${top.y + BLOCK.depth - 1}h${BLOCK.width - 14}`, light(colour, 0.25), 2.5);
  brush.stroke(chamfered(inset(top, 10), 4), shade(colour), 2);
  if (rollPercent(stream, 35)) {
    brush.fill(oval(foot.x, foot.y - height, 6, 4.5), pickOne(stream, [BRASS, CIRCUIT]));
  }
  if (height > BLOCK.depth / 2) {
    brush.at(moved(foot, 0, (BLOCK.depth - height) / 2), () => {
      brush.stroke(pickOne(stream, GLYPHS), faded(CIRCUIT, scatter(stream, 0.2, 0.8)), 2.5);
    });
  }
  brush.stroke(body, INK, 3);
}

function paintShore(brush: Brush, _stream: Stream, { x, y }: Point): void {
  brush.fill(oval(x, y, 4), SEAM);
  brush.fill(oval(x, y, 2.2), CIRCUIT);
}

function paintPoolTile(brush: Brush, stream: Stream, centre: Point): void {
  for (let star = rollInt(stream, 2, 4); star > 0; star--) {
    const { x, y } = nudged(stream, centre, TILE / 2);
    brush.fill(oval(x, y, scatter(stream, 0.6, 1.6)), faded('#d0c0ff', scatter(stream, 0.4, 0.9)));
  }
}

/** The Core: the inside of an ancient machine, with pits that open on the stars. */
export const CORE: Scenery = {
  ambient: '#1c2c4c',
  gloom: '#8f9cc6',
  skylight: '#f0fff4',
  wall: '#54809a',
  kerb: '#8a8660',
  hazardStain: '#22304a',
  pool: { rim: BRASS, bank: '#2c4660', shallows: '#35246e', depths: '#1a1238' },
  props: [
    { picture: 'prop-core-1' },
    { picture: 'prop-core-2', glow: CIRCUIT },
    { picture: 'prop-core-3' },
    { picture: 'prop-core-4', glow: CIRCUIT },
  ],
  paintFloor,
  paintLair: paintClock,
  paintWallPiece,
  paintShore,
  paintPoolTile,
};

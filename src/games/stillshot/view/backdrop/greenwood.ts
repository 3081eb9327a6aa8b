import type { Point } from '../../../../engine/arena/geometry.ts';
import { rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { POND, paintFlower, paintGrassTuft, paintVine } from '../../../../stage/backdrop/greenery.ts';
import { paintTuft } from '../../../../stage/backdrop/ground.ts';
import { moved, nudged, roundTheWheel, softened } from '../../../../stage/backdrop/shapes.ts';
import { anywhereIn, cornerOf, middleOf, TILE } from '../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, oval, rounded, scatter } from '../../../../stage/brush.ts';
import { faded, INK, light, mix, shade } from '../../../../stage/colours.ts';
import { paintPebble } from '../../../../stage/masonry.ts';
import { piecesOf } from './boundaries.ts';
import { type FloorPlan, rightOf, wallFootOf } from './floor-plan.ts';
import type { Scenery } from './scenery.ts';
import { paintHorizon, paintSky } from './sky.ts';

const GRASS = '#6fb35a';
const MOWN_GRASS = '#7bbd60';
const EARTH = '#bfac70';
const PATH = { halfWidth: 50, sway: 46, step: 32 };
const HEDGE = '#35854f';
const HEDGE_RADIUS = 25;
const IVY_SPACING = 96;
const TREETOP = 'M-44 0C-58-24-40-44-24-40C-20-70 22-70 26-42C46-46 58-20 44 0Z';
const INLAY = { stone: '#b0a474', line: '#8a9560' };

function paintLawn(brush: Brush, stream: Stream, { floor, ground }: FloorPlan): void {
  const firstColumn = -2 * Math.round(floor.x / (2 * TILE));
  brush.fill(rounded(ground, 0), GRASS);
  for (let row = 0; row * TILE < ground.height; row++) {
    for (let column = firstColumn - (row % 2); column * TILE < ground.width; column += 2) {
      const square = { ...cornerOf(floor, { column, row }), width: TILE, height: TILE };
      brush.fill(rounded(square, 3), mix(GRASS, MOWN_GRASS, scatter(stream, 0.7, 1)));
    }
  }
  for (let tuft = 0; tuft < 90; tuft++) {
    paintTuft(brush, stream, anywhereIn(stream, ground), tuft % 3 ? '#5ca052' : '#92cc6a');
  }
  for (let clump = 0; clump < 16; clump++) {
    const centre = anywhereIn(stream, ground);
    for (let flower = 0; flower <= clump % 3; flower++)
      paintFlower(brush, stream, nudged(stream, centre, 16));
  }
}

/** The straight line that a path winds about. It starts at the far end of the floor, and leaves by the gate. */
interface Course {
  lengthOnFloor: number;
  lengthInView: number;
  pointAt(along: number, across: number): Point;
}

function courseOf(plan: FloorPlan): Course {
  const { floor, ground } = plan;
  if (plan.entrance === 'near') {
    return {
      lengthOnFloor: floor.height,
      lengthInView: ground.height,
      pointAt: (along, across) => moved(wallFootOf(plan), across, along),
    };
  }
  return {
    lengthOnFloor: floor.width,
    lengthInView: rightOf(floor),
    pointAt: (along, across) => ({ x: rightOf(floor) - along, y: middleOf(floor).y + across }),
  };
}

/** It is on its course at both ends of the floor. */
function paintPath(brush: Brush, stream: Stream, { lengthOnFloor, lengthInView, pointAt }: Course): void {
  const bends = rollPercent(stream, 50) ? 3 : 2;
  const sway = PATH.sway * scatter(stream, 0.7, 1.3) * (rollPercent(stream, 50) ? 1 : -1);
  const strides = Array.from({ length: Math.ceil(lengthInView / PATH.step) + 3 }, (_, step) => {
    const along = (step - 1) * PATH.step;
    const across =
      Math.sin((along / lengthOnFloor) * bends * Math.PI) * (along > lengthOnFloor ? sway / 4 : sway);
    return { along, across };
  });
  const spine = strides.map(({ along, across }) => pointAt(along, across));
  const verge = (side: number) =>
    strides.map(({ along, across }) =>
      pointAt(along, across + side * PATH.halfWidth * scatter(stream, 0.86, 1.14)),
    );
  const edges = [...verge(-1), ...verge(1).reverse()];
  const path = softened(edges, PATH.step);
  brush.stroke(path, shade(GRASS, 0.14), 7);
  brush.fill(path, EARTH);
  for (const point of spine) {
    const { x, y } = nudged(stream, point, PATH.halfWidth * 0.65, 14);
    if (rollPercent(stream, 55)) paintPebble(brush, x, y, scatter(stream, 2.5, 6), light(EARTH, 0.25));
    else brush.fill(oval(x, y, scatter(stream, 9, 17), 5), shade(EARTH, 0.06));
  }
  for (const point of edges) if (rollPercent(stream, 25)) paintGrassTuft(brush, stream, point);
}

function paintHedge(brush: Brush, stream: Stream, stretch: Box): void {
  const lobes = piecesOf(stretch, HEDGE_RADIUS * 1.35).map((piece) =>
    nudged(stream, middleOf(piece), 1.5, 3),
  );
  for (const { x, y } of lobes) brush.fill(oval(x, y, HEDGE_RADIUS + 2), INK);
  for (const { x, y } of lobes) {
    const leaves = light(HEDGE, scatter(stream, 0, 0.08));
    brush.fill(oval(x, y, HEDGE_RADIUS - 1.5), shade(leaves, 0.35));
    brush.fill(oval(x - 1, y - 4, HEDGE_RADIUS - 5, HEDGE_RADIUS - 6), leaves);
    brush.fill(oval(x - 3, y - 11, 12, 8), mix(leaves, '#8fd468', 0.4));
    brush.stroke(`M${x - 12} ${y + 2}q4 5 8 0m6 3q4 5 8 0`, shade(leaves, 0.35), 2);
    if (rollPercent(stream, 22)) paintFlower(brush, stream, nudged(stream, { x, y: y - 6 }, 10, 5));
  }
}

function paintIvy(brush: Brush, stream: Stream, { backWall, floor, wallScale }: FloorPlan): void {
  const clumps = Math.round(backWall.width / IVY_SPACING);
  for (let clump = 0; clump < clumps; clump++) {
    const x = ((clump + scatter(stream, 0.2, 0.8)) / clumps) * backWall.width;
    for (const across of [-11, 0, 12]) {
      const length = scatter(stream, 20, across ? 60 : 110) * wallScale;
      paintVine(brush, stream, { x: x + across, y: backWall.y + 10 }, length);
    }
  }
  for (let x = 0; x < backWall.width; x += scatter(stream, 10, 34))
    paintGrassTuft(brush, stream, { x, y: floor.y + 3 });
}

/** A wreath of leaves round a stag's head. */
function paintEmblem(brush: Brush): void {
  roundTheWheel(brush, 18, () => brush.fill('M-16-116Q-2-134 18-118Q2-102-16-116Z', INLAY.line));
  for (const side of [-1, 1]) {
    brush.at({}, () => {
      brush.context.scale(side, 1);
      brush.stroke('M12-8Q56-28 54-72M30-19 26-56M47-37 74-42M54-58 42-78', INLAY.line, 9);
      brush.fill('M-1-12H20L28 0Q44-10 60-2Q46 18 28 16Q24 44 13 74Q8 80-1 80Z', INLAY.line);
      brush.fill('M8 28 21 16Q22 30 8 28Z', INLAY.stone);
    });
  }
}

/** Greenwood: a castle's garden in the sun. */
export const GREENWOOD: Scenery = {
  ...POND,
  ambient: '#2f6a62',
  gloom: '#d4dce0',
  skylight: '#fffbe8',
  wall: '#8a8fb0',
  trim: '#b0b0d0',
  inlay: INLAY,
  props: {
    doorside: { picture: 'prop-topiary' },
    corners: [{ picture: 'prop-tree' }],
    monument: { picture: 'prop-fountain' },
    tall: [
      { picture: 'prop-tree' },
      { picture: 'prop-fountain' },
      { picture: 'prop-tree' },
      { picture: 'prop-tree' },
    ],
    low: [{ picture: 'prop-blossom' }, { picture: 'prop-bush' }],
  },
  paintGround(brush, stream, plan) {
    paintLawn(brush, stream, plan);
    paintPath(brush, stream, courseOf(plan));
    brush.glow(plan.floor.x + 150, plan.floor.y + 220, 330, '#fff0a0', 0.16);
  },
  paintSkyline(brush, stream, plan) {
    paintSky(brush, plan, '#6fd0ff', '#e8fff0');
    paintHorizon(brush, stream, plan, { outline: TREETOP, spacing: 110, colour: faded('#8fd8b0', 0.9) });
    brush.at({ y: 18 * plan.wallScale }, () =>
      paintHorizon(brush, stream, plan, { outline: TREETOP, spacing: 70, colour: '#4fa870' }),
    );
  },
  dressWall: paintIvy,
  paintBoundary: paintHedge,
  paintEmblem,
};

import type { Point } from '../../../../engine/arena/geometry.ts';
import { rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { archIn } from '../../../../stage/backdrop/blocks.ts';
import { strewPebbles } from '../../../../stage/backdrop/ground.ts';
import { paintLayer } from '../../../../stage/backdrop/layers.ts';
import { blob, hexagon, nudged, polygon, roundTheWheel } from '../../../../stage/backdrop/shapes.ts';
import { anywhereIn } from '../../../../stage/backdrop/tiles.ts';
import { type Brush, inset, oval, scatter } from '../../../../stage/brush.ts';
import { faded, INK, light, shade } from '../../../../stage/colours.ts';
import { paintParapet } from './boundaries.ts';
import { alongTheWall, eitherSide, type FloorPlan } from './floor-plan.ts';
import { paintPaving } from './paving.ts';
import type { Scenery } from './scenery.ts';
import { paintHorizon, paintSky } from './sky.ts';

const FLAG = '#5f80b6';
const FROST = '#9fbfe6';
const SNOW = '#dcecfc';
const TRIM = '#93a5d6';
const BONE = '#c4cbe4';
const NICHE = '#252858';
const FIR = 'M-26 0-12-22H-19L-7-42H-12L0-66 12-42H7L19-22H12L26 0Z';
const INLAY = { stone: '#5674ac', line: '#7ea2d4' };
const CANDLES = { picture: 'prop-candles', glow: '#ffcf80' };

function paintRime(brush: Brush, stream: Stream, spot: Point): void {
  brush.at({ ...spot, turn: scatter(stream, 0, 1), scale: scatter(stream, 0.6, 1.2) }, () => {
    roundTheWheel(brush, 6, () => brush.stroke('M0 2V11M-3 9 0 6 3 9', faded(FROST, 0.5), 1.5));
  });
}

function paintGround(brush: Brush, stream: Stream, plan: FloorPlan): void {
  const { view, floor, ground } = plan;
  paintPaving(brush, stream, plan, FLAG, ['#668cc0', '#5a74ae', '#6480bc'], 25);
  for (let patch = 0; patch < 7; patch++) {
    const centre = anywhereIn(stream, ground);
    for (const radius of [78, 48])
      brush.fill(blob(stream, centre, radius, radius * 0.55), faded(FROST, 0.13));
    for (let fern = 0; fern < 3; fern++) paintRime(brush, stream, nudged(stream, centre, 56, 30));
  }
  strewPebbles(brush, stream, ground, 26, '#7f9acb');
  for (const x of eitherSide(plan, floor.width / 2 + 12)) {
    for (let y = floor.y + 10; y < view.height; y += scatter(stream, 130, 260)) {
      paintLayer(brush, stream, { x, y }, scatter(stream, 46, 80), FROST, '#6c8cc6');
    }
  }
}

/** The origin is the foot of the wall below it. */
function paintNiche(brush: Brush): void {
  const niche = { x: -25, y: -112, width: 50, height: 72 };
  brush.fill(archIn(inset(niche, -7)), shade(TRIM, 0.15));
  brush.stroke(archIn(inset(niche, -7)), INK, 3);
  brush.fill(archIn(niche), NICHE);
  brush.glow(0, niche.y + 46, 34, '#6fd8ff', 0.5);
  brush.at({ y: niche.y + niche.height - 15 }, () => {
    brush.fill('M-15 0C-19-25 19-25 15 0Q14 6 8 7V15H-8V7Q-14 6-15 0Z', BONE);
    brush.stroke('M-6.5-3h.1M6.5-3h.1', NICHE, 8);
    brush.stroke('M0 3v2M-3 11v4M3 11v4', NICHE, 2);
  });
}

function dressWall(brush: Brush, stream: Stream, plan: FloorPlan): void {
  const { backWall, floor, wallScale: scale } = plan;
  for (const x of alongTheWall(plan, 336)) brush.at({ x, y: floor.y, scale }, () => paintNiche(brush));
  for (let x = 0; x < backWall.width; x += scatter(stream, 11, 30)) {
    const length = scatter(stream, 14, 52) * scale;
    const icicle = `M${x - 6} ${backWall.y + 8}l6 ${length}l6 ${-length}Z`;
    brush.stroke(icicle, faded(INK, 0.7), 3.5);
    brush.fill(icicle, '#8fcbf2');
    brush.fill(`M${x - 6} ${backWall.y + 8}l6 ${length}v${-length}Z`, SNOW);
  }
}

function paintSkyline(brush: Brush, stream: Stream, plan: FloorPlan): void {
  paintSky(brush, plan, '#22286c', '#5f8fd8');
  for (let speck = 0; speck < 30; speck++) {
    const { x, y } = anywhereIn(stream, plan.sky);
    brush.fill(oval(x, y, scatter(stream, 0.7, 1.7)), SNOW);
  }
  paintHorizon(brush, stream, plan, { outline: FIR, spacing: 44, colour: '#2c3c80' });
}

function paintPoolTile(brush: Brush, stream: Stream, centre: Point): void {
  const spot = nudged(stream, centre, 8);
  if (rollPercent(stream, 65)) {
    brush.stroke(`M${spot.x - 12} ${spot.y}q4 4 8 0q4 4 8 0q4 4 8 0`, faded('#7fd8f8', 0.55), 2);
    return;
  }
  const floe = polygon(hexagon(spot, 11, 6).map((corner) => nudged(stream, corner, 2)));
  brush.at({ y: 3 }, () => brush.fill(floe, '#5fa5e0'));
  brush.fill(floe, SNOW);
}

/** A snowflake. */
function paintEmblem(brush: Brush): void {
  roundTheWheel(brush, 6, () => {
    brush.stroke('M0 34V104M-22 82 0 62 22 82M-13 104 0 90 13 104', INLAY.line, 8);
    brush.fill('M0 104l8 12-8 14-8-14Z', INLAY.line);
  });
  brush.at({ turn: Math.PI / 6 }, () => {
    brush.stroke(polygon(hexagon({ x: 0, y: 0 }, 34, 34)), INLAY.line, 8);
    roundTheWheel(brush, 6, () => brush.fill('M0 88l9 15-9 15-9-15Z', light(INLAY.stone, 0.1)));
  });
}

/** Frost Crypt: blue flagstones under a winter's night. */
export const CRYPT: Scenery = {
  ambient: '#2c3480',
  gloom: '#a8aee4',
  skylight: '#f0faff',
  wall: '#6472ac',
  trim: TRIM,
  inlay: INLAY,
  pool: { rim: '#b4d2f0', bank: '#3c4888', shallows: '#2a84c0', depths: '#173a80' },
  props: {
    doorside: CANDLES,
    corners: [{ picture: 'prop-mourner' }, { picture: 'prop-ice', glow: '#6fd8ff' }],
    monument: { picture: 'prop-mourner', glow: '#6fd8ff' },
    tall: [{ picture: 'prop-tomb' }, { picture: 'prop-mourner' }, { picture: 'prop-ice', glow: '#6fd8ff' }],
    low: [{ picture: 'prop-gravestone' }, CANDLES, { picture: 'prop-gravestone' }, { picture: 'prop-ice' }],
  },
  paintGround,
  paintSkyline,
  dressWall,
  paintBoundary(brush, stream, stretch) {
    paintParapet(brush, stream, stretch, '#7482bc', (top) => {
      if (rollPercent(stream, 65)) brush.fill(blob(stream, anywhereIn(stream, top), 26, 17), SNOW);
    });
  },
  paintEmblem,
  paintShore(brush, stream, spot) {
    if (rollPercent(stream, 45)) brush.fill(blob(stream, spot, 9, 5.5), SNOW);
  },
  paintPoolTile,
};

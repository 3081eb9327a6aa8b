import type { Point } from '../../../../engine/arena/geometry.ts';
import { rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { paintRivets } from '../../../../stage/backdrop/blocks.ts';
import { strewPebbles } from '../../../../stage/backdrop/ground.ts';
import { blob, moved, nudged, polyline, roundTheWheel } from '../../../../stage/backdrop/shapes.ts';
import { anywhereIn, middleOf } from '../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, inset, oval, scatter } from '../../../../stage/brush.ts';
import { faded, INK, shade } from '../../../../stage/colours.ts';
import { paintParapet } from './boundaries.ts';
import { alongTheWall, eitherSide, type FloorPlan } from './floor-plan.ts';
import { paintPaving } from './paving.ts';
import type { Scenery } from './scenery.ts';
import { paintHorizon, paintSky } from './sky.ts';

const BASALT = '#5c546e';
/** Amber, well away from the red of enemy shots. */
const EMBER = '#ffa53a';
const BRASS = '#d8a450';
const CLOTH = '#8f2f52';
const STEAM = '#d4e4ee';
const CROWN = 'M-15 11-19-10-8-2 0-15 8-2 19-10 15 11Z';
const SPIRE = 'M-34 0V-20H-15V-44H-20L0-76 20-44H15V-28H32V0Z';
const INLAY = { stone: '#4c405c', line: '#866650' };
const BRAZIER = { picture: 'prop-brazier', glow: EMBER };

/** It starts under a side wall and thins out toward the middle, which stays calm. */
function paintFissure(brush: Brush, stream: Stream, floor: Box, start: Point): void {
  const inward = Math.sign(middleOf(floor).x - start.x);
  const course = [start];
  let tip = start;
  for (let bend = scatter(stream, 3, 7); bend > 0; bend--) {
    tip = moved(tip, inward * scatter(stream, 10, 24), scatter(stream, -18, 18));
    course.push(tip);
  }
  const fork = course[2] ?? start;
  const crack = polyline(course);
  crack.addPath(polyline([fork, moved(fork, inward * 5, 17), moved(fork, inward * 21, 28)]));
  brush.glow(start.x + inward * 24, start.y, 85, EMBER, 0.24);
  brush.stroke(crack, shade(BASALT, 0.7), 6);
  brush.stroke(crack, '#c8742e', 2.5);
  brush.stroke(polyline(course.slice(0, 3)), '#ffc860', 2.5);
}

function paintGround(brush: Brush, stream: Stream, plan: FloorPlan): void {
  const { view, floor, ground } = plan;
  paintPaving(brush, stream, plan, BASALT, ['#685a72', '#524e6c', '#60526a'], 75);
  for (let soot = 0; soot < 9; soot++) {
    brush.fill(blob(stream, anywhereIn(stream, ground), scatter(stream, 36, 80), 32), faded(INK, 0.08));
  }
  strewPebbles(brush, stream, ground, 34, '#6c5e7a');
  for (const x of eitherSide(plan, floor.width / 2)) {
    for (let y = floor.y + scatter(stream, 60, 170); y < view.height; y += scatter(stream, 150, 270)) {
      paintFissure(brush, stream, floor, { x, y });
    }
  }
}

function paintBanner(brush: Brush): void {
  const cloth = 'M-26 0H26V122L0 102-26 122Z';
  brush.at({ x: 6, y: 6 }, () => brush.fill(cloth, faded(INK, 0.35)));
  brush.fill(cloth, CLOTH);
  brush.fill('M14 0H26V122L14 113Z', shade(CLOTH));
  brush.stroke('M-19 2V107L0 93 19 107V2', BRASS, 2);
  brush.stroke(cloth, INK, 3.5);
  brush.at({ y: 66, scale: 0.75 }, () => brush.fill(CROWN, BRASS));
  brush.stroke('M-32 0H32', INK, 10);
  brush.stroke('M-32 0H32', BRASS, 4);
}

function paintCisternTile(brush: Brush, stream: Stream, centre: Point): void {
  const { x, y } = nudged(stream, centre, 9);
  brush.stroke(oval(x, y + 5, 11, 4.5), faded('#6fb4c4', 0.45), 1.6);
  if (rollPercent(stream, 55)) {
    brush.glow(x, y - 6, 24, STEAM, 0.25);
    brush.stroke(`M${x} ${y + 2}q-7-6 0-11t0-11`, faded(STEAM, 0.4), 3.5);
  }
}

/** A crown in a ring of flames. */
function paintEmblem(brush: Brush): void {
  roundTheWheel(brush, 12, () => {
    brush.fill('M0-88C-20-88-16-106-8-112Q-5-106-2-108Q-4-120 4-129C6-114 26-90 0-88Z', INLAY.line);
  });
  brush.at({ y: -6, scale: 3.1 }, () => {
    brush.fill(CROWN, INLAY.line);
    brush.stroke('M-14 15H14', INLAY.line, 3);
    brush.fill('M0-2l3 5-3 5-3-5Z', INLAY.stone);
  });
}

/** Ember Keep: basalt with fire beneath it. Its water is a dark cistern, since lava would read as a danger. */
export const KEEP: Scenery = {
  ambient: '#4a2244',
  gloom: '#c4b8dc',
  skylight: '#fff8f0',
  wall: '#745a78',
  trim: '#96809a',
  inlay: INLAY,
  pool: { rim: '#8e7e98', bank: '#3a2e50', shallows: '#2f6e88', depths: '#1a3c5c' },
  props: {
    doorside: BRAZIER,
    corners: [{ picture: 'prop-rack' }, { picture: 'prop-crag' }],
    monument: { picture: 'prop-anvil', glow: EMBER },
    tall: [{ picture: 'prop-crag' }, BRAZIER, { picture: 'prop-rack' }],
    low: [{ picture: 'prop-barrel' }, { picture: 'prop-anvil' }, { picture: 'prop-crag' }],
  },
  paintGround,
  paintSkyline(brush, stream, plan) {
    paintSky(brush, plan, '#6a2850', '#ffa040');
    paintHorizon(brush, stream, plan, { outline: SPIRE, spacing: 96, colour: '#43203f' });
  },
  dressWall(brush, _stream, plan) {
    const { backWall, wallScale: scale } = plan;
    for (const x of alongTheWall(plan, 332)) {
      brush.at({ x, y: backWall.y + 34 * scale, scale }, () => paintBanner(brush));
    }
  },
  paintBoundary(brush, stream, stretch) {
    paintParapet(brush, stream, stretch, '#8c7890', (top) => paintRivets(brush, inset(top, 8), BRASS));
  },
  paintEmblem,
  paintShore(brush, _stream, { x, y }) {
    brush.fill(oval(x, y, 1.8), BRASS);
  },
  paintPoolTile: paintCisternTile,
};

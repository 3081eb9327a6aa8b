// Furnishes bare rock, the same way every time.

import { isWithin, type Point } from '../../../../../engine/arena/geometry.ts';
import { pickOne, rollPercent } from '../../../../../engine/core/random.ts';
import { packPicture } from '../../../../../stage/art.ts';
import { moved } from '../../../../../stage/backdrop/shapes.ts';
import { scatter } from '../../../../../stage/brush.ts';
import type { LevelData } from '../../../rules/level-schema.ts';
import { type Bounds, boundsOf, gapToSlab } from '../../../rules/shapes.ts';
import { type Edge, grown, holds, isSolid, onEdge } from '../rock/outline.ts';
import { inUnits, type Section, sectionsIn, type Terrain, terrainIn } from '../rock/terrain.ts';
import { METRE } from '../units.ts';
import { isPropName, type PlacedProp, PROP_HEIGHT, PROPS, type PropName } from './catalogue.ts';

export interface Dressing {
  floor: readonly PropName[];
  ceiling: readonly PropName[];
}

/** One prop at most to each `pitch` of surface, where there is `room` in front of it. In units. */
const SPREAD = {
  floor: { pitch: 170, percent: 48, room: 110 },
  ceiling: { pitch: 190, percent: 45, room: 220 },
};
const HALF_WIDTH = 34;
const PROBE_GAP = 22;
/** The cosine of the steepest slope that is dressed. */
const LEAST_LEVEL = 0.96;
const CLEARANCE_METRES = 1.2;
export const LONGEST_STRUT = 4.5 * METRE;
const STRUT_STEP = 2;

function isInTheWay(level: LevelData, spot: Point): boolean {
  const point = { x: spot.x / METRE, y: spot.y / METRE };
  const slabs = [level.goal, ...level.traps, ...level.crumbling, ...level.movers];
  const points = [level.start, ...level.checkpoints, ...level.coins, ...level.props];
  return (
    slabs.some((slab) => gapToSlab(slab, point) < CLEARANCE_METRES) ||
    points.some((other) => isWithin(other, point, CLEARANCE_METRES))
  );
}

function hasRoom({ rocks }: Terrain, edge: Edge, run: number, room: number): boolean {
  for (let out = PROBE_GAP / 2; out <= room; out += PROBE_GAP) {
    if ([-HALF_WIDTH, 0, HALF_WIDTH].some((aside) => isSolid(rocks, onEdge(edge, run + aside, -out))))
      return false;
  }
  return true;
}

function propOn(edge: Edge, run: number, { stream }: Section, dressing: Dressing): PlacedProp {
  const isFloor = edge.along.x > 0;
  const name = pickOne(stream, isFloor ? dressing.floor : dressing.ceiling);
  const size = scatter(stream, 0.85, 1.1);
  const { x, y } = onEdge(edge, run);
  return {
    name,
    size,
    foot: { x, y: isFloor ? y - 2 : y + PROP_HEIGHT * PROPS[name].scale * size },
    turn: isFloor ? Math.asin(edge.along.y) : 0,
    facing: rollPercent(stream, 50) ? 1 : -1,
    strut: undefined,
  };
}

/** What is fixed to the rock inside an area. Areas that do not overlap share no prop. */
export function dressingIn(
  area: Bounds,
  level: LevelData,
  terrain: Terrain,
  dressing: Dressing,
): PlacedProp[] {
  const nearby = terrainIn(terrain, grown(area, SPREAD.ceiling.room + HALF_WIDTH));
  return nearby.edges.flatMap((edge) => {
    if (Math.abs(edge.along.x) < LEAST_LEVEL || edge.length < 3 * HALF_WIDTH) return [];
    const { pitch, percent, room } = edge.along.x > 0 ? SPREAD.floor : SPREAD.ceiling;
    return sectionsIn(edge, area, pitch, 'dressing').flatMap((section) => {
      const run = scatter(section.stream, section.start + HALF_WIDTH, section.end - HALF_WIDTH);
      const spot = onEdge(edge, run);
      if (!rollPercent(section.stream, percent) || !holds(area, spot)) return [];
      if (!hasRoom(nearby, edge, run, room) || isInTheWay(level, spot)) return [];
      const prop = propOn(edge, run, section, dressing);
      return isInTheWay(level, prop.foot) ? [] : [prop];
    });
  });
}

/** The back wall slides past at its own pace, so a torch in mid-air is tied to the nearest rock. */
function strutOf(foot: Point, terrain: Terrain): Point | undefined {
  const { rocks } = terrainIn(terrain, grown(boundsOf([foot]), LONGEST_STRUT));
  for (let reach = STRUT_STEP; reach <= LONGEST_STRUT; reach += STRUT_STEP) {
    const ways = [
      { x: 0, y: reach },
      { x: -reach, y: 0 },
      { x: reach, y: 0 },
    ];
    const strut = ways.find(({ x, y }) => isSolid(rocks, moved(foot, x, y)));
    if (strut) return strut;
  }
  return undefined;
}

/** The props that the level itself places in an area. Unknown names are passed over. */
export function namedPropsIn(area: Bounds, level: LevelData, terrain: Terrain): PlacedProp[] {
  return level.props.flatMap(({ sprite: name, ...point }) => {
    const foot = inUnits(point);
    if (!(isPropName(name) || packPicture(name)) || !holds(area, foot)) return [];
    const strut = name === 'torch' ? strutOf(foot, terrain) : undefined;
    return [{ name, foot, size: 1, turn: 0, facing: 1, strut }];
  });
}

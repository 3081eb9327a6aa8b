// A level, linked: its solids, its extent, and its place in the arena that holds its creatures.

import { savedAsId } from '../../../engine/arena/content.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import { Routes } from '../../../engine/arena/routes.ts';
import { Terrain, TILE, TILE_MARKS } from '../../../engine/arena/terrain.ts';
import type { Layout } from '../../../engine/arena/types.ts';
import type { LevelData } from './level-schema.ts';
import { type Bounds, boundsOf, cornersOf } from './shapes.ts';
import { isBuried, type Solid, STILL, solidOf } from './solids.ts';

export interface Level extends LevelData {
  bounds: Bounds;
  /** Its rocks. */
  solids: readonly Solid[];
  crumblingSolids: readonly Solid[];
}

export function linkLevel(data: LevelData): Level {
  const { rocks, start, goal, coins, checkpoints, movers, crumbling, enemies } = data;
  const turningPoints = movers.map((mover) => ({
    ...mover,
    x: mover.x + mover.travel.x,
    y: mover.y + mover.travel.y,
  }));
  const slabs = [goal, ...movers, ...turningPoints, ...crumbling, ...enemies];
  const bounds = boundsOf([...rocks.flat(), start, ...coins, ...checkpoints, ...slabs.flatMap(cornersOf)]);
  const solids = rocks.map((rock) => solidOf(rock));
  const crumblingSolids = crumbling.map((slab, index) => solidOf(cornersOf(slab), STILL, index));
  return savedAsId({ ...data, bounds, solids, crumblingSolids });
}

/** Creatures are the arena's, which counts in its own units from the level's top left corner. */
export function toArena({ bounds }: Level, { x, y }: Point): Point {
  return { x: (x - bounds.left) * TILE, y: (y - bounds.top) * TILE };
}

export function toMetres({ bounds }: Level, { x, y }: Point): Point {
  return { x: x / TILE + bounds.left, y: y / TILE + bounds.top };
}

/** Rock to the nearest metre, which is what stops any shot that an effect fires. */
function rowsOf({ bounds, solids }: Level): string[] {
  const width = Math.ceil(bounds.right - bounds.left);
  return Array.from({ length: Math.ceil(bounds.bottom - bounds.top) }, (_, row) => {
    const y = bounds.top + row + 0.5;
    const crossed = solids.filter(({ top, bottom }) => top <= y && y <= bottom);
    const marks = Array.from({ length: width }, (_, column) =>
      isBuried(crossed, { x: bounds.left + column + 0.5, y }) ? TILE_MARKS.cover : TILE_MARKS.floor,
    );
    return marks.join('');
  });
}

const layouts = new WeakMap<Level, Layout>();

/** It is made only once the level is played. */
export function layoutOf(level: Level): Layout {
  let layout = layouts.get(level);
  if (!layout) {
    const { id, name, formerIds } = level;
    const rows = rowsOf(level);
    const terrain = new Terrain(rows);
    layout = savedAsId({ id, name, formerIds, rows, terrain, routes: new Routes(terrain) });
    layouts.set(level, layout);
  }
  return layout;
}

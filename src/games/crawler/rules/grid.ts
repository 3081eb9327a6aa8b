import * as z from 'zod';
import { BOARD_SIZE } from './tuning.ts';

export const TILE_COUNT = BOARD_SIZE * BOARD_SIZE;

/** Tiles are numbered in reading order, from the top left. */
export const tileSchema = z
  .int()
  .min(0)
  .max(TILE_COUNT - 1);
export type Tile = number;

export const TILES: readonly Tile[] = Array.from({ length: TILE_COUNT }, (_, tile) => tile);
export const START_TILE = 0;
export const DOOR_TILES = [BOARD_SIZE - 1, TILE_COUNT - BOARD_SIZE, TILE_COUNT - 1];

export const DIRECTIONS = ['up', 'down', 'left', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const OFFSETS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
} as const;

export function columnOf(tile: Tile): number {
  return tile % BOARD_SIZE;
}

export function rowOf(tile: Tile): number {
  return Math.floor(tile / BOARD_SIZE);
}

/** Undefined beyond the edge of the board. */
export function neighbour(tile: Tile, direction: Direction): Tile | undefined {
  const x = columnOf(tile) + OFFSETS[direction].x;
  const y = rowOf(tile) + OFFSETS[direction].y;
  return x >= 0 && x < BOARD_SIZE && y >= 0 && y < BOARD_SIZE ? y * BOARD_SIZE + x : undefined;
}

const NEIGHBOURS = TILES.map((tile) => DIRECTIONS.flatMap((direction) => neighbour(tile, direction) ?? []));

export function neighbours(tile: Tile): readonly Tile[] {
  return NEIGHBOURS[tile] ?? [];
}

const DIRECTION_BY_GAP = new Map(
  DIRECTIONS.map((way) => [OFFSETS[way].x + OFFSETS[way].y * BOARD_SIZE, way]),
);

/** Undefined unless the two are side by side. */
export function directionTo(from: Tile, to: Tile): Direction | undefined {
  return stepsBetween(from, to) === 1 ? DIRECTION_BY_GAP.get(to - from) : undefined;
}

/** On an open floor. */
export function stepsBetween(a: Tile, b: Tile): number {
  return Math.abs(columnOf(a) - columnOf(b)) + Math.abs(rowOf(a) - rowOf(b));
}

const UNREACHED = TILES.map(() => Number.POSITIVE_INFINITY);

/** The cheapest ways from one tile to all the others. */
export class Routes {
  readonly #from: Tile;
  readonly #costs = UNREACHED.slice();
  readonly #cameFrom = TILES.slice();

  /** `tollOf` is the cost of walking on from a tile. One with an infinite toll can be arrived at, but not crossed. */
  constructor(from: Tile, tollOf: (tile: Tile) => number) {
    this.#from = from;
    const costs = this.#costs;
    const cameFrom = this.#cameFrom;
    costs[from] = 0;
    const queue = [from];
    // Counted loops with no iterators, because a simulation runs this about a million times.
    for (let head = 0; head < queue.length; head++) {
      const tile = queue[head] ?? from;
      const onward = (costs[tile] ?? 0) + (tile === from ? 1 : tollOf(tile));
      const around = neighbours(tile);
      for (let side = 0; side < around.length; side++) {
        const next = around[side] ?? from;
        if (onward >= (costs[next] ?? 0)) continue;
        costs[next] = onward;
        cameFrom[next] = tile;
        queue.push(next);
      }
    }
  }

  costTo(tile: Tile): number {
    return this.#costs[tile] ?? Number.POSITIVE_INFINITY;
  }

  reaches(tile: Tile): boolean {
    return Number.isFinite(this.costTo(tile));
  }

  /** The tiles to step on, in order. Empty if there is no way. */
  pathTo(goal: Tile): Tile[] {
    const path: Tile[] = [];
    if (!this.reaches(goal)) return path;
    for (let tile = goal; tile !== this.#from; tile = this.#cameFrom[tile] ?? this.#from) path.unshift(tile);
    return path;
  }
}

// Ways across a room that keep off its spikes, which the arena's own routes walk over.

import { distance, type Point } from '../../../engine/arena/geometry.ts';
import { STOPS_BODIES, type Terrain } from '../../../engine/arena/terrain.ts';

/** How much further it would walk, in units, to miss one tile of spikes. */
const SPIKES_DETOUR = 600;
const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => ({ across, down })));

interface Stride {
  to: number;
  cost: number;
}

class Paths {
  readonly #terrain: Terrain;
  readonly #strides: Stride[][];
  readonly #walksByTile = new Map<number, Float64Array>();

  constructor(terrain: Terrain) {
    const spiked = new Set(terrain.hazards.map((spot) => terrain.tileAt(spot)));
    const { columns, rows } = terrain;
    this.#terrain = terrain;
    this.#strides = Array.from({ length: columns * rows }, (_, from) =>
      AROUND.flatMap(({ across, down }) => {
        const to = from + down * columns + across;
        const column = from % columns;
        const row = Math.floor(from / columns);
        const isBarred =
          terrain.stops(column + across, row + down, STOPS_BODIES) ||
          terrain.stops(column + across, row, STOPS_BODIES) ||
          terrain.stops(column, row + down, STOPS_BODIES);
        if (isBarred || to === from) return [];
        const isSpiked = [from, to, from + across, to - across].some((tile) => spiked.has(tile));
        const length = distance(terrain.centreOf(from), terrain.centreOf(to));
        return { to, cost: length + (isSpiked ? SPIKES_DETOUR / 2 : 0) };
      }),
    );
  }

  /** How long the walk between here and each tile seems. */
  walksFrom(place: Point): Float64Array {
    const start = this.#terrain.tileAt(place);
    const known = this.#walksByTile.get(start);
    if (known) return known;
    const walks = new Float64Array(this.#strides.length).fill(Number.POSITIVE_INFINITY);
    const frontier = [start];
    walks[start] = 0;
    for (const tile of frontier) {
      for (const { to, cost } of this.#strides[tile] ?? []) {
        const walk = (walks[tile] ?? 0) + cost;
        if (walk >= (walks[to] ?? 0)) continue;
        walks[to] = walk;
        frontier.push(to);
      }
    }
    this.#walksByTile.set(start, walks);
    return walks;
  }

  /** The middle of the next tile on the way, or the goal itself from its own tile. */
  next(from: Point, goal: Point): Point {
    const here = this.#terrain.tileAt(from);
    const walks = this.walksFrom(goal);
    if (walks[here] === 0) return goal;
    let best = here;
    let shortest = Number.POSITIVE_INFINITY;
    for (const { to, cost } of this.#strides[here] ?? []) {
      const walk = cost + (walks[to] ?? shortest);
      if (walk >= shortest) continue;
      best = to;
      shortest = walk;
    }
    return this.#terrain.centreOf(best);
  }
}

const known = new WeakMap<Terrain, Paths>();

export function pathsOver(terrain: Terrain): Paths {
  const paths = known.get(terrain) ?? new Paths(terrain);
  known.set(terrain, paths);
  return paths;
}

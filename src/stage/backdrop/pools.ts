import type { Point } from '../../engine/arena/geometry.ts';
import type { Stream } from '../../engine/core/random.ts';
import type { Box, Brush } from '../brush.ts';
import { faded, INK, light, mix, shade } from '../colours.ts';
import { moved, softened, within } from './shapes.ts';
import { centreOf, cornerOf, POOL, TILE, type Tile, tilesMarked } from './tiles.ts';

const CORNER_REACH = 20;
const BANK_HEIGHT = 14;
const RIM_WIDTH = 5;
const RIM_MIDDLE = 4;

interface PoolColours {
  /** The lip of ground round the pool. */
  rim: string;
  /** The far bank, seen going down. */
  bank: string;
  shallows: string;
  depths: string;
}

export interface PoolStyle {
  pool: PoolColours;
  /** Decorates a spot on the rim of a pool. */
  paintShore(brush: Brush, stream: Stream, spot: Point): void;
  /** Decorates one tile of a pool. Whatever spills over the bank is clipped. */
  paintPoolTile(brush: Brush, stream: Stream, centre: Point): void;
}

interface Edge {
  from: Point;
  to: Point;
}

/** The sides of pool tiles that face dry land, each running clockwise round its tile. */
function shoreEdges(floor: Box, rows: readonly string[], tiles: readonly Tile[]): Edge[] {
  return tiles.flatMap((tile) => {
    const { column, row } = tile;
    const topLeft = cornerOf(floor, tile);
    const topRight = moved(topLeft, TILE, 0);
    const bottomRight = moved(topLeft, TILE, TILE);
    const bottomLeft = moved(topLeft, 0, TILE);
    return [
      { from: topLeft, to: topRight, beyond: rows[row - 1]?.[column] },
      { from: topRight, to: bottomRight, beyond: rows[row]?.[column + 1] },
      { from: bottomRight, to: bottomLeft, beyond: rows[row + 1]?.[column] },
      { from: bottomLeft, to: topLeft, beyond: rows[row]?.[column - 1] },
    ].filter(({ beyond }) => beyond !== POOL);
  });
}

/** Removes one closed loop from the edges, and returns its corners. */
function takeLoop(edges: Edge[]): Point[] {
  const corners: Point[] = [];
  let edge = edges.pop();
  while (edge) {
    const { from, to } = edge;
    corners.push(from);
    const next = edges.findIndex((other) => other.from.x === to.x && other.from.y === to.y);
    edge = next < 0 ? undefined : edges.splice(next, 1)[0];
  }
  return corners;
}

function shoreline(edges: Edge[]): Path2D {
  const path = new Path2D();
  while (edges.length > 0) path.addPath(softened(takeLoop(edges), CORNER_REACH));
  return path;
}

/** Two spots just on the dry side of an edge, clear of the rounded corners. */
function rimSpots({ from, to }: Edge): Point[] {
  const along = { x: (to.x - from.x) / TILE, y: (to.y - from.y) / TILE };
  return [TILE * 0.3, TILE * 0.7].map((distance) =>
    moved(from, along.x * distance + along.y * RIM_MIDDLE, along.y * distance - along.x * RIM_MIDDLE),
  );
}

/** The ink line follows the tiles' edges, so a pool blocks exactly where it appears to. */
export function paintPools(
  brush: Brush,
  stream: Stream,
  floor: Box,
  rows: readonly string[],
  style: PoolStyle,
): void {
  const tiles = tilesMarked(rows, POOL);
  if (tiles.length === 0) return;
  const { rim, bank, shallows, depths } = style.pool;
  const edges = shoreEdges(floor, rows, tiles);
  const shore = shoreline([...edges]);

  brush.at({ y: 3 }, () => brush.stroke(shore, shade(rim, 0.65), 2 * RIM_WIDTH + 2));
  brush.stroke(shore, rim, 2 * RIM_WIDTH + 2);
  within(brush, shore, () => {
    brush.fill(shore, bank);
    for (const tile of tiles) {
      const { x, y } = cornerOf(floor, tile);
      brush.stroke(`M${x + 10} ${y}v${BANK_HEIGHT}m24 0v${-BANK_HEIGHT}`, faded(INK, 0.45), 2);
    }
    brush.at({ y: BANK_HEIGHT }, () => {
      brush.context.clip(shore);
      brush.fill(shore, depths);
      brush.stroke(shore, mix(depths, shallows, 0.5), 30);
      brush.stroke(shore, shallows, 14);
      brush.stroke(shore, light(shallows, 0.2), 3.5);
      for (const tile of tiles)
        style.paintPoolTile(brush, stream, moved(centreOf(floor, tile), 0, -BANK_HEIGHT / 2));
    });
  });
  brush.stroke(shore, INK, 3);
  for (const spot of edges.flatMap(rimSpots)) style.paintShore(brush, stream, spot);
}

// The outline of a heap of polygons: the parts of their edges that have rock on one side and air on the other.

import { distance, type Point } from '../../../../../engine/arena/geometry.ts';
import { type Bounds, boundsOf, edgesOf, isInside } from '../../../rules/shapes.ts';

/** Rock lies to the right of one who walks it, so a floor runs rightward and a ceiling leftward. */
export interface Edge {
  from: Point;
  /** Its direction, one unit long. */
  along: Point;
  length: number;
}

export interface Rock {
  corners: readonly Point[];
  bounds: Bounds;
}

/** In view units. A gap narrower than this is a slip of the map maker's hand, and gets no outline. */
const HAIRLINE = 0.75;
/** The cosine of the steepest slope that counts as a floor or a ceiling: 60°. */
const LEAST_LEVEL = 0.5;

export function rockFrom(corners: readonly Point[]): Rock {
  return { corners, bounds: boundsOf(corners) };
}

export function grown({ left, top, right, bottom }: Bounds, by: number): Bounds {
  return { left: left - by, top: top - by, right: right + by, bottom: bottom + by };
}

export function overlap(a: Bounds, b: Bounds): boolean {
  return a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;
}

export function holds({ left, top, right, bottom }: Bounds, { x, y }: Point): boolean {
  return x >= left && x < right && y >= top && y < bottom;
}

export function isSolid(rocks: readonly Rock[], point: Point): boolean {
  return rocks.some(({ bounds, corners }) => holds(bounds, point) && isInside(corners, point));
}

export function facingOf({ along }: Edge): 'floor' | 'wall' | 'ceiling' {
  if (Math.abs(along.x) < LEAST_LEVEL) return 'wall';
  return along.x > 0 ? 'floor' : 'ceiling';
}

/** The point `run` along an edge, and `depth` into the rock. */
export function onEdge({ from, along }: Edge, run: number, depth = 0): Point {
  return { x: from.x + along.x * run - along.y * depth, y: from.y + along.y * run + along.x * depth };
}

export function runTo({ from, along }: Edge, { x, y }: Point): number {
  return (x - from.x) * along.x + (y - from.y) * along.y;
}

export function depthTo({ from, along }: Edge, { x, y }: Point): number {
  return (y - from.y) * along.x - (x - from.x) * along.y;
}

function edgeBetween(from: Point, to: Point): Edge {
  const length = distance(from, to);
  return { from, length, along: { x: (to.x - from.x) / length, y: (to.y - from.y) / length } };
}

/** How far along an edge other edges cross it or end on it, in order, with its own two ends. */
function cutsOf(edge: Edge, rocks: readonly Rock[]): number[] {
  const cuts: number[] = [];
  for (const [from, to] of rocks.flatMap(({ corners }) => edgesOf(corners))) {
    const [before, after] = [depthTo(edge, from), depthTo(edge, to)];
    const run = runTo(edge, from);
    if (Math.abs(before) <= HAIRLINE) cuts.push(run);
    else if (before * after < 0) cuts.push(run + ((runTo(edge, to) - run) * before) / (before - after));
  }
  return [0, ...cuts.filter((run) => run > 0 && run < edge.length).sort((a, b) => a - b), edge.length];
}

/** Looking to both sides of each piece makes the winding of the polygons irrelevant. */
function exposedPieces(edge: Edge, rocks: readonly Rock[]): Edge[] {
  const cuts = cutsOf(edge, rocks);
  return cuts.flatMap((start, index) => {
    const end = cuts[index + 1] ?? start;
    if (end - start < HAIRLINE) return [];
    const middle = (start + end) / 2;
    const hasRockOnRight = isSolid(rocks, onEdge(edge, middle, HAIRLINE));
    if (hasRockOnRight === isSolid(rocks, onEdge(edge, middle, -HAIRLINE))) return [];
    const [from, to] = [onEdge(edge, start), onEdge(edge, end)];
    return [hasRockOnRight ? edgeBetween(from, to) : edgeBetween(to, from)];
  });
}

/** Makes one edge of those that continue or cover one another, so that capstones run over the join. */
function joined(pieces: readonly Edge[]): Edge[] {
  const origin = { x: 0, y: 0 };
  const lines = new Map<string, Edge[]>();
  for (const piece of pieces.toSorted((a, b) => runTo(b, origin) - runTo(a, origin))) {
    const key = [piece.along.x * 1000, piece.along.y * 1000, depthTo(piece, origin)].map(Math.round).join();
    const line = lines.get(key) ?? [];
    lines.set(key, line);
    const last = line.at(-1);
    if (last && runTo(last, piece.from) <= last.length + HAIRLINE) {
      last.length = Math.max(last.length, runTo(last, piece.from) + piece.length);
    } else line.push({ ...piece });
  }
  return [...lines.values()].flat();
}

export function exposedEdges(rocks: readonly Rock[]): Edge[] {
  const pieces = rocks.flatMap((rock) => {
    const reach = grown(rock.bounds, HAIRLINE);
    const neighbours = rocks.filter(({ bounds }) => overlap(bounds, reach));
    return edgesOf(rock.corners).flatMap(([from, to]) => {
      if (distance(from, to) < HAIRLINE) return [];
      const span = grown(boundsOf([from, to]), HAIRLINE);
      const touching = neighbours.filter(({ bounds }) => overlap(bounds, span));
      return exposedPieces(edgeBetween(from, to), touching);
    });
  });
  return joined(pieces);
}

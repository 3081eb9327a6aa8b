import type { Point } from '../../../../../engine/arena/geometry.ts';
import { openStream, type Stream } from '../../../../../engine/core/random.ts';
import { type Bounds, edgesOf } from '../../../rules/shapes.ts';
import { METRE } from '../units.ts';
import { type Edge, exposedEdges, overlap, type Rock, rockFrom } from './outline.ts';

/** A level's rock, or a part of it, in view units. */
export interface Terrain {
  /** All wound the same way, so that one path of them all fills their union. */
  rocks: readonly Rock[];
  edges: readonly Edge[];
}

/** A part of an edge, as distances along it. */
export interface Stretch {
  start: number;
  end: number;
}

export function inUnits({ x, y }: Point): Point {
  return { x: x * METRE, y: y * METRE };
}

function clockwise(corners: readonly Point[]): readonly Point[] {
  const twiceArea = edgesOf(corners).reduce((area, [from, to]) => area + from.x * to.y - to.x * from.y, 0);
  return twiceArea < 0 ? corners.toReversed() : corners;
}

/** The polygons are in metres. */
export function terrainOf(polygons: readonly (readonly Point[])[]): Terrain {
  const rocks = polygons.map((corners) => rockFrom(clockwise(corners.map(inUnits))));
  return { rocks, edges: exposedEdges(rocks) };
}

function stretchBetween(from: number, step: number, least: number, most: number): Stretch {
  if (step === 0) return { start: 0, end: from >= least && from <= most ? Number.POSITIVE_INFINITY : -1 };
  const [one, other] = [(least - from) / step, (most - from) / step];
  return { start: Math.min(one, other), end: Math.max(one, other) };
}

/** The part of an edge that is inside an area, if any is. */
export function stretchIn({ from, along, length }: Edge, area: Bounds): Stretch | undefined {
  const across = stretchBetween(from.x, along.x, area.left, area.right);
  const down = stretchBetween(from.y, along.y, area.top, area.bottom);
  const start = Math.max(0, across.start, down.start);
  const end = Math.min(length, across.end, down.end);
  return start <= end ? { start, end } : undefined;
}

export function terrainIn({ rocks, edges }: Terrain, area: Bounds): Terrain {
  return {
    rocks: rocks.filter(({ bounds }) => overlap(bounds, area)),
    edges: edges.filter((edge) => stretchIn(edge, area)),
  };
}

export interface Section extends Stretch {
  /** The same whichever area asks, so that a thing that spans two chunks is the same in both. */
  stream: Stream;
}

/** Divides an edge into equal sections of about `pitch`, and gives those that reach into an area. */
export function sectionsIn(edge: Edge, area: Bounds, pitch: number, purpose: string): Section[] {
  const stretch = stretchIn(edge, area);
  if (!stretch) return [];
  const count = Math.max(1, Math.round(edge.length / pitch));
  const length = edge.length / count;
  const sections: Section[] = [];
  for (let index = Math.floor(stretch.start / length); index < count; index++) {
    if (index * length > stretch.end) break;
    const stream = openStream('scenery', purpose, Math.round(edge.from.x), Math.round(edge.from.y), index);
    sections.push({ start: index * length, end: (index + 1) * length, stream });
  }
  return sections;
}

import type { Sprite } from 'pixi.js';
import { openStream } from '../../../../../engine/core/random.ts';
import { polygon, polyline } from '../../../../../stage/backdrop/shapes.ts';
import { Brush } from '../../../../../stage/brush.ts';
import { INK } from '../../../../../stage/colours.ts';
import { type Bounds, boundsOf } from '../../../rules/shapes.ts';
import { fittedBrush, OVERLAP_PIXELS, patternOf, spriteOf } from '../canvases.ts';
import { paintCourses } from '../courses.ts';
import type { Palette } from '../palettes.ts';
import { LIGHT_REACH, paintDepth } from './depth.ts';
import { type Edge, facingOf, grown, isSolid, onEdge } from './outline.ts';
import { stretchIn, type Terrain, terrainIn } from './terrain.ts';
import {
  paintCapstones,
  paintMoss,
  paintQuoins,
  paintUnderside,
  type Stonework,
  type Trimming,
} from './trim.ts';

const BRICK_SHEET = { x: 0, y: 0, width: 896, height: 544 };
/** Half of it lies outside the collider. */
const OUTLINE_WIDTH = 4.5;
/** How far tufts stand out of the rock, and how far trim reaches into it. */
const OVERHANG = 24;
const TRIM_DEPTH = 44;
/** Depth is sampled a little outside a chunk too. */
const LIGHT_MARGIN = LIGHT_REACH.floor + 32;

/** The part of an area that has anything to paint. A thin ledge then costs a thin canvas. */
function paintedPart({ rocks, edges }: Terrain, area: Bounds): Bounds | undefined {
  const corners = [area.left, area.right].flatMap((x) => [area.top, area.bottom].map((y) => ({ x, y })));
  const ends = edges.flatMap((edge) => {
    const stretch = stretchIn(edge, grown(area, OVERHANG));
    return stretch ? [onEdge(edge, stretch.start), onEdge(edge, stretch.end)] : [];
  });
  const used = grown(boundsOf([...corners.filter((corner) => isSolid(rocks, corner)), ...ends]), OVERHANG);
  const part = {
    left: Math.max(area.left, used.left),
    top: Math.max(area.top, used.top),
    right: Math.min(area.right, used.right),
    bottom: Math.min(area.bottom, used.bottom),
  };
  return part.left < part.right && part.top < part.bottom ? part : undefined;
}

function trimEach(
  trimming: Trimming,
  edges: readonly Edge[],
  facing: ReturnType<typeof facingOf>,
  paint: (trimming: Trimming, edge: Edge) => void,
): void {
  for (const edge of edges.filter((each) => facingOf(each) === facing)) {
    const turn = Math.atan2(edge.along.y, edge.along.x);
    trimming.brush.at({ ...edge.from, turn }, () => paint(trimming, edge));
  }
}

/** Bakes any part of a level's rock. All parts share one grid of pixels, and are seeded by position. */
export class RockPainter {
  readonly #terrain: Terrain;
  readonly #palette: Palette;
  readonly #stonework: Stonework;
  readonly #resolution: number;
  readonly #bricks: CanvasPattern;

  constructor(terrain: Terrain, palette: Palette, stonework: Stonework, resolution: number) {
    this.#terrain = terrain;
    this.#palette = palette;
    this.#stonework = stonework;
    this.#resolution = resolution;
    const sheet = fittedBrush(BRICK_SHEET, resolution);
    const bond = { ...stonework, colour: palette.brick, joints: 0.7 };
    paintCourses(sheet, openStream('scenery', 'bricks'), BRICK_SHEET, bond);
    this.#bricks = patternOf(sheet);
    this.#bricks.setTransform(new DOMMatrix().scale(1 / resolution));
  }

  /** Gives nothing for an area of open air. */
  bake(area: Bounds): Sprite | undefined {
    const nearby = terrainIn(this.#terrain, grown(area, LIGHT_MARGIN));
    const part = paintedPart(nearby, area);
    if (!part) return undefined;
    const resolution = this.#resolution;
    const [left, top] = [Math.floor(part.left * resolution), Math.floor(part.top * resolution)];
    const brush = new Brush(
      Math.floor(part.right * resolution) - left + OVERLAP_PIXELS,
      Math.floor(part.bottom * resolution) - top + OVERLAP_PIXELS,
    );
    brush.context.setTransform(resolution, 0, 0, resolution, -left, -top);
    this.#paint(brush, grown(part, OVERLAP_PIXELS), nearby);
    const sprite = spriteOf(brush.canvas, resolution);
    sprite.position.set(left / resolution, top / resolution);
    return sprite;
  }

  #paint(brush: Brush, part: Bounds, nearby: Terrain): void {
    const { context } = brush;
    const area = grown(part, TRIM_DEPTH);
    const { rocks, edges } = terrainIn(nearby, area);
    const mass = new Path2D();
    for (const { corners } of rocks) mass.addPath(polygon(corners));
    context.fillStyle = this.#bricks;
    context.imageSmoothingEnabled = false;
    context.fill(mass);
    context.imageSmoothingEnabled = true;

    const trimming = { brush, area, palette: this.#palette, stonework: this.#stonework };
    context.globalCompositeOperation = 'source-atop';
    paintDepth(brush, part, nearby.edges, this.#palette.depths);
    trimEach(trimming, edges, 'wall', paintQuoins);
    trimEach(trimming, edges, 'ceiling', paintUnderside);
    trimEach(trimming, edges, 'floor', paintCapstones);

    context.globalCompositeOperation = 'source-over';
    for (const edge of edges)
      brush.stroke(polyline([edge.from, onEdge(edge, edge.length)]), INK, OUTLINE_WIDTH);
    trimEach(trimming, edges, 'floor', paintMoss);
  }
}

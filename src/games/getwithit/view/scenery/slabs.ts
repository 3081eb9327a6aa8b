// Ground that moves or crumbles.

import { Rectangle, Sprite, Texture } from 'pixi.js';
import type { Point } from '../../../../engine/arena/geometry.ts';
import { openStream, type Stream } from '../../../../engine/core/random.ts';
import { softened, within } from '../../../../stage/backdrop/shapes.ts';
import { type Box, type Brush, inset, oval, rounded, scatter, star } from '../../../../stage/brush.ts';
import { faded, INK, light, mix, shade } from '../../../../stage/colours.ts';
import { paintCrack } from '../../../../stage/masonry.ts';
import { textureFrom } from '../../../../stage/sheet.ts';
import type { Slab } from '../../rules/level-schema.ts';
import { fittedBrush } from './canvases.ts';
import type { Palette } from './palettes.ts';
import { METRE } from './units.ts';

export type SlabKind = 'mover' | 'crumbling';

const WOOD = '#c9853f';
const IRON = '#7d86b4';
const BRASS = '#f0b84a';
const SAND = '#e8a868';
const PLANK_HEIGHT = 17;
const STRAP = { width: 16, pitch: 110 };
const SHARD = { width: 34, height: 28, jitter: 0.26 };
/** In units. A smaller slab is painted at the least size, and a larger one is painted smaller and stretched. */
const SIDE = { least: 8, most: 1024 };

function paintBolt(brush: Brush, x: number, y: number): void {
  brush.fill(oval(x, y + 0.6, 3.8), INK);
  brush.fill(oval(x, y, 2.5), light(IRON, 0.6));
}

function paintPlanks(brush: Brush, stream: Stream, box: Box): void {
  const count = Math.max(1, Math.round(box.height / PLANK_HEIGHT));
  const height = box.height / count;
  for (let plank = 0; plank < count; plank++) {
    const y = plank * height;
    const face = shade(WOOD, scatter(stream, 0, 0.12) + (0.2 * plank) / count);
    brush.fill(rounded({ ...box, y, height }, 0), face);
    brush.stroke(`M0 ${y + 3.5}H${box.width}`, light(face, 0.35), 2);
    for (let x = scatter(stream, 0, 40); x < box.width; x += scatter(stream, 40, 80)) {
      brush.stroke(`M${x} ${y + height * scatter(stream, 0.45, 0.7)}q9-2 22 0`, shade(face, 0.3), 1.5);
    }
    brush.stroke(`M0 ${y + height}H${box.width}`, shade(face, 0.7), 2.5);
  }
}

function paintMover(brush: Brush, stream: Stream, box: Box): void {
  const { width, height } = box;
  const outline = rounded(inset(box, 1.75), 3);
  within(brush, outline, () => {
    paintPlanks(brush, stream, box);
    // An odd number of bays leaves the middle one for the cog.
    const bays = 2 * Math.floor(width / STRAP.pitch / 2) + 1;
    const strapWidth = Math.min(STRAP.width, width / 4);
    for (let strap = 0; strap <= bays; strap++) {
      const x = (strap * (width - strapWidth)) / bays;
      const band = rounded({ x, y: 0, width: strapWidth, height }, 0);
      brush.fill(band, IRON);
      brush.fill(rounded({ x, y: 0, width: strapWidth, height: 6 }, 0), light(IRON, 0.5));
      brush.fill(rounded({ x, y: height - 7, width: strapWidth, height: 7 }, 0), shade(IRON));
      brush.stroke(band, INK, 2.5);
      const bolts = Math.max(1, Math.round(height / 18));
      for (let bolt = 0; bolt < bolts; bolt++)
        paintBolt(brush, x + strapWidth / 2, 4 + ((bolt + 0.5) * (height - 8)) / bolts);
    }
    brush.at({ x: width / 2, y: height / 2, scale: Math.min(1.3, height / 34, width / 64) }, () => {
      brush.stroke(star(8, 11.5, 8), INK, 7);
      brush.stroke(star(8, 11.5, 8), shade(BRASS, 0.2), 2.5);
      brush.fill(oval(0, 0, 9), shade(BRASS, 0.2));
      paintBolt(brush, 0, 0);
    });
  });
  brush.stroke(outline, INK, 3.5);
}

/** Loose shards with daylight between them. Those on the rim keep to the rectangle. */
function paintCrumbling(brush: Brush, stream: Stream, box: Box, palette: Palette): void {
  const columns = Math.max(2, Math.round(box.width / SHARD.width));
  const rows = Math.max(box.height > 24 ? 2 : 1, Math.round(box.height / SHARD.height));
  const along = (index: number, count: number, size: number) => {
    const slip = index > 0 && index < count ? scatter(stream, -SHARD.jitter, SHARD.jitter) : 0;
    return ((index + slip) * size) / count;
  };
  const joints = Array.from(
    { length: (rows + 1) * (columns + 1) },
    (_, index): Point => ({
      x: 1.5 + along(index % (columns + 1), columns, box.width - 3),
      y: 1.5 + along(Math.floor(index / (columns + 1)), rows, box.height - 3),
    }),
  );
  for (let row = rows - 1; row >= 0; row--) {
    for (let column = 0; column < columns; column++) {
      const first = row * (columns + 1) + column;
      const corners = [first, first + 1, first + columns + 2, first + columns + 1].flatMap(
        (at) => joints[at] ?? [],
      );
      const shard = softened(corners, row === rows - 1 ? 13 : 7);
      const face = shade(mix(palette.capstone, SAND, 0.6), scatter(stream, 0, 0.14) + (0.3 * row) / rows);
      brush.fill(shard, shade(face));
      within(brush, shard, () => {
        brush.at({ x: -2, y: -4 }, () => brush.fill(shard, face));
        brush.at({ x: 2, y: 3 }, () => brush.stroke(shard, faded(light(face, 0.6), 0.8), 2));
        const x = ((column + scatter(stream, 0.2, 0.8)) * box.width) / columns;
        paintCrack(brush, stream, x, ((row + 0.4) * box.height) / rows, shade(face, 0.75), 0.8);
      });
      brush.stroke(shard, INK, 3);
    }
  }
}

export class Slabs {
  readonly #palette: Palette;
  readonly #resolution: number;
  readonly #textures = new Map<string, Texture>();

  constructor(palette: Palette, resolution: number) {
    this.#palette = palette;
    this.#resolution = resolution;
  }

  sprite(slab: Slab, kind: SlabKind): Sprite {
    const width = Math.max(SIDE.least, Math.round(slab.width * METRE));
    const height = Math.max(SIDE.least, Math.round(slab.height * METRE));
    const key = `${kind} ${width} ${height}`;
    const texture = this.#textures.get(key) ?? this.#bake(kind, width, height);
    this.#textures.set(key, texture);
    return new Sprite({ texture, anchor: 0.5 });
  }

  destroy(): void {
    for (const texture of this.#textures.values()) texture.destroy(true);
    this.#textures.clear();
  }

  #bake(kind: SlabKind, width: number, height: number): Texture {
    const box = { x: 0, y: 0, width: Math.min(width, SIDE.most), height: Math.min(height, SIDE.most) };
    const brush = fittedBrush(box, this.#resolution);
    const stream = openStream('scenery', kind, width, height);
    if (kind === 'mover') paintMover(brush, stream, box);
    else paintCrumbling(brush, stream, box, this.#palette);
    // Giving the texture the slab's size leaves the sprite's scale at 1, for the caller to animate.
    const { source } = textureFrom(brush.canvas, 1);
    return new Texture({ source, orig: new Rectangle(0, 0, width, height) });
  }
}

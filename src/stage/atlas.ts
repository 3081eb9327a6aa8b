import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { clamp, sum } from '../engine/core/maths.ts';
import { type Art, type PackImages, redrawn, SPRITE_UNITS } from './art.ts';
import { Brush } from './brush.ts';
import { decodeImage } from './images.ts';

/** The gap between cells keeps a sprite's edge out of its neighbour when the texture is scaled down. */
const CELL_UNITS = SPRITE_UNITS + 10;
/** In pixels. Every device can hold a texture with sides this long. */
const LARGEST_TEXTURE = 4096;
/** Any of a pack's sprites may be a boss. */
const PACK_RESOLUTION = 2.2;
/** Keeps a pack's names apart from those of painted shapes, such as "ring". No name in a pack has a slash. */
const OF_A_PACK = 'pack/';

/** Paints a shape about the origin, within 80 units of it. */
export type Painter = (brush: Brush) => void;

export interface AtlasPlan {
  art: Art;
  /** Sprites that also get a white twin. */
  flashing: readonly string[];
  painters: Record<string, Painter>;
  /** Pixels to the unit: about twice the size that its sprites are shown at. */
  resolution?: number;
}

export function textureFrom(canvas: HTMLCanvasElement, resolution: number): Texture {
  const source = new CanvasSource({ resource: canvas, autoGenerateMipmaps: true });
  // Given to the constructor, it is divided out and multiplied back, and a rounding error then wipes the canvas.
  source.resolution = resolution;
  return new Texture({ source });
}

/** Turns every colour but the ink white, so that a flashing pose stays readable. */
function whiten({ data }: ImageData): void {
  const inkUpTo = 78;
  const whiteFrom = 128;
  for (let pixel = 0; pixel < data.length; pixel += 4) {
    const brightest = Math.max(data[pixel] ?? 0, data[pixel + 1] ?? 0, data[pixel + 2] ?? 0);
    const amount = 0.9 * clamp((brightest - inkUpTo) / (whiteFrom - inkUpTo), 0, 1);
    for (let at = pixel; at < pixel + 3; at++) data[at] = (data[at] ?? 0) * (1 - amount) + 255 * amount;
  }
}

/** For painting onto a canvas, by name. */
export async function decodeArt(art: Art): Promise<ReadonlyMap<string, CanvasImageSource>> {
  return new Map(
    await Promise.all([...art].map(async ([name, url]) => [name, await decodeImage(url)] as const)),
  );
}

function imagePainter(image: CanvasImageSource): Painter {
  return ({ context }) =>
    context.drawImage(image, -SPRITE_UNITS / 2, -SPRITE_UNITS / 2, SPRITE_UNITS, SPRITE_UNITS);
}

/** A sprite's texture, and its white twin if it can flash. */
interface Cell {
  plain: Texture;
  white: Texture | undefined;
  /** Code draws it, and counts on its shape, so no pack may redraw it. */
  isPainted: boolean;
}

function bakeCells(
  images: ReadonlyMap<string, CanvasImageSource>,
  { flashing, painters, resolution: wanted = 1.5 }: Omit<AtlasPlan, 'art'>,
): Map<string, Cell> {
  const plans = [
    ...[...images].map(([name, image]) => ({ name, paint: imagePainter(image), isPainted: false })),
    ...Object.entries(painters).map(([name, paint]) => ({ name, paint, isPainted: true })),
  ].map((plan) => ({ ...plan, flashes: !plan.isPainted && flashing.includes(plan.name) }));
  const count = sum(plans, ({ flashes }) => (flashes ? 2 : 1));
  const columns = Math.ceil(Math.sqrt(count));
  // In tenths, which keeps every cell on whole pixels.
  const resolution = Math.min(wanted, Math.floor((10 * LARGEST_TEXTURE) / (columns * CELL_UNITS)) / 10);
  const brush = new Brush(columns * CELL_UNITS, Math.ceil(count / columns) * CELL_UNITS, resolution);

  let used = 0;
  function draw(paint: Painter, isWhite: boolean): Rectangle {
    const x = (used % columns) * CELL_UNITS;
    const y = Math.floor(used++ / columns) * CELL_UNITS;
    brush.at({ x: x + SPRITE_UNITS / 2, y: y + SPRITE_UNITS / 2 }, () => paint(brush));
    if (isWhite) {
      const side = CELL_UNITS * resolution;
      const pixels = brush.context.getImageData(x * resolution, y * resolution, side, side);
      whiten(pixels);
      brush.context.putImageData(pixels, x * resolution, y * resolution);
    }
    return new Rectangle(x, y, SPRITE_UNITS, SPRITE_UNITS);
  }
  const frames = plans.map(({ paint }) => draw(paint, false));
  const whiteFrames = plans.map(({ paint, flashes }) => (flashes ? draw(paint, true) : undefined));
  const { source } = textureFrom(brush.canvas, resolution);
  return new Map(
    plans.map(({ name, isPainted }, at) => {
      const white = whiteFrames[at] && new Texture({ source, frame: whiteFrames[at] });
      return [name, { plain: new Texture({ source, frame: frames[at] }), white, isPainted }];
    }),
  );
}

/** A game's sprites and painted shapes on one texture, so that they are all drawn in one call. */
export class Atlas {
  readonly #cells: ReadonlyMap<string, Cell>;

  private constructor(cells: ReadonlyMap<string, Cell>) {
    this.#cells = cells;
  }

  static async bake(plan: AtlasPlan): Promise<Atlas> {
    return new Atlas(bakeCells(await decodeArt(plan.art), plan));
  }

  /** Sprites baked at different resolutions, under one set of names. */
  static join(atlases: readonly Atlas[]): Atlas {
    return new Atlas(new Map(atlases.flatMap((atlas) => [...atlas.#cells])));
  }

  /** With the pictures of some packs, which `pick` finds, and which replace any sprites of the same names. */
  with(images: PackImages): Atlas {
    if (images.size === 0) return this;
    const own = bakeCells(images, {
      flashing: [...images.keys()],
      painters: {},
      resolution: PACK_RESOLUTION,
    });
    const cells = new Map([...own].map(([name, cell]) => [OF_A_PACK + name, cell]));
    for (const [name, cell] of this.#cells) cells.set(name, (!cell.isPainted && redrawn(name, own)) || cell);
    return new Atlas(cells);
  }

  /** As content names them. */
  get packSprites(): string[] {
    const names = [...this.#cells.keys()].filter((name) => name.startsWith(OF_A_PACK));
    return names.map((name) => name.slice(OF_A_PACK.length));
  }

  /** The name to draw by, for a sprite that content names. It may name anything, but gets no painted shape. */
  pick(name: string): string | undefined {
    if (this.has(OF_A_PACK + name)) return OF_A_PACK + name;
    return this.#cells.get(name)?.isPainted === false ? name : undefined;
  }

  has(name: string): boolean {
    return this.#cells.has(name);
  }

  /** A sprite that cannot flash is never white. */
  texture(name: string, isWhite = false): Texture {
    const cell = this.#cells.get(name);
    if (!cell) throw new Error(`there is no sprite named "${name}"`);
    return (isWhite && cell.white) || cell.plain;
  }

  /** Anchored at its centre. */
  sprite(name: string, scale = 1): Sprite {
    return new Sprite({ texture: this.texture(name), anchor: 0.5, scale });
  }
}

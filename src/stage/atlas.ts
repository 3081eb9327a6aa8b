import { CanvasSource, Rectangle, Sprite, Texture } from 'pixi.js';
import { clamp } from '../engine/core/maths.ts';
import { type Art, SPRITE_UNITS } from './art.ts';
import { Brush } from './brush.ts';

/** The gap between cells keeps a sprite's edge out of its neighbour when the texture is scaled down. */
const CELL_UNITS = SPRITE_UNITS + 10;

/** Paints a shape about the origin, within 80 units of it. */
export type Painter = (brush: Brush) => void;

export interface AtlasPlan {
  art: Art;
  /** Sprites that also get a "name:flash" texture. */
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

/** The browser draws the SVG, as Pixi's own parser does not follow clip paths. */
async function decodeImage(address: string): Promise<HTMLImageElement> {
  const image = new Image();
  image.src = address;
  await image.decode();
  return image;
}

/** For painting onto a canvas, by name. */
export async function decodeArt(art: Art): Promise<ReadonlyMap<string, CanvasImageSource>> {
  return new Map(
    await Promise.all([...art].map(async ([name, url]) => [name, await decodeImage(url)] as const)),
  );
}

async function imagePainter(address: string): Promise<Painter> {
  const image = await decodeImage(address);
  return ({ context }) =>
    context.drawImage(image, -SPRITE_UNITS / 2, -SPRITE_UNITS / 2, SPRITE_UNITS, SPRITE_UNITS);
}

/** A game's sprites and painted shapes on one texture, so that they are all drawn in one call. */
export class Atlas {
  readonly #textures: ReadonlyMap<string, Texture>;

  private constructor(textures: ReadonlyMap<string, Texture>) {
    this.#textures = textures;
  }

  static async bake({ art, flashing, painters, resolution = 1.5 }: AtlasPlan): Promise<Atlas> {
    const images = await Promise.all(
      [...art].map(async ([name, url]) => [name, await imagePainter(url)] as const),
    );
    const flashes = images.filter(([name]) => flashing.includes(name));
    const cells = [
      ...images,
      ...Object.entries(painters),
      ...flashes.map(([name, paint]) => [`${name}:flash`, paint] as const),
    ];

    const columns = Math.ceil(Math.sqrt(cells.length));
    const brush = new Brush(columns * CELL_UNITS, Math.ceil(cells.length / columns) * CELL_UNITS, resolution);

    const frames = cells.map(([name, paint], index) => {
      const x = (index % columns) * CELL_UNITS;
      const y = Math.floor(index / columns) * CELL_UNITS;
      brush.at({ x: x + SPRITE_UNITS / 2, y: y + SPRITE_UNITS / 2 }, () => paint(brush));
      if (name.endsWith(':flash')) {
        const pixels = brush.context.getImageData(
          x * resolution,
          y * resolution,
          CELL_UNITS * resolution,
          CELL_UNITS * resolution,
        );
        whiten(pixels);
        brush.context.putImageData(pixels, x * resolution, y * resolution);
      }
      return { name, frame: new Rectangle(x, y, SPRITE_UNITS, SPRITE_UNITS) };
    });
    const { source } = textureFrom(brush.canvas, resolution);
    return new Atlas(new Map(frames.map(({ name, frame }) => [name, new Texture({ source, frame })])));
  }

  /** Sprites baked at different resolutions, under one set of names. */
  static join(atlases: readonly Atlas[]): Atlas {
    return new Atlas(new Map(atlases.flatMap((atlas) => [...atlas.#textures])));
  }

  has(name: string): boolean {
    return this.#textures.has(name);
  }

  texture(name: string): Texture {
    const texture = this.#textures.get(name);
    if (!texture) throw new Error(`there is no sprite named "${name}"`);
    return texture;
  }

  /** Anchored at its centre. */
  sprite(name: string, scale = 1): Sprite {
    return new Sprite({ texture: this.texture(name), anchor: 0.5, scale });
  }
}

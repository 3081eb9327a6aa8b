import { Sprite, type Texture } from 'pixi.js';
import { type Art, type PackImages, redrawn } from './art.ts';
import { decodeImage } from './images.ts';
import { type Cell, type CellPlan, imagePainter, type Painter, Sheet } from './sheet.ts';

/** Any of a pack's sprites may be a boss. */
const PACK_RESOLUTION = 2.2;
/** Keeps a pack's names apart from those of painted shapes, such as "ring". No name in a pack has a slash. */
const OF_A_PACK = 'pack/';

export interface AtlasPlan {
  art: Art;
  /** Sprites that also get a white twin. */
  flashing: readonly string[];
  painters: Record<string, Painter>;
  /** Pixels to the unit: about twice the size that its sprites are shown at. */
  resolution?: number;
}

/** For painting onto a canvas, by name. */
export async function decodeArt(art: Art): Promise<ReadonlyMap<string, CanvasImageSource>> {
  return new Map(
    await Promise.all([...art].map(async ([name, url]) => [name, await decodeImage(url)] as const)),
  );
}

/** A game's sprites and painted shapes, by name. */
export class Atlas {
  readonly #cells: ReadonlyMap<string, Cell>;
  /** Code draws these, and counts on their shapes, so no pack may redraw them. */
  readonly #shapes: ReadonlySet<string>;

  private constructor(cells: ReadonlyMap<string, Cell>, shapes: Iterable<string>) {
    this.#cells = cells;
    this.#shapes = new Set(shapes);
  }

  static of({ art, flashing, painters, resolution = 1.5 }: AtlasPlan): Atlas {
    const plans = new Map<string, CellPlan>();
    for (const [name, source] of art) plans.set(name, { source, flashes: flashing.includes(name) });
    for (const [name, source] of Object.entries(painters)) plans.set(name, { source, flashes: false });
    return new Atlas(new Sheet(plans, resolution).cells, Object.keys(painters));
  }

  /** Sprites at different resolutions, under one set of names. */
  static join(atlases: readonly Atlas[]): Atlas {
    return new Atlas(
      new Map(atlases.flatMap((atlas) => [...atlas.#cells])),
      atlases.flatMap((atlas) => [...atlas.#shapes]),
    );
  }

  /** With the pictures of some packs, which `pick` finds, and which replace any sprites of the same names. */
  with(images: PackImages): Atlas {
    if (images.size === 0) return this;
    const plans = new Map(
      [...images].map(([name, image]) => [name, { source: imagePainter(image), flashes: true }]),
    );
    const own = new Sheet(plans, PACK_RESOLUTION).cells;
    const cells = new Map([...own].map(([name, cell]) => [OF_A_PACK + name, cell]));
    for (const [name, cell] of this.#cells)
      cells.set(name, (!this.#shapes.has(name) && redrawn(name, own)) || cell);
    return new Atlas(cells, this.#shapes);
  }

  /** With some sprites replaced: each key is drawn as the sprite that it maps to. */
  aliased(aliases: Readonly<Record<string, string>>): Atlas {
    const cells = new Map(this.#cells);
    for (const [name, other] of Object.entries(aliases)) {
      const cell = this.#cells.get(other);
      if (cell) cells.set(name, cell);
    }
    return new Atlas(cells, this.#shapes);
  }

  /** As content names them. */
  get packSprites(): string[] {
    const names = [...this.#cells.keys()].filter((name) => name.startsWith(OF_A_PACK));
    return names.map((name) => name.slice(OF_A_PACK.length));
  }

  /** The name to draw by, for a sprite that content names. It may name anything, but gets no painted shape. */
  pick(name: string): string | undefined {
    if (this.has(OF_A_PACK + name)) return OF_A_PACK + name;
    return this.has(name) && !this.#shapes.has(name) ? name : undefined;
  }

  has(name: string): boolean {
    return this.#cells.has(name);
  }

  /** A sprite that cannot flash is never white. */
  texture(name: string, isWhite = false): Texture {
    const cell = this.#cells.get(name);
    if (!cell) throw new Error(`there is no sprite named "${name}"`);
    return cell.texture(isWhite);
  }

  /** Anchored at its centre. */
  sprite(name: string, scale = 1): Sprite {
    return new Sprite({ texture: this.texture(name), anchor: 0.5, scale });
  }
}

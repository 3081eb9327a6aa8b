// Turning a game's SVG into textures takes longer than all else in starting it. So a sheet starts blank: a cell is
// filled when it is first drawn, and the others whenever the page is idle.

import { CanvasSource, Rectangle, Texture } from 'pixi.js';
import { clamp, sum } from '../engine/core/maths.ts';
import { whenIdle } from '../platform/idle.ts';
import { SPRITE_UNITS } from './art.ts';
import { Brush, sized } from './brush.ts';
import { decodeImage } from './images.ts';

/** The gap between cells keeps a sprite's edge out of its neighbour when the texture is scaled down. */
const CELL_UNITS = SPRITE_UNITS + 10;
/** In pixels. Every device can hold a texture with sides this long. */
const LARGEST_TEXTURE = 4096;
/** About what one picture takes to decode and paint. */
const CELL_MS = 6;

/** Paints a shape about the origin, within 80 units of it. */
export type Painter = (brush: Brush) => void;

export interface CellPlan {
  /** A painter, or the address of a picture. */
  source: Painter | string;
  /** It also gets a white twin. */
  flashes: boolean;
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

export function imagePainter(image: CanvasImageSource): Painter {
  return ({ context }) =>
    context.drawImage(image, -SPRITE_UNITS / 2, -SPRITE_UNITS / 2, SPRITE_UNITS, SPRITE_UNITS);
}

const blankCells = new Set<Cell>();
/** Those that are being drawn, and whose pictures are still being decoded. */
const awaitedCells = new Set<Cell>();
const changedSheets = new Set<Sheet>();

/** Call it before drawing. It returns whether all that has been asked for is there. */
export function uploadSheets(): boolean {
  for (const sheet of changedSheets) sheet.upload();
  changedSheets.clear();
  return awaitedCells.size === 0;
}

/** Resolves once every cell that has been asked for is painted. */
export async function whenSheetsReady(): Promise<void> {
  await Promise.all([...awaitedCells].map((cell) => cell.fill()));
}

let isFilling = false;

async function fillWhileIdle(): Promise<void> {
  if (isFilling) return;
  isFilling = true;
  while (blankCells.size > 0) {
    const spareMs = await new Promise<number>((resolve) => whenIdle(resolve));
    const cells = [...blankCells].slice(0, Math.ceil(spareMs / CELL_MS));
    await Promise.all(cells.map((cell) => cell.fill()));
  }
  isFilling = false;
}

/** A sprite's place on a sheet. */
export class Cell {
  readonly #sheet: Sheet;
  readonly #source: CellPlan['source'];
  readonly #plain: Texture;
  readonly #white: Texture | undefined;
  #isWanted = false;
  #filling: Promise<void> | undefined;
  /** How many uploads its sheet had had by then. */
  #paintedAt: number | undefined;

  constructor(sheet: Sheet, { source, flashes }: CellPlan) {
    this.#sheet = sheet;
    this.#source = source;
    this.#plain = sheet.nextTexture();
    this.#white = flashes ? sheet.nextTexture() : undefined;
    blankCells.add(this);
  }

  /** If its picture has yet to be decoded, it is blank for a frame or two. One that cannot flash is never white. */
  texture(isWhite: boolean): Texture {
    if (!this.#isWanted) this.#want();
    return (isWhite && this.#white) || this.#plain;
  }

  #want(): void {
    this.#isWanted = true;
    if (this.#paintedAt === undefined) awaitedCells.add(this);
    // An upload is of the whole sheet, so what was painted in idle time waits for one that is needed.
    else if (this.#paintedAt === this.#sheet.uploads) changedSheets.add(this.#sheet);
    void this.fill();
  }

  fill(): Promise<void> {
    blankCells.delete(this);
    this.#filling ??= this.#paint();
    return this.#filling;
  }

  async #paint(): Promise<void> {
    const paint =
      typeof this.#source === 'string' ? imagePainter(await decodeImage(this.#source)) : this.#source;
    this.#sheet.paint(paint, this.#plain, this.#white);
    this.#paintedAt = this.#sheet.uploads;
    if (awaitedCells.delete(this) || this.#sheet.isFull) changedSheets.add(this.#sheet);
  }
}

/** Sprites on one texture, so that they are all drawn in one call. */
export class Sheet {
  readonly cells: ReadonlyMap<string, Cell>;
  uploads = 0;
  readonly #source: Texture['source'];
  readonly #columns: number;
  readonly #resolution: number;
  /** A brush takes the memory for the whole sheet, so it waits for the first cell. */
  readonly #newBrush: () => Brush;
  #brush: Brush | undefined;
  #places = 0;
  #painted = 0;

  /** `resolution` is in pixels to the unit. It is lowered if the sheet would be too large. */
  constructor(plans: ReadonlyMap<string, CellPlan>, resolution: number) {
    const count = sum([...plans.values()], ({ flashes }) => (flashes ? 2 : 1));
    const columns = Math.ceil(Math.sqrt(count));
    this.#columns = columns;
    // In tenths, which keeps every cell on whole pixels.
    this.#resolution = Math.min(resolution, Math.floor((10 * LARGEST_TEXTURE) / (columns * CELL_UNITS)) / 10);
    const [width, height] = [columns * CELL_UNITS, Math.ceil(count / columns) * CELL_UNITS];
    const canvas = sized(document.createElement('canvas'), width, height, this.#resolution);
    this.#newBrush = () => new Brush(width, height, this.#resolution, canvas);
    this.#source = textureFrom(canvas, this.#resolution).source;
    this.cells = new Map([...plans].map(([name, plan]) => [name, new Cell(this, plan)]));
    void fillWhileIdle();
  }

  get isFull(): boolean {
    return this.#painted === this.cells.size;
  }

  nextTexture(): Texture {
    const x = (this.#places % this.#columns) * CELL_UNITS;
    const y = Math.floor(this.#places++ / this.#columns) * CELL_UNITS;
    return new Texture({ source: this.#source, frame: new Rectangle(x, y, SPRITE_UNITS, SPRITE_UNITS) });
  }

  paint(painter: Painter, plain: Texture, white: Texture | undefined): void {
    this.#brush ??= this.#newBrush();
    const brush = this.#brush;
    const resolution = this.#resolution;
    const { x, y } = plain.frame;
    brush.at({ x: x + SPRITE_UNITS / 2, y: y + SPRITE_UNITS / 2 }, () => painter(brush));
    if (white) {
      const side = CELL_UNITS * resolution;
      const pixels = brush.context.getImageData(x * resolution, y * resolution, side, side);
      whiten(pixels);
      brush.context.putImageData(pixels, white.frame.x * resolution, white.frame.y * resolution);
    }
    // Without WebGL, Pixi keeps a tinted copy of whatever it has drawn, blank or not.
    for (const texture of [plain, white ?? plain]) Object.assign(texture, { tintCache: undefined });
    this.#painted++;
  }

  upload(): void {
    this.uploads++;
    // Its own `update` would first resize the canvas, which a rounding error can make it wipe.
    this.#source.emit('update', this.#source);
  }
}

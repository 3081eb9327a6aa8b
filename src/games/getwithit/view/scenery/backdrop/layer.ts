import { Container, Sprite, type Texture } from 'pixi.js';
import type { Point } from '../../../../../engine/arena/geometry.ts';
import { openStream, type Stream } from '../../../../../engine/core/random.ts';
import type { Pictures } from '../../../../../stage/backdrop/props.ts';
import { type Box, Brush } from '../../../../../stage/brush.ts';
import { textureFrom } from '../../../../../stage/sheet.ts';
import { OVERLAP_PIXELS, snapped, wholePixels, wrapped } from '../canvases.ts';
import { type Ornament, Ornaments, type PropTextures } from '../props/ornaments.ts';
import { VIEW } from '../units.ts';

export interface Sheet {
  brush: Brush;
  stream: Stream;
  pictures: Pictures;
  /** The whole of it, from the origin. */
  area: Box;
}

/** One picture, which repeats across. Nothing translucent may touch its edges, where copies overlap. */
export interface LayerPlan {
  width: number;
  height: number;
  /** Its speed, as a share of the ground's. */
  parallax: number;
  /** Without this it repeats downward too. With it, it is one band that sinks by up to `sink` on a climb. */
  horizon?: { top: number; sink: number };
  paint(sheet: Sheet): void;
  /** They must lie wholly inside the picture. */
  ornaments?: readonly Ornament[];
}

/** The climb, in units, over which a horizon does three quarters of its sinking. */
const HORIZON_CLIMB = 3000;

/** Fills what lies past one period with the picture's own start. A second canvas would take as long as the painting. */
function repeatIntoMargins({ context, canvas }: Brush, period: Pick<Box, 'width' | 'height'>): void {
  context.putImageData(context.getImageData(0, 0, OVERLAP_PIXELS, canvas.height), period.width, 0);
  context.putImageData(context.getImageData(0, 0, canvas.width, OVERLAP_PIXELS), 0, period.height);
}

export class Layer {
  readonly container = new Container();
  readonly #plan: LayerPlan;
  readonly #resolution: number;
  readonly #texture: Texture;
  readonly #period: Point;
  readonly #copies: Ornaments[] = [];

  constructor(plan: LayerPlan, pictures: Pictures, textures: PropTextures, resolution: number) {
    this.#plan = plan;
    this.#resolution = resolution;
    const area = { x: 0, y: 0, width: plan.width, height: plan.height };
    const stream = openStream('scenery', 'layer', plan.width, plan.height);
    const pixels = wholePixels(area, resolution);
    this.#period = { x: pixels.width / resolution, y: pixels.height / resolution };

    const brush = new Brush(
      pixels.width + OVERLAP_PIXELS,
      pixels.height + (plan.horizon ? 0 : OVERLAP_PIXELS),
    );
    brush.context.scale(pixels.width / area.width, pixels.height / area.height);
    plan.paint({ brush, stream, pictures, area });
    repeatIntoMargins(brush, pixels);
    this.#texture = textureFrom(brush.canvas, 1);

    const rows = plan.horizon ? 1 : Math.ceil(VIEW.height / plan.height) + 1;
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column <= Math.ceil(VIEW.width / plan.width); column++) {
        const copy = new Ornaments(textures);
        copy.container.position.set(column * this.#period.x, row * this.#period.y);
        copy.container.addChild(new Sprite({ texture: this.#texture, scale: 1 / resolution }));
        for (const ornament of plan.ornaments ?? []) copy.add(ornament);
        this.container.addChild(copy.container);
        this.#copies.push(copy);
      }
    }
  }

  /** `travel` is how far the view has moved from the level's start. */
  draw(travel: Point, nowMs: number): void {
    const { parallax, horizon } = this.#plan;
    const x = -wrapped(travel.x * parallax, this.#period.x);
    const y = horizon
      ? horizon.top + horizon.sink * Math.tanh(-travel.y / HORIZON_CLIMB)
      : -wrapped(travel.y * parallax, this.#period.y);
    this.container.position.set(snapped(x, this.#resolution), snapped(y, this.#resolution));
    for (const copy of this.#copies) {
      copy.container.visible = x + copy.container.x < VIEW.width && y + copy.container.y < VIEW.height;
      if (copy.container.visible) copy.animate(nowMs);
    }
  }

  destroy(): void {
    this.container.destroy({ children: true });
    this.#texture.destroy(true);
  }
}

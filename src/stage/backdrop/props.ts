import type { Point } from '../../engine/arena/geometry.ts';
import { pickOne, rollInt, rollPercent, type Stream } from '../../engine/core/random.ts';
import { Brush, oval, rounded } from '../brush.ts';
import { faded, INK } from '../colours.ts';
import type { Lamp } from './lighting.ts';

export type Pictures = ReadonlyMap<string, CanvasImageSource>;

export interface Prop {
  picture: string;
  /** The colour of the light it gives off. */
  glow?: string;
}

export interface PlacedProp extends Prop {
  foot: Point;
  scale: number;
  facing: 1 | -1;
}

const PICTURE_SIZE = 160;
const PICTURE_FOOT = { x: 80, y: 136 };
/** The drawing in a picture is about this tall, and this far from its middle to its side. */
export const DRAWING = { height: 115, halfWidth: 52 };
const HALO = { radius: 125, strength: 0.22 };
const TINTED_RESOLUTION = 1.5;

/** Each `place` adds a prop to `placed`. Taking the kinds in turn keeps twins from standing side by side. */
export function propPlacer(stream: Stream, kinds: readonly Prop[]) {
  const placed: PlacedProp[] = [];
  let turn = rollInt(stream, 0, kinds.length);
  const place = (x: number, y: number, scale: number) => {
    const kind = kinds[turn++ % kinds.length] ?? pickOne(stream, kinds);
    placed.push({ ...kind, foot: { x, y }, scale, facing: rollPercent(stream, 50) ? 1 : -1 });
  };
  return { placed, place };
}

function heartOf({ foot, scale }: PlacedProp): Point {
  return { x: foot.x, y: foot.y - (DRAWING.height / 2) * scale };
}

export function lampsOf(props: readonly PlacedProp[]): Lamp[] {
  return props.flatMap((prop) =>
    prop.glow ? [{ foot: prop.foot, heart: heartOf(prop), colour: prop.glow, scale: prop.scale }] : [],
  );
}

function tinted(pictures: Pictures, name: string, haze: string): HTMLCanvasElement {
  const picture = pictures.get(name);
  if (!picture) throw new Error(`the backdrop needs a picture named "${name}"`);
  const brush = new Brush(PICTURE_SIZE, PICTURE_SIZE, TINTED_RESOLUTION);
  brush.context.drawImage(picture, 0, 0, PICTURE_SIZE, PICTURE_SIZE);
  brush.context.globalCompositeOperation = 'source-atop';
  brush.fill(rounded({ x: 0, y: 0, width: PICTURE_SIZE, height: PICTURE_SIZE }, 0), haze);
  return brush.canvas;
}

function paintHalo(brush: Brush, prop: PlacedProp): void {
  const { glow, scale } = prop;
  if (!glow) return;
  brush.at(heartOf(prop), () => {
    brush.context.globalCompositeOperation = 'lighter';
    brush.glow(0, 0, HALO.radius * scale, glow, HALO.strength);
  });
}

/** `haze` is a translucent colour laid over each picture, which keeps scenery dimmer than actors. */
export function paintProps(
  brush: Brush,
  props: readonly PlacedProp[],
  pictures: Pictures,
  haze: string,
): void {
  const canvases = new Map<string, HTMLCanvasElement>();
  for (const prop of props) {
    const canvas = canvases.get(prop.picture) ?? tinted(pictures, prop.picture, haze);
    canvases.set(prop.picture, canvas);
    brush.at({ ...prop.foot, scale: prop.scale }, () => {
      brush.fill(oval(0, -2, DRAWING.halfWidth, 11), faded(INK, 0.35));
      brush.context.scale(prop.facing, 1);
      brush.context.drawImage(canvas, -PICTURE_FOOT.x, -PICTURE_FOOT.y, PICTURE_SIZE, PICTURE_SIZE);
    });
    paintHalo(brush, prop);
  }
}

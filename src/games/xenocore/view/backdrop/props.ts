import { pickOne, rollInt, rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { Brush, oval, rounded, scatter } from '../../../../stage/brush.ts';
import { faded, INK } from '../../../../stage/colours.ts';
import { FLOOR, FLOOR_BOTTOM, FLOOR_RIGHT, VIEW } from './floor-plan.ts';
import type { Prop, Scenery } from './scenery.ts';
import type { Point } from './shapes.ts';

export type Pictures = ReadonlyMap<string, CanvasImageSource>;

export interface PlacedProp extends Prop {
  foot: Point;
  scale: number;
  facing: 1 | -1;
}

const PICTURE_SIZE = 160;
const PICTURE_FOOT = { x: 80, y: 136 };
/** The drawing in a picture is about this tall, and this far from its middle to its side. */
const DRAWING = { height: 115, halfWidth: 52 };
const HALO = { radius: 125, strength: 0.22 };
const TINT = 0.35;
const TINTED_RESOLUTION = 1.5;

/** Where clumps stand along the top wall. The gaps are for the doors, at 400, 640 and 880. */
const TOP_CLUMPS = [70, 175, 270, 520, 760, 1010, 1105, 1210];
const SIDE_SPACING = { min: 70, max: 125 };
const BOTTOM_SPACING = { min: 90, max: 210 };

/** Every prop is rooted beyond the kerb, so none can be taken for an obstacle. */
export function placeProps(stream: Stream, scenery: Scenery): PlacedProp[] {
  const placed: PlacedProp[] = [];
  // Taking the kinds in turn keeps twins from standing side by side.
  let turn = rollInt(stream, 0, scenery.props.length);
  const nextKind = () => scenery.props[turn++ % scenery.props.length] ?? pickOne(stream, scenery.props);
  const place = (x: number, y: number, scale: number) => {
    placed.push({ ...nextKind(), foot: { x, y }, scale, facing: rollPercent(stream, 50) ? 1 : -1 });
  };

  for (const x of TOP_CLUMPS) {
    place(x + scatter(stream, -8, 8), FLOOR.y - scatter(stream, 12, 18), scatter(stream, 0.62, 0.82));
  }
  for (const x of TOP_CLUMPS) {
    place(x + pickOne(stream, [-36, 36]), FLOOR.y - 7, scatter(stream, 0.32, 0.42));
  }
  const sideGap = () => scatter(stream, SIDE_SPACING.min, SIDE_SPACING.max);
  for (const outward of [-1, 1]) {
    const edge = outward < 0 ? FLOOR.x : FLOOR_RIGHT;
    for (let y = FLOOR.y + sideGap(); y < FLOOR_BOTTOM; y += sideGap()) {
      const scale = scatter(stream, 0.44, 0.62);
      place(edge + outward * DRAWING.halfWidth * scale, y, scale);
    }
  }
  const bottomGap = () => scatter(stream, BOTTOM_SPACING.min, BOTTOM_SPACING.max);
  for (let x = bottomGap() / 2; x < VIEW.width; x += bottomGap()) {
    const scale = scatter(stream, 0.45, 0.65);
    place(x, FLOOR_BOTTOM - 6 + DRAWING.height * scale, scale);
  }
  return placed;
}

export function heartOf({ foot, scale }: PlacedProp): Point {
  return { x: foot.x, y: foot.y - (DRAWING.height / 2) * scale };
}

function tinted(pictures: Pictures, name: string, ambient: string): HTMLCanvasElement {
  const picture = pictures.get(name);
  if (!picture) throw new Error(`the backdrop needs a picture named "${name}"`);
  const brush = new Brush(PICTURE_SIZE, PICTURE_SIZE, TINTED_RESOLUTION);
  brush.context.drawImage(picture, 0, 0, PICTURE_SIZE, PICTURE_SIZE);
  brush.context.globalCompositeOperation = 'source-atop';
  brush.fill(rounded({ x: 0, y: 0, width: PICTURE_SIZE, height: PICTURE_SIZE }, 0), faded(ambient, TINT));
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

export function paintProps(
  brush: Brush,
  props: readonly PlacedProp[],
  pictures: Pictures,
  ambient: string,
): void {
  const canvases = new Map<string, HTMLCanvasElement>();
  for (const prop of props) {
    const canvas = canvases.get(prop.picture) ?? tinted(pictures, prop.picture, ambient);
    canvases.set(prop.picture, canvas);
    brush.at({ ...prop.foot, scale: prop.scale }, () => {
      brush.fill(oval(0, -2, DRAWING.halfWidth, 11), faded(INK, 0.35));
      brush.context.scale(prop.facing, 1);
      brush.context.drawImage(canvas, -PICTURE_FOOT.x, -PICTURE_FOOT.y, PICTURE_SIZE, PICTURE_SIZE);
    });
    paintHalo(brush, prop);
  }
}

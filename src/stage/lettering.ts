import { Sprite, type Texture } from 'pixi.js';
import { textureFrom } from './atlas.ts';
import { Brush } from './brush.ts';
import { INK } from './colours.ts';

export const SIZE_PX = 72;
const FONT = `${SIZE_PX}px "Lilita One"`;
const OUTLINE_PX = SIZE_PX * 0.24;
const DROP_PX = SIZE_PX * 0.06;

const baked = new Map<string, Texture>();

/** A canvas does not wait for a font, so this must have resolved before anything is lettered. */
export function loadLettering(): Promise<unknown> {
  return document.fonts.load(FONT);
}

/** White and inked, centred on the origin. */
export function paintLetters(context: CanvasRenderingContext2D, text: string): void {
  const baseline = SIZE_PX * 0.34;
  context.font = FONT;
  context.textAlign = 'center';
  context.strokeStyle = INK;
  context.lineWidth = OUTLINE_PX;
  context.strokeText(text, 0, baseline + DROP_PX);
  context.strokeText(text, 0, baseline);
  context.fillStyle = '#ffffff';
  context.fillText(text, 0, baseline);
}

function bake(text: string): Texture {
  const ruler = new Brush(1, 1).context;
  ruler.font = FONT;
  const { context, canvas } = new Brush(ruler.measureText(text).width + OUTLINE_PX * 2, SIZE_PX * 1.4);
  context.translate(canvas.width / 2, canvas.height / 2);
  paintLetters(context, text);
  return textureFrom(canvas, 1);
}

/** Inked text, `size` world units tall. Each text is baked once and kept, so this suits a small vocabulary. */
export function lettering(text: string, size: number, colour: string): Sprite {
  const texture = baked.get(text) ?? bake(text);
  baked.set(text, texture);
  return new Sprite({ texture, anchor: 0.5, scale: size / SIZE_PX, tint: colour });
}

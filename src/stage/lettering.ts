import { Sprite, type Texture } from 'pixi.js';
import { Brush } from './brush.ts';
import { FONT, OUTLINE_PX, paintLetters, SIZE_PX } from './letters.ts';
import { textureFrom } from './sheet.ts';

const baked = new Map<string, Texture>();

/** A canvas does not wait for a font, so this must have resolved before anything is lettered. */
export function loadLettering(): Promise<unknown> {
  return document.fonts.load(FONT);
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

import { Sprite } from 'pixi.js';
import type { Pictures } from '../../../../stage/backdrop/props.ts';
import { type Box, Brush } from '../../../../stage/brush.ts';
import { textureFrom } from '../../../../stage/sheet.ts';

/** Neighbouring pictures share this many pixels, so that no crack opens between them at any scale. */
export const OVERLAP_PIXELS = 2;

type Size = Pick<Box, 'width' | 'height'>;

export function wholePixels({ width, height }: Size, resolution: number): Size {
  return { width: Math.round(width * resolution) || 1, height: Math.round(height * resolution) || 1 };
}

/** Stretches the drawing to a whole number of pixels, so that the canvas repeats without a seam. */
export function fittedBrush(size: Size, resolution: number): Brush {
  const { width, height } = wholePixels(size, resolution);
  const brush = new Brush(width, height);
  brush.context.scale(width / size.width, height / size.height);
  return brush;
}

export function patternOf(brush: Brush): CanvasPattern {
  const pattern = brush.context.createPattern(brush.canvas, 'repeat');
  if (!pattern) throw new Error('the browser would not make a pattern of a canvas');
  return pattern;
}

/** A picture on a square canvas. `haze` is a translucent colour laid over it. */
export function hazed(pictures: Pictures, name: string, pixels: number, haze?: string): HTMLCanvasElement {
  const picture = pictures.get(name);
  if (!picture) throw new Error(`the scenery needs a picture named "${name}"`);
  const { context, canvas } = new Brush(pixels, pixels);
  context.drawImage(picture, 0, 0, pixels, pixels);
  if (haze) {
    context.globalCompositeOperation = 'source-atop';
    context.fillStyle = haze;
    context.fillRect(0, 0, pixels, pixels);
  }
  return canvas;
}

/** The nearest whole pixel, in units. A 2D canvas copies a picture that sits on one several times faster. */
export function snapped(units: number, resolution: number): number {
  return Math.round(units * resolution) / resolution;
}

/** A sprite with a texture of its own, to be destroyed with `WITH_TEXTURES`. */
export function spriteOf(canvas: HTMLCanvasElement, resolution: number): Sprite {
  return new Sprite({ texture: textureFrom(canvas, 1), scale: 1 / resolution });
}

export const WITH_TEXTURES = { children: true, texture: true, textureSource: true };

/** The remainder that is never negative. */
export function wrapped(value: number, period: number): number {
  return value - Math.floor(value / period) * period;
}

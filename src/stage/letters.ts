import { INK } from './colours.ts';

export const SIZE_PX = 72;
export const FONT = `${SIZE_PX}px "Lilita One"`;
export const OUTLINE_PX = SIZE_PX * 0.24;
const DROP_PX = SIZE_PX * 0.06;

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

export const INK = '#1d1233';
export const CREAM = '#fffaf0';
export const GOLD = '#ffc533';
export const DANGER = '#ff2e63';
export const HEALING = '#4ff08a';
export const HEALTH = '#ff4d62';
export const ARMOUR = '#c9d6f5';
export const UNTINTED = '#ffffff';
export const PLAYER_SHOT = '#5ff2ff';

/** Shadows turn toward violet and lights toward yellow, never toward plain black or white. */
const SHADOW = '#2e1650';
const SUNLIGHT = '#fff4cf';

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
}

function hexByte(value: number): string {
  return Math.round(value).toString(16).padStart(2, '0');
}

/** Colours are "#rrggbb". */
export function mix(from: string, to: string, amount: number): string {
  const target = channels(to);
  const mixed = channels(from).map((value, index) => value + ((target[index] ?? 0) - value) * amount);
  return `#${mixed.map(hexByte).join('')}`;
}

export function shade(colour: string, amount = 0.3): string {
  return mix(colour, SHADOW, amount);
}

export function light(colour: string, amount = 0.3): string {
  return mix(colour, SUNLIGHT, amount);
}

export function faded(colour: string, opacity: number): string {
  return colour + hexByte(opacity * 255);
}

import { artFrom } from '../../../stage/art.ts';
import type { Part } from '../rules/gun/parts.ts';

export const art = artFrom(
  import.meta.glob<string>('../art/*.svg', { eager: true, query: '?raw', import: 'default' }),
);

export const icons = artFrom(
  import.meta.glob<string>('../art/icons/*.svg', { eager: true, query: '?raw', import: 'default' }),
);

/** A pack's part may name an icon that does not exist, and gets the plainest of its kind. */
export function iconNameOf({ kind, icon }: Part): string {
  if (icons.has(icon)) return icon;
  return kind === 'projectile' ? 'bolt' : 'amplify';
}

export function iconOf(part: Part): string {
  return icons.get(iconNameOf(part)) ?? '';
}

import { artFrom, Gallery } from '../../../stage/art.ts';
import type { Part } from '../rules/gun/parts.ts';

export const art = new Gallery(
  artFrom(import.meta.glob<string>('../art/*.svg', { eager: true, query: '?raw', import: 'default' })),
);

export const icons = new Gallery(
  artFrom(import.meta.glob<string>('../art/icons/*.svg', { eager: true, query: '?raw', import: 'default' })),
);

/** For a part whose icon does not exist, as a pack's may not. */
export function plainIconOf({ kind }: Part): string {
  return kind === 'projectile' ? 'bolt' : 'amplify';
}

export function iconOf(part: Part): string {
  return icons.find(part.icon) ?? icons.get(plainIconOf(part));
}

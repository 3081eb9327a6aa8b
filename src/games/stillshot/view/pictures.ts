// The pictures that menus show. Icons and scenes are files of their own, fetched when they are first shown.

import { type Art, artAt, Gallery } from '../../../stage/art.ts';
import crypt from '../art/scenes/crypt.svg?no-inline';
import greenwood from '../art/scenes/greenwood.svg?no-inline';
import keep from '../art/scenes/keep.svg?no-inline';
import type { Course } from '../rules/content-types.ts';
import { art } from './art.ts';
import type { Look } from './backdrop/backdrop.ts';

const icons = new Gallery(
  artAt(
    import.meta.glob<string>('../art/icons/*.svg', { eager: true, query: '?no-inline', import: 'default' }),
  ),
);

const VISTAS: Record<Look, string> = { greenwood, crypt, keep };

/** An icon or, failing that, a sprite. */
export function iconNamed(name: string, added?: Art): string | undefined {
  return icons.find(name, added) ?? art.find(name, added);
}

/** For an ability, an item, an attribute, an attachment or a class. A pack's may have none of its own. */
export function iconOf({ id, icon }: { id: string; icon?: string | undefined }): string | undefined {
  const own = icon ? iconNamed(icon) : (iconNamed(id) ?? iconNamed(id.slice(id.indexOf(':') + 1)));
  return own ?? iconNamed('anvil');
}

/** A pack's chapter with a look of its own gets the first. */
export function lookOf({ look }: Pick<Course, 'look'>): Look {
  return Object.hasOwn(VISTAS, look) ? (look as Look) : 'greenwood';
}

export function vistaOf(course: Course): string {
  return VISTAS[lookOf(course)];
}

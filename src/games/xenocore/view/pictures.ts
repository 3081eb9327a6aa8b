// The pictures that only menus show. Icons and scenes are files of their own, fetched when they are first shown.

import { type Art, artAt, Gallery } from '../../../stage/art.ts';
import dash from '../art/actions/dash.svg';
import recall from '../art/actions/recall.svg';
import spell from '../art/actions/spell.svg';
import spin from '../art/actions/spin.svg';
import throwing from '../art/actions/throw.svg';
import crashSite from '../art/scenes/crash-site.svg?no-inline';
import ending from '../art/scenes/ending.svg?no-inline';
import type { Content, Hardship, Upgrade } from '../rules/content-types.ts';
import { art } from './art.ts';

const icons = new Gallery(
  artAt(
    import.meta.glob<string>('../art/icons/*.svg', { eager: true, query: '?no-inline', import: 'default' }),
  ),
);

export const ACTION_GLYPHS = { throw: throwing, recall, spin, dash, spell };
export const SCENES = { crashSite, ending };

export function pictureNamed(name: string, added?: Art): string | undefined {
  return icons.find(name, added) ?? art.find(name, added);
}

function iconOf({ id, icon }: Upgrade | Hardship): string | undefined {
  return icon ? pictureNamed(icon) : (icons.find(id) ?? icons.find(id.slice(id.indexOf(':') + 1)));
}

/** Its elements' glyphs, or else the boomerang. */
export function glyphsOf(content: Content, { elements }: Upgrade): (string | undefined)[] {
  const sprites = elements.map((id) => content.elements.get(id).sprite);
  return (sprites.length > 0 ? sprites : ['boomerang']).map((sprite) => art.get(sprite));
}

export function upgradePicture(content: Content, upgrade: Upgrade): string | undefined {
  return iconOf(upgrade) ?? glyphsOf(content, upgrade)[0];
}

export function hardshipPicture(hardship: Hardship): string | undefined {
  return iconOf(hardship) ?? art.get('reward-boss');
}

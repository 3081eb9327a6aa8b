// The pictures that only the HUD and the menus show. Scenes are files of their own, fetched when first shown.

import { type Art, STAND_IN, svgAddress } from '../../../stage/art.ts';
import ending from '../art/scenes/ending.svg?no-inline';
import title from '../art/scenes/title.svg?no-inline';
import { art, icons } from './art.ts';
import { isTank, type Layers, layersOf } from './tank-layers.ts';

export const SCENES = { title, ending };

/** Sprites leave a margin round a tank, which a portrait has no use for. */
const FRAME = '8 10 144 144';

function drawPortrait({ hull, turret }: Layers): string {
  const images = [hull, turret].map((address) => `<image width="160" height="160" href="${address}"/>`);
  const turned = `<g transform="rotate(90 80 80)">${images.join('')}</g>`;
  return svgAddress(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="${FRAME}">${turned}</svg>`);
}

/** By sprite. Each remembers its layers, which a change of packs may change. */
const portraits = new Map<string, Layers & { portrait: string }>();

/** A tank's hull and turret as one picture, turned so that its face is upright. */
export function portraitOf({ sprite }: { sprite: string }, added?: Art): string {
  const find = (name: string) => art.find(name, added);
  const layers = layersOf(sprite, find, (name) => find(name) ?? STAND_IN);
  const known = portraits.get(sprite);
  if (known?.hull === layers.hull && known.turret === layers.turret) return known.portrait;
  const portrait = drawPortrait(layers);
  portraits.set(sprite, { ...layers, portrait });
  return portrait;
}

export function pictureNamed(name: string, added: Art): string | undefined {
  const find = (layer: string) => art.find(layer, added);
  return isTank(name, find) ? portraitOf({ sprite: name }, added) : (icons.find(name, added) ?? find(name));
}

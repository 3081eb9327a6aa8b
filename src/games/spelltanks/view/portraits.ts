// The pictures that only the HUD and the menus show. Scenes are files of their own, fetched when first shown.

import { artFrom } from '../../../stage/art.ts';
import ending from '../art/scenes/ending.svg?no-inline';
import title from '../art/scenes/title.svg?no-inline';
import { art } from './art.ts';

export const SCENES = { title, ending };

/** Sprites leave a margin round a tank, which a portrait has no use for. */
const FRAME = '8 10 144 144';

const portraits = new Map<string, string | undefined>();

function drawPortrait(sprite: string): string | undefined {
  const layers = ['hull', 'turret'].flatMap((layer) => art.get(`${layer}-${sprite}`) ?? []);
  const images = layers.map((address) => `<image width="160" height="160" href="${address}"/>`);
  const turned = `<g transform="rotate(90 80 80)">${images.join('')}</g>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${FRAME}">${turned}</svg>`;
  return layers.length > 0 ? artFrom({ portrait: svg }).get('portrait') : art.get('wreck');
}

/** A tank's hull and turret as one picture, turned so that its face is upright. */
export function portraitOf({ sprite }: { sprite: string }): string | undefined {
  if (!portraits.has(sprite)) portraits.set(sprite, drawPortrait(sprite));
  return portraits.get(sprite);
}

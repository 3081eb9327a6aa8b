import { type Art, artAt, artFrom, artWhere, Gallery } from '../../../stage/art.ts';
import * as crawler from '../../crawler/view/public.ts';
import * as getwithit from '../../getwithit/view/public.ts';
import * as spelltanks from '../../spelltanks/view/public.ts';
import * as stillshot from '../../stillshot/view/public.ts';
import * as xenocore from '../../xenocore/view/public.ts';
import ending from '../art/scenes/ending.svg?no-inline';
import shop from '../art/scenes/shop.svg?no-inline';
import title from '../art/scenes/title.svg?no-inline';

export const SCENES = { title, shop, ending };

export const art = new Gallery(
  artFrom(import.meta.glob<string>('../art/*.svg', { eager: true, query: '?raw', import: 'default' })),
);

export const icons = new Gallery(
  artAt(
    import.meta.glob<string>('../art/icons/*.svg', { eager: true, query: '?no-inline', import: 'default' }),
  ),
);

/** What a portal can show that it gives. */
export const EMBLEMS: Art = new Map([
  ...artWhere(icons.shipped, (name) => /^(way|reward)-/.test(name)),
  ...artWhere(xenocore.art.shipped, (name) => name.startsWith('element-')),
]);

const POSES = ['', '-hurt', '-step-a', '-step-b', '-jump', '-fall', '-down', '-cheer', '-glove'];

/** The other games' heroes are all played by Quill. */
export const UNDERSTUDIES: Record<string, string> = {
  hero: 'quill',
  'hero-hurt': 'quill-hurt',
  ...Object.fromEntries(POSES.map((pose) => [`knight${pose}`, `quill${pose}`])),
};

/** For the other games' panels. */
export const LENT_ART: Art = new Map([
  ...art.shipped,
  ...Object.entries(UNDERSTUDIES).map(([name, own]) => [name, art.get(own)] as const),
]);

/** Its own first, and then each other game's. */
export function pictureNamed(name: string, added?: Art): string | undefined {
  const galleries = [icons, art, spelltanks.icons, spelltanks.art, crawler.art, getwithit.art];
  const found = galleries.map((gallery) => gallery.find(name, added)).find(Boolean);
  return found ?? xenocore.pictureNamed(name, added) ?? stillshot.iconNamed(name, added);
}

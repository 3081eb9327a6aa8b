import { type Art, artAt, artFrom, Gallery } from '../../../stage/art.ts';

export const art = new Gallery(
  artFrom(import.meta.glob<string>('../art/*.svg', { eager: true, query: '?raw', import: 'default' })),
);

export const portraits = new Gallery(
  artFrom(
    import.meta.glob<string>('../art/portraits/*.svg', { eager: true, query: '?raw', import: 'default' }),
  ),
);

/** Each is a file of its own, fetched when it is first shown. */
const scenes = new Gallery(
  artAt(
    import.meta.glob<string>('../art/scenes/*.svg', { eager: true, query: '?no-inline', import: 'default' }),
  ),
);

/** A pack may name one that there is not, and gets the first level's. */
export function sceneNamed(name: string): string {
  return scenes.find(name) ?? scenes.get('level-gatehouse');
}

export function pictureNamed(name: string, added: Art): string | undefined {
  return art.find(name, added) ?? portraits.find(name, added) ?? scenes.find(name, added);
}

import { artFrom } from '../../../stage/art.ts';

export const art = artFrom(
  import.meta.glob<string>('../art/*.svg', { eager: true, query: '?raw', import: 'default' }),
);

export const portraits = artFrom(
  import.meta.glob<string>('../art/portraits/*.svg', { eager: true, query: '?raw', import: 'default' }),
);

const SCENES = import.meta.glob<string>('../art/scenes/*.svg', {
  eager: true,
  query: '?no-inline',
  import: 'default',
});

/** Each is a file of its own, fetched when it is first shown. */
export function sceneNamed(name: string): string | undefined {
  return SCENES[`../art/scenes/${name}.svg`];
}

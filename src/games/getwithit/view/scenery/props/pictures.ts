// A level uses a third of the props, and decoding the others would add a tenth to the game's start.

import { artFrom, artWhere } from '../../../../../stage/art.ts';
import { decodeArt } from '../../../../../stage/atlas.ts';
import type { Pictures } from '../../../../../stage/backdrop/props.ts';
import type { LevelData } from '../../../rules/level-schema.ts';
import { PLACES } from '../places/places.ts';
import { propKindOf } from './catalogue.ts';

const art = artFrom(
  import.meta.glob<string>('../../../art/props/*.svg', { query: '?raw', import: 'default', eager: true }),
);

function namesIn({ scenery, props }: LevelData): string[] {
  const { layers, stamps, dressing } = PLACES[scenery];
  const standing = [...dressing.floor, ...dressing.ceiling, ...props.map(({ sprite }) => sprite)];
  return [
    ...stamps,
    ...layers.flatMap(({ ornaments = [] }) => ornaments.map(({ picture }) => picture)),
    ...standing,
    ...standing.flatMap((name) => propKindOf(name).light?.flame?.picture ?? []),
  ];
}

export function loadProps(level: LevelData): Promise<Pictures> {
  const names = new Set(namesIn(level));
  return decodeArt(artWhere(art, (name) => names.has(name)));
}

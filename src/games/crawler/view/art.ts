import { artFrom, Gallery } from '../../../stage/art.ts';
import type { Content } from '../rules/content.ts';
import type { Scenery } from '../rules/content-schema.ts';
import { entryOf, type Thing } from '../rules/things.ts';
import { ROOMS_PER_SCENERY } from '../rules/tuning.ts';

export const art = new Gallery(
  artFrom(import.meta.glob<string>('../art/*.svg', { eager: true, query: '?raw', import: 'default' })),
);

export function pictureOf(content: Content, thing: Thing): string | undefined {
  return art.get(entryOf(content, thing)?.sprite ?? (thing.kind === 'door' ? 'door' : 'rock'));
}

/** The sceneries take turns, and start again when they run out. */
export function sceneryOf(content: Content, room: number): Scenery {
  const { all } = content.sceneries;
  const scenery = all[Math.floor((room - 1) / ROOMS_PER_SCENERY) % all.length];
  if (!scenery) throw new RangeError(`room ${room} has no scenery`);
  return scenery;
}

import { audio } from '../../../../platform/audio/audio.ts';
import { ARENA_DISCS, ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { artFrom, artWhere } from '../../../../stage/art.ts';
import { Atlas, decodeArt } from '../../../../stage/atlas.ts';
import { bakedOnce, type Pictures } from '../../../../stage/baked-pictures.ts';
import { loadLettering } from '../../../../stage/lettering.ts';
import { prepareRenderer } from '../../../../stage/screen.ts';
import { art, icons } from '../art.ts';
import { shotSounds } from '../sounds/shots.ts';
import { sounds } from '../sounds/sounds.ts';
import { DISCS, SHAPES } from './shapes.ts';

const LARGE = /sphinx|archivist|forge-king|^(obelisk|vortex|quicksand|stairs|spring|forge$)/;
const INTERFACE_ONLY = /^(portrait|heart|slot)$/;
const TANK = /^(hull|turret)-/;

const scenery = artFrom(
  import.meta.glob<string>('../../art/scenery/*.svg', { eager: true, query: '?raw', import: 'default' }),
);

async function bake(): Promise<Pictures> {
  await loadLettering();
  const small = artWhere(art.shipped, (name) => !LARGE.test(name) && !INTERFACE_ONLY.test(name));
  const large = artWhere(art.shipped, (name) => LARGE.test(name));
  // A blow swaps the face as it flashes, so a turret with a hurt face flashes only that.
  const flashing = [...art.shipped.keys()].filter(
    (name) => TANK.test(name) && !art.shipped.has(`${name}-hurt`),
  );
  const tiles = new Map([...icons.shipped].map(([name, url]) => [`icon-${name}`, url]));
  const atlas = Atlas.join([
    Atlas.of({ art: small, flashing, painters: { ...ARENA_SHAPES, ...SHAPES }, resolution: 1.1 }),
    Atlas.of({ art: large, flashing, painters: { ...ARENA_DISCS, ...DISCS }, resolution: 2.2 }),
    Atlas.of({ art: tiles, flashing: [], painters: {}, resolution: 0.55 }),
  ]);
  return { atlas, scenery: await decodeArt(scenery) };
}

export const pictures = bakedOnce(bake);

/** Starts baking pictures and sounds, so that play need not wait for them. */
export function prepareScene(): void {
  void Promise.all([prepareRenderer(), pictures()]);
  audio.prepare([sounds, shotSounds, arenaSounds].flatMap(Object.values));
}

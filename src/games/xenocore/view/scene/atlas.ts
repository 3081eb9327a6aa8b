import { ARENA_DISCS, ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { artWhere } from '../../../../stage/art.ts';
import { Atlas, decodeArt } from '../../../../stage/atlas.ts';
import { loadLettering } from '../../../../stage/lettering.ts';
import { art } from '../art.ts';
import { DISCS } from './discs.ts';

const SCENERY = /^(prop-|(shroom|frond|crystal|rib)$)/;
const BOSSES = /^(matron|maw|core|mound)/;
const INTERFACE_ONLY = /^(portrait|wreck|heart)$/;

export interface Pictures {
  atlas: Atlas;
  /** For painting into a room's backdrop. */
  scenery: ReadonlyMap<string, CanvasImageSource>;
}

async function bake(): Promise<Pictures> {
  await loadLettering();
  const small = artWhere(art, (name) => ![SCENERY, BOSSES, INTERFACE_ONLY].some((group) => group.test(name)));
  const large = artWhere(art, (name) => BOSSES.test(name));
  // A blow swaps the face as it flashes, so only the hurt faces ever flash.
  const flashing = [...small.keys()].filter((name) => name.endsWith('-hurt'));
  const [scenery, ...atlases] = await Promise.all([
    decodeArt(artWhere(art, (name) => SCENERY.test(name))),
    Atlas.bake({ art: small, flashing, painters: ARENA_SHAPES, resolution: 1.2 }),
    Atlas.bake({
      art: large,
      flashing: [...large.keys()],
      painters: { ...ARENA_DISCS, ...DISCS },
      resolution: 2.4,
    }),
  ]);
  return { atlas: Atlas.join(atlases), scenery };
}

let baked: Promise<Pictures> | undefined;

export function pictures(): Promise<Pictures> {
  baked ??= bake();
  return baked;
}

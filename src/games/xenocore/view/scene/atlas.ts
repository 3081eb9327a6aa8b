import { ARENA_DISCS, ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { artWhere } from '../../../../stage/art.ts';
import { Atlas, decodeArt } from '../../../../stage/atlas.ts';
import { bakedOnce, type Pictures } from '../../../../stage/baked-pictures.ts';
import { loadLettering } from '../../../../stage/lettering.ts';
import { art } from '../art.ts';
import { DISCS } from './discs.ts';

const SCENERY = /^(prop-|(shroom|frond|crystal|rib)$)/;
const BOSSES = /^(matron|maw|core|mound)/;
const INTERFACE_ONLY = /^(portrait|wreck|heart)$/;

async function bake(): Promise<Pictures> {
  await loadLettering();
  const small = artWhere(
    art.shipped,
    (name) => ![SCENERY, BOSSES, INTERFACE_ONLY].some((group) => group.test(name)),
  );
  const large = artWhere(art.shipped, (name) => BOSSES.test(name));
  // A blow swaps the face as it flashes, so only the hurt faces ever flash.
  const flashing = [...small.keys()].filter((name) => name.endsWith('-hurt'));
  const atlas = Atlas.join([
    Atlas.of({ art: small, flashing, painters: ARENA_SHAPES, resolution: 1.2 }),
    Atlas.of({
      art: large,
      flashing: [...large.keys()],
      painters: { ...ARENA_DISCS, ...DISCS },
      resolution: 2.4,
    }),
  ]);
  return { atlas, scenery: await decodeArt(artWhere(art.shipped, (name) => SCENERY.test(name))) };
}

export const pictures = bakedOnce(bake);

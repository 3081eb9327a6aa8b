import { ARENA_DISCS, ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { artWhere } from '../../../../stage/art.ts';
import { Atlas, decodeArt } from '../../../../stage/atlas.ts';
import { bakedOnce, type Pictures } from '../../../../stage/baked-pictures.ts';
import { loadLettering } from '../../../../stage/lettering.ts';
import { art } from '../art.ts';

const SCENERY = /^prop-/;

/** Bosses, which are those with a second form, and whatever else is drawn large. */
function isLarge(name: string): boolean {
  return name.endsWith('-enraged') || art.shipped.has(`${name}-enraged`) || /^(mound|angel|door-)/.test(name);
}

async function bake(): Promise<Pictures> {
  await loadLettering();
  const small = artWhere(art.shipped, (name) => !SCENERY.test(name) && !isLarge(name));
  const large = artWhere(art.shipped, isLarge);
  const hurtFaces = [...small.keys()].filter((name) => name.endsWith('-hurt'));
  const atlas = Atlas.join([
    Atlas.of({ art: small, flashing: hurtFaces, painters: ARENA_SHAPES, resolution: 1.2 }),
    Atlas.of({ art: large, flashing: [...large.keys()], painters: ARENA_DISCS, resolution: 2.2 }),
  ]);
  return { atlas, scenery: await decodeArt(artWhere(art.shipped, (name) => SCENERY.test(name))) };
}

export const pictures = bakedOnce(bake);

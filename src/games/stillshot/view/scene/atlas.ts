import { ARENA_DISCS, ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { artWhere } from '../../../../stage/art.ts';
import { Atlas, decodeArt } from '../../../../stage/atlas.ts';
import { loadLettering } from '../../../../stage/lettering.ts';
import { art } from '../art.ts';

const SCENERY = /^prop-/;

/** Bosses, which are those with a second form, and whatever else is drawn large. */
function isLarge(name: string): boolean {
  return name.endsWith('-enraged') || art.has(`${name}-enraged`) || /^(mound|angel|door-)/.test(name);
}

export interface Pictures {
  atlas: Atlas;
  /** For painting into a room's backdrop. */
  scenery: ReadonlyMap<string, CanvasImageSource>;
}

async function bake(): Promise<Pictures> {
  await loadLettering();
  const small = artWhere(art, (name) => !SCENERY.test(name) && !isLarge(name));
  const large = artWhere(art, isLarge);
  const hurtFaces = [...small.keys()].filter((name) => name.endsWith('-hurt'));
  const [scenery, ...atlases] = await Promise.all([
    decodeArt(artWhere(art, (name) => SCENERY.test(name))),
    Atlas.bake({ art: small, flashing: hurtFaces, painters: ARENA_SHAPES, resolution: 1.2 }),
    Atlas.bake({ art: large, flashing: [...large.keys()], painters: ARENA_DISCS, resolution: 2.2 }),
  ]);
  return { atlas: Atlas.join(atlases), scenery };
}

let baked: Promise<Pictures> | undefined;

export function pictures(): Promise<Pictures> {
  baked ??= bake();
  return baked;
}

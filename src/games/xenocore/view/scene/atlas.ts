import { ARENA_DISCS, ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { Atlas, decodeImage } from '../../../../stage/atlas.ts';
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

function artWhere(isWanted: (name: string) => boolean) {
  return new Map([...art].filter(([name]) => isWanted(name)));
}

async function bake(): Promise<Pictures> {
  await loadLettering();
  const small = artWhere((name) => ![SCENERY, BOSSES, INTERFACE_ONLY].some((group) => group.test(name)));
  const large = artWhere((name) => BOSSES.test(name));
  // A blow swaps the face as it flashes, so only the hurt faces ever flash.
  const flashing = [...small.keys()].filter((name) => name.endsWith('-hurt'));
  const [scenery, ...atlases] = await Promise.all([
    Promise.all(
      [...artWhere((name) => SCENERY.test(name))].map(
        async ([name, url]) => [name, await decodeImage(url)] as const,
      ),
    ),
    Atlas.bake({ art: small, flashing, painters: ARENA_SHAPES, resolution: 1.2 }),
    Atlas.bake({
      art: large,
      flashing: [...large.keys()],
      painters: { ...ARENA_DISCS, ...DISCS },
      resolution: 2.4,
    }),
  ]);
  return { atlas: Atlas.join(atlases), scenery: new Map(scenery) };
}

let baked: Promise<Pictures> | undefined;

export function pictures(): Promise<Pictures> {
  baked ??= bake();
  return baked;
}

import { type PackImages, packImages } from './art.ts';
import type { Atlas } from './atlas.ts';

/** What a game's scenes are drawn with. */
export interface Pictures {
  atlas: Atlas;
  /** For painting into backdrops. */
  scenery: ReadonlyMap<string, CanvasImageSource>;
}

function withPacks<Baked extends Pictures>(own: Baked, images: PackImages): Baked {
  return { ...own, atlas: own.atlas.with(images), scenery: new Map([...own.scenery, ...images]) };
}

/** Gives the pictures with those of the packs in use. The game's own are baked once, and packs' when they change. */
export function bakedOnce<Baked extends Pictures>(bake: () => Promise<Baked>): () => Promise<Baked> {
  let own: Promise<Baked> | undefined;
  let latest: { images: Promise<PackImages>; whole: Promise<Baked> } | undefined;
  return () => {
    const images = packImages();
    own ??= bake();
    if (latest?.images !== images)
      latest = { images, whole: Promise.all([own, images]).then((both) => withPacks(...both)) };
    return latest.whole;
  };
}

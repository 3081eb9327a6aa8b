import { type PackImages, packImages, STAND_IN } from './art.ts';
import { Atlas } from './atlas.ts';

/** What a game's scenes are drawn with. */
export interface Pictures {
  atlas: Atlas;
  /** For painting into backdrops. */
  scenery: ReadonlyMap<string, CanvasImageSource>;
}

const STAND_IN_SPRITE = 'stand-in';

/** What to draw for a sprite that content names. */
export function spriteIn(atlas: Atlas, name: string): string {
  return atlas.pick(name) ?? STAND_IN_SPRITE;
}

function withStandIn<Baked extends Pictures>(own: Baked): Baked {
  const art = new Map([[STAND_IN_SPRITE, STAND_IN]]);
  return {
    ...own,
    atlas: Atlas.join([own.atlas, Atlas.of({ art, flashing: [STAND_IN_SPRITE], painters: {} })]),
  };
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
    own ??= bake().then(withStandIn);
    if (latest?.images !== images)
      latest = { images, whole: Promise.all([own, images]).then((both) => withPacks(...both)) };
    return latest.whole;
  };
}

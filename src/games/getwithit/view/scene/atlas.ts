import { ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { artWhere } from '../../../../stage/art.ts';
import { Atlas } from '../../../../stage/atlas.ts';
import { loadLettering } from '../../../../stage/lettering.ts';
import { art } from '../art.ts';
import { paintCrescent } from './swoosh.ts';

const INTERFACE_ONLY = /^(medal|stopwatch|princess)$/;

async function bake(): Promise<Atlas> {
  await loadLettering();
  return Atlas.bake({
    art: artWhere(art, (name) => !INTERFACE_ONLY.test(name)),
    // A blow swaps the face as it flashes, so only the hurt faces ever flash.
    flashing: [...art.keys()].filter((name) => name.endsWith('-hurt')),
    painters: { ...ARENA_SHAPES, crescent: paintCrescent },
    resolution: 1.8,
  });
}

let baked: Promise<Atlas> | undefined;

export function loadAtlas(): Promise<Atlas> {
  baked ??= bake();
  return baked;
}

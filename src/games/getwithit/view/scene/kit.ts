import type { Renderer } from 'pixi.js';
import { audio } from '../../../../platform/audio/audio.ts';
import { ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { artWhere } from '../../../../stage/art.ts';
import { Atlas } from '../../../../stage/atlas.ts';
import { prepareRenderer } from '../../../../stage/screen.ts';
import { art } from '../art.ts';
import { loadScenery, type SceneryArt } from '../scenery/scenery.ts';
import { sounds } from '../sounds.ts';
import { paintCrescent } from './swoosh.ts';

const INTERFACE_ONLY = /^(medal|stopwatch|princess)$/;

/** What every level is drawn with. */
export interface Kit {
  renderer: Renderer;
  atlas: Atlas;
  sceneryArt: SceneryArt;
}

async function bake(): Promise<Kit> {
  audio.prepare([...Object.values(sounds), ...Object.values(arenaSounds)]);
  // The renderer brings the lettering that the atlas's digits need.
  const [renderer, sceneryArt] = await Promise.all([prepareRenderer(), loadScenery()]);
  const atlas = await Atlas.bake({
    art: artWhere(art, (name) => !INTERFACE_ONLY.test(name)),
    // A blow swaps the face as it flashes, so only the hurt faces ever flash.
    flashing: [...art.keys()].filter((name) => name.endsWith('-hurt')),
    painters: { ...ARENA_SHAPES, crescent: paintCrescent },
    resolution: 1.8,
  });
  return { renderer, atlas, sceneryArt };
}

let baked: Promise<Kit> | undefined;

/** The menu calls it early, so that play need not wait. */
export function loadKit(): Promise<Kit> {
  baked ??= bake();
  return baked;
}

import type { Renderer } from 'pixi.js';
import { audio } from '../../../../platform/audio/audio.ts';
import { ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { artWhere } from '../../../../stage/art.ts';
import { Atlas } from '../../../../stage/atlas.ts';
import { bakedOnce, type Pictures } from '../../../../stage/baked-pictures.ts';
import { prepareRenderer } from '../../../../stage/screen.ts';
import { art } from '../art.ts';
import { sounds } from '../sounds.ts';
import { paintCrescent } from './swoosh.ts';

const INTERFACE_ONLY = /^(medal|stopwatch|princess)$/;

/** What every level is drawn with. */
export interface Kit extends Pictures {
  renderer: Renderer;
}

async function bake(): Promise<Kit> {
  audio.prepare([...Object.values(sounds), ...Object.values(arenaSounds)]);
  // The renderer brings the lettering that the atlas's digits need.
  const renderer = await prepareRenderer();
  const atlas = Atlas.of({
    art: artWhere(art.shipped, (name) => !INTERFACE_ONLY.test(name)),
    // A blow swaps the face as it flashes, so only the hurt faces ever flash.
    flashing: [...art.shipped.keys()].filter((name) => name.endsWith('-hurt')),
    painters: { ...ARENA_SHAPES, crescent: paintCrescent },
    resolution: 1.8,
  });
  // Each level decodes its own props.
  return { renderer, atlas, scenery: new Map() };
}

/** The menu calls it early, so that play need not wait. */
export const loadKit = bakedOnce(bake);

// Each scene is drawn with its own game's pictures, and whichever others the hero can bring there.

import { audio } from '../../../platform/audio/audio.ts';
import { whenIdle } from '../../../platform/idle.ts';
import { artWhere } from '../../../stage/art.ts';
import { Atlas } from '../../../stage/atlas.ts';
import { bakedOnce, type Pictures } from '../../../stage/baked-pictures.ts';
import { crawlerAtlas } from '../../crawler/view/public.ts';
import { loadKit } from '../../getwithit/view/public.ts';
import * as spelltanks from '../../spelltanks/view/public.ts';
import * as stillshot from '../../stillshot/view/public.ts';
import * as xenocore from '../../xenocore/view/public.ts';
import type { FightWay } from '../rules/tuning.ts';
import { art, EMBLEMS, UNDERSTUDIES } from './art.ts';
import { sounds } from './sounds.ts';

const LARGE = /^(unfolder|quill)/;
const INTERFACE_ONLY = /^(peddler|quill-portrait|hanging-)/;

const ownPictures = bakedOnce(async () => {
  const drawn = artWhere(art.shipped, (name) => !INTERFACE_ONLY.test(name));
  const flashing = [...drawn.keys()].filter((name) => /^(unfolder|paper)-|-hurt$/.test(name));
  const small = new Map([...artWhere(drawn, (name) => !LARGE.test(name)), ...EMBLEMS]);
  const atlas = Atlas.join([
    Atlas.of({ art: small, flashing, painters: {}, resolution: 1.2 }),
    Atlas.of({ art: artWhere(drawn, (name) => LARGE.test(name)), flashing, painters: {}, resolution: 2 }),
  ]);
  return { atlas, scenery: new Map() };
});

async function withOwn(...atlases: Atlas[]): Promise<Atlas> {
  return Atlas.join([...atlases, (await ownPictures()).atlas]).aliased(UNDERSTUDIES);
}

export async function boardAtlas(): Promise<Atlas> {
  return withOwn(await crawlerAtlas());
}

/** Where two games have a sprite of one name, the room's own game has the last word. */
export async function fightPictures(way: FightWay): Promise<Pictures> {
  const [rift, circle, gauntlet] = await Promise.all([
    xenocore.pictures(),
    spelltanks.pictures(),
    stillshot.pictures(),
  ]);
  const own = { rift, circle, gauntlet }[way];
  return { ...own, atlas: await withOwn(gauntlet.atlas, rift.atlas, circle.atlas, own.atlas) };
}

export async function climbKit() {
  const [kit, { atlas }] = await Promise.all([loadKit(), fightPictures('rift')]);
  return { ...kit, atlas: await withOwn(atlas, kit.atlas) };
}

const PATIENCE_MS = 400;

/** So that no portal waits for its pictures or its sounds. Each game's take a few frames, so they go one at a time. */
export async function prepareScenes(): Promise<void> {
  audio.prepare(Object.values(sounds));
  for (const prepare of [xenocore.prepareScene, spelltanks.prepareScene, stillshot.prepareScene, loadKit]) {
    await new Promise((resolve) => whenIdle(resolve, PATIENCE_MS));
    void prepare();
  }
}

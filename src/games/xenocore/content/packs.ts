import { packsFrom } from '../../../engine/content/pack.ts';
import boomerang from './boomerang.json?raw';
import bosses from './bosses.json?raw';
import crystallize from './crystallize.json?raw';
import day from './day.json?raw';
import duos from './duos.json?raw';
import enemies from './enemies.json?raw';
import hardships from './hardships.json?raw';
import haunted from './haunted.json?raw';
import hero from './hero.json?raw';
import layouts from './layouts.json?raw';
import nullElement from './null.json?raw';
import radiation from './radiation.json?raw';
import regions from './regions.json?raw';
import rust from './rust.json?raw';
import starfall from './starfall.json?raw';
import story from './story.json?raw';
import swarm from './swarm.json?raw';
import tectonic from './tectonic.json?raw';

export const PACKS = packsFrom({
  day,
  hero,
  enemies,
  bosses,
  regions,
  layouts,
  hardships,
  story,
  boomerang,
  swarm,
  haunted,
  crystallize,
  null: nullElement,
  starfall,
  rust,
  tectonic,
  radiation,
  duos,
});

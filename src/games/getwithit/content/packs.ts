import { packsFrom } from '../../../engine/content/pack.ts';
import creatures from './creatures.json?raw';
import belfry from './levels/belfry.tmj?raw';
import cistern from './levels/cistern.tmj?raw';
import foundry from './levels/foundry.tmj?raw';
import gatehouse from './levels/gatehouse.tmj?raw';
import ossuary from './levels/ossuary.tmj?raw';
import well from './levels/well.tmj?raw';
import story from './story.json?raw';

export const PACKS = packsFrom({ creatures, story });

/** In the order that they are played. */
export const MAPS = Object.entries({ gatehouse, cistern, well, ossuary, foundry, belfry }).map(
  ([name, text]) => ({ name: `${name}.tmj`, text, isShipped: true }),
);

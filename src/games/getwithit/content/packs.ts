import { packsFrom } from '../../../engine/content/pack.ts';
import creatures from './creatures.json?raw';
import gatehouse from './levels/gatehouse.tmj?raw';
import story from './story.json?raw';

export const PACKS = packsFrom({ creatures, story });

/** In the order that they are played. */
export const MAPS = Object.entries({ gatehouse }).map(([name, text]) => ({ name: `${name}.tmj`, text }));

import { packsFrom } from '../../../engine/content/pack.ts';
import creatures from './creatures.json?raw';
// `npm run record:levels` writes it from the maps in levels/.
import levels from './levels.json?raw';
import story from './story.json?raw';

export const PACKS = packsFrom({ creatures, story, levels });

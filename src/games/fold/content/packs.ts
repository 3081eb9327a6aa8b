import { packsFrom } from '../../../engine/content/pack.ts';
import bosses from './bosses.json?raw';
import floors from './floors.json?raw';
import fold from './fold.json?raw';
import relicsBoard from './relics-board.json?raw';
import relicsFight from './relics-fight.json?raw';
import relicsShaft from './relics-shaft.json?raw';
import sceneries from './sceneries.json?raw';
import shaftsDeep from './shafts-deep.json?raw';
import shaftsLast from './shafts-last.json?raw';
import shaftsShallow from './shafts-shallow.json?raw';
import unfolder from './unfolder.json?raw';

export const PACKS = packsFrom({
  fold,
  floors,
  bosses,
  unfolder,
  relicsBoard,
  relicsShaft,
  relicsFight,
  shaftsShallow,
  shaftsDeep,
  shaftsLast,
  sceneries,
});

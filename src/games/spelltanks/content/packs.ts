import { packsFrom } from '../../../engine/content/pack.ts';
import archive from './archive.json?raw';
import campaign from './campaign.json?raw';
import dungeons from './dungeons.json?raw';
import foundry from './foundry.json?raw';
import lasting from './lasting.json?raw';
import layouts from './layouts.json?raw';
import projectiles from './projectiles.json?raw';
import range from './range.json?raw';
import ruins from './ruins.json?raw';
import spellsContact from './spells-contact.json?raw';
import spellsField from './spells-field.json?raw';
import spellsMotion from './spells-motion.json?raw';
import spellsNumber from './spells-number.json?raw';
import spellsRisk from './spells-risk.json?raw';
import spellsStat from './spells-stat.json?raw';
import spellsTrigger from './spells-trigger.json?raw';

export const PACKS = packsFrom({
  campaign,
  projectiles,
  'spells-stat': spellsStat,
  'spells-motion': spellsMotion,
  'spells-number': spellsNumber,
  'spells-contact': spellsContact,
  'spells-field': spellsField,
  'spells-risk': spellsRisk,
  'spells-trigger': spellsTrigger,
  lasting,
  ruins,
  archive,
  foundry,
  dungeons,
  layouts,
  range,
});

import type { Vocabulary } from '../../effects/vocabulary.ts';
import type { Cue } from '../state.ts';
import { attackVerbs } from './attack-verbs.ts';
import { bodyVerbs } from './body-verbs.ts';
import { conditions } from './conditions.ts';
import { lastingVerbs } from './lasting-verbs.ts';
import { amounts } from './measures.ts';
import { movementVerbs } from './movement-verbs.ts';
import { purseVerbs } from './purse-verbs.ts';
import { shotVerbs } from './shot-verbs.ts';
import { triggers } from './triggers.ts';

/** What every top-down game can say. A game spreads this into its own vocabulary, and adds to it. */
export const ARENA_VOCABULARY: Vocabulary<Cue> = {
  stats: [
    'maxHealth',
    'healing',
    'damage',
    'damageTaken',
    'criticalPercent',
    'criticalDamage',
    'exposedPercent',
    'dodgePercent',
    'speed',
    'haste',
    'maxEnergy',
    'area',
    'range',
    'shotSpeed',
    'steering',
    'knockback',
    'pull',
    'duration',
    'pulseRate',
    'luck',
  ],
  amounts,
  triggers,
  conditions,
  verbs: { ...bodyVerbs, ...purseVerbs, ...lastingVerbs, ...attackVerbs, ...movementVerbs, ...shotVerbs },
};

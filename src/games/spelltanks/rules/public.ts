// Guns, mana, enemy tanks and the summon circle, for a game that has those.

export { feedCircle, fullChargeOf, isInCircle } from './circle.ts';
export { contentModel } from './content.ts';
export type { Content, Fitting } from './content-types.ts';
export { enemyKit, fuel } from './encounter.ts';
export { assemble } from './gun/assembly.ts';
export { fire } from './gun/firing.ts';
export { canSpare, keepStalled, regenerate } from './gun/mana.ts';
export {
  type Part,
  partsIn,
  type Row,
  rowOf,
  sparesBeside,
  withSlots,
} from './gun/parts.ts';
export { describePart } from './gun/wording.ts';
export { language } from './language.ts';
export { dropOrbs } from './loot.ts';
export { CENTRE, CIRCLE_RADIUS, MAX_SHOTS, SLOTS } from './tuning.ts';

// A room and its four actions, and the upgrades, for a game that has those.

export { canCast, spellOf } from './abilities.ts';
export { replacedBy, withCard, wouldServe } from './build.ts';
export { contentModel } from './content.ts';
export type { Element } from './content-schema.ts';
export type { Content, Upgrade } from './content-types.ts';
export { playTick } from './controls.ts';
export type { Encounter } from './encounter.ts';
export type { EncounterEvent } from './events.ts';
export { language } from './language.ts';
export { dealCards } from './offers.ts';
export { ACTIONS } from './pad.ts';
export { drawElements } from './route.ts';
export { ENTRANCE, RARITIES } from './tuning.ts';

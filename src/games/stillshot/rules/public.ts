// Standing still to shoot, the abilities and the rooms, for a game that has those.

export { drawOnTarget, recover, type Stance } from './attack.ts';
export { contentModel } from './content.ts';
export type { Ability, Content } from './content-types.ts';
export { withPenalty } from './gear/pieces.ts';
export { language, protectionOf } from './language.ts';
export { cardsSuiting, deal, withCard } from './offers.ts';
export { ENTRANCE } from './tuning.ts';

// A room, the four actions and the upgrades on screen, for a game that has those.

export { padOf } from './aiming.ts';
export { art } from './art.ts';
export { FLOOR, VIEW } from './backdrop/floor-plan.ts';
export { ActionBar, TouchActions } from './hud/Actions.tsx';
export { type ActionMoment, watchActions } from './hud/action-readings.ts';
export { LESSONS, type Situation } from './lessons.ts';
export { moodOf } from './moods.ts';
export { bossTheme } from './music/boss.ts';
export { ACTION_GLYPHS, pictureNamed, upgradePicture } from './pictures.ts';
export { pictures } from './scene/atlas.ts';
export { colourOf, drawHeroExtras, reactInFight } from './scene/hero.ts';
export { LOOKS } from './scene/looks.ts';
export { dressRoom } from './scene/room.ts';
export { prepareScene } from './scene/scene.ts';
export { type Control, scheme } from './scheme.ts';
export { UpgradeCard } from './UpgradeCard.tsx';
export { keywordsOf } from './words.ts';

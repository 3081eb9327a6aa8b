// Guns, tanks, the circle and the editor on screen, for a game that has those.

export { art, iconOf, icons } from './art.ts';
export { lookNamed } from './backdrop/backdrop.ts';
export { FLOOR } from './backdrop/floor-plan.ts';
export { Editor } from './editor/Editor.tsx';
export { HealthBar } from './hud/HealthBar.tsx';
export { moodOf } from './moods.ts';
export { bossTheme } from './music/boss.ts';
export { colourOf } from './palette.ts';
export { GunStrip } from './parts/GunStrip.tsx';
export { kindOf, priceOf, reloadOf } from './parts/part-words.ts';
export { looksOf, settingOf } from './scene/battlefield.ts';
export { drawCircle } from './scene/centrepiece.ts';
export { reactToFight } from './scene/fight-reactions.ts';
export { drawGuns } from './scene/gun-marks.ts';
export { pictures, prepareScene } from './scene/pictures.ts';
export { drawSpellMarks, trailColourOf } from './scene/spell-marks.ts';
export { Tank } from './scene/tank.ts';
export { shotSounds } from './sounds/shots.ts';
export { sounds } from './sounds/sounds.ts';

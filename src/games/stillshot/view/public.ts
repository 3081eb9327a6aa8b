// Rooms, the target's mark and the abilities on screen, for a game that has those.

export { AbilityText } from './AbilityText.tsx';
export { art } from './art.ts';
export { AMBIENCE, paintBackdrop } from './backdrop/backdrop.ts';
export { WIDE } from './backdrop/floor-plan.ts';
export { FAMILIES, kindOf } from './choices/families.ts';
export { THEMES } from './moods.ts';
export { bossTheme } from './music/boss.ts';
export { iconNamed, iconOf, lookOf } from './pictures.ts';
export { pictures } from './scene/atlas.ts';
export { drawReticle } from './scene/hero.ts';
export { looksFor } from './scene/looks.ts';
export { drawArc } from './scene/reactions.ts';
export { prepareScene } from './scene/scene.ts';
export { fightSounds } from './sounds/fight.ts';

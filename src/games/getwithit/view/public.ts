// A climb on screen, for a game that has climbs.

export { art } from './art.ts';
export { Controls } from './controls.ts';
export type { Situation } from './lessons.ts';
export { LESSONS } from './lessons.ts';
export { THEMES } from './moods.ts';
export { loadKit } from './scene/kit.ts';
export { mountScene, type Scene } from './scene/scene.ts';
export { PALETTES } from './scenery/palettes.ts';
export { METRE, VIEW } from './scenery/units.ts';
export { type Control, scheme } from './scheme.ts';

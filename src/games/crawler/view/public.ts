// The board on screen, for a game that is played on it.

export { art, pictureOf } from './art.ts';
export { BoardScreen } from './BoardScreen.tsx';
export { HeroPanel } from './hud/HeroPanel.tsx';
export { PlayView } from './play-view.ts';
export { crawlerAtlas } from './scene/atlas.ts';
export { shareOfBoardAt } from './scene/geometry.ts';
export { describeCarried } from './words.ts';

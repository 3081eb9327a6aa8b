import type { Cabinet } from '../../../ui/cabinet.ts';
import { crawlerCard } from '../../crawler/view/card.ts';
import { getwithitCard } from '../../getwithit/view/card.ts';
import { fold } from '../rules/game.ts';
import type { Fold } from '../rules/state.ts';
import { LENT_ART, pictureNamed } from './art.ts';
import { Build } from './build/Build.tsx';
import { lookOf } from './build/holdings.ts';
import { foldCard } from './card.ts';
import { ending } from './ending.ts';
import { Guide } from './Guide.tsx';
import { Menu } from './Menu.tsx';
import { menuTheme } from './music/menu.ts';
import { PauseButtons } from './PauseButtons.tsx';
import { Play } from './Play.tsx';
import { Report } from './Report.tsx';

/** The Fold has no practice, and so no undo. */
const BOARD_ACTIONS = Object.entries(crawlerCard.scheme.actions).filter(([action]) => action !== 'undo');

const CONTROLS = {
  board: { ...crawlerCard, scheme: { ...crawlerCard.scheme, actions: Object.fromEntries(BOARD_ACTIONS) } },
  rift: foldCard,
  circle: foldCard,
  gauntlet: foldCard,
  shaft: getwithitCard,
};

export const cabinet: Cabinet<Fold> = {
  game: fold,
  themes: { menu: menuTheme },
  defaultSetup: {},
  goals: (_, { floor, outcome, weaponsSpent }) => ({
    try: floor > 1,
    finish: outcome === 'won',
    master: outcome === 'won' && weaponsSpent === 0,
  }),
  holdings: { of: fold.build, look: lookOf },
  pictureNamed,
  lentArt: LENT_ART,
  controlsIn: ({ scene }) => CONTROLS[scene.way],
  rank: () => ({ ranked: true, labels: [] }),
  ending,
  Menu,
  Play,
  Build,
  PauseButtons,
  Report,
  Guide,
};

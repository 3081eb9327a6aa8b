import type { Cabinet } from '../../../ui/cabinet.ts';
import { xenocore } from '../rules/game.ts';
import type { Xenocore } from '../rules/state.ts';
import { Menu } from './menu/Menu.tsx';
import { menuTheme } from './music/menu.ts';
import { Play } from './Play.tsx';
import { profileRules } from './profile.ts';
import type { Profile } from './profile-format.ts';

export const cabinet: Cabinet<Xenocore, Profile> = {
  game: xenocore,
  themes: { menu: menuTheme },
  profile: profileRules,
  defaultSetup: { hardships: [] },
  rank: () => ({ ranked: true, labels: [] }),
  ending: () => ({ title: 'The day ends', cause: '', picture: undefined, figures: [] }),
  Menu,
  Play,
  Build: () => null,
  Guide: () => null,
};

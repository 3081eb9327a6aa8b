import type { Cabinet } from '../../../ui/cabinet.ts';
import { spelltanks } from '../rules/game.ts';
import type { Spelltanks } from '../rules/state.ts';
import { Build } from './Build.tsx';
import { ending } from './ending.ts';
import { Guide } from './Guide.tsx';
import { Menu } from './menu/Menu.tsx';
import { menuTheme } from './music/menu.ts';
import { Play } from './Play.tsx';
import { profileRules } from './profile.ts';
import type { Profile } from './profile-format.ts';
import { Report } from './Report.tsx';

export const cabinet: Cabinet<Spelltanks, Profile> = {
  game: spelltanks,
  themes: { menu: menuTheme },
  profile: profileRules,
  defaultSetup: {},
  rank: () => ({ ranked: true, labels: [] }),
  ending,
  Menu,
  Play,
  Build,
  Report,
  Guide,
};

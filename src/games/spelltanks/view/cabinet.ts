import type { Cabinet } from '../../../ui/cabinet.ts';
import { spelltanks } from '../rules/game.ts';
import type { Spelltanks } from '../rules/state.ts';
import { art, iconOf } from './art.ts';
import { Build } from './Build.tsx';
import { MASTERS_DUNGEON } from './card.ts';
import { ending } from './ending.ts';
import { Guide } from './Guide.tsx';
import { Menu } from './menu/Menu.tsx';
import { menuTheme } from './music/menu.ts';
import { Play } from './Play.tsx';
import { pictureNamed } from './portraits.ts';
import { profileRules } from './profile.ts';
import type { Profile } from './profile-format.ts';
import { Report } from './Report.tsx';

export const cabinet: Cabinet<Spelltanks, Profile> = {
  game: spelltanks,
  themes: { menu: menuTheme },
  profile: profileRules,
  defaultSetup: {},
  goals: (_, { level, hasWon }) => ({ try: level > 0, finish: hasWon, master: level + 1 >= MASTERS_DUNGEON }),
  holdings: {
    of: (state) => [...spelltanks.build(state), ...state.fittings.map(({ id }) => id)],
    look(content, id) {
      const part = content.parts.find(id);
      if (part) return { name: part.name, picture: iconOf(part) };
      const fitting = content.fittings.find(id);
      return fitting && { name: fitting.name, picture: art.get(fitting.sprite) };
    },
  },
  pictureNamed,
  rank: () => ({ ranked: true, labels: [] }),
  ending,
  Menu,
  Play,
  Build,
  Report,
  Guide,
};

import type { Cabinet } from '../../../ui/cabinet.ts';
import { dailySetup } from '../rules/camp/courses.ts';
import type { Profile } from '../rules/camp/profile-format.ts';
import { stillshot } from '../rules/game.ts';
import { PLAIN_SETUP, type Stillshot } from '../rules/state.ts';
import { Build } from './Build.tsx';
import { ending } from './ending.ts';
import { Guide } from './Guide.tsx';
import { Menu } from './menu/Menu.tsx';
import { menuTheme } from './music/menu.ts';
import { Play } from './Play.tsx';
import { iconNamed, iconOf } from './pictures.ts';
import { goalsOf, profileRules, rankOf } from './profile.ts';
import { Report } from './Report.tsx';

export const cabinet: Cabinet<Stillshot, Profile> = {
  game: stillshot,
  themes: { menu: menuTheme },
  profile: profileRules,
  defaultSetup: PLAIN_SETUP,
  dailySetup,
  goals: goalsOf,
  holdings: {
    of: ({ outfit, build }) => [
      ...outfit.pieces.map(({ type }) => type),
      ...build.flatMap(({ type, rank }) => Array.from({ length: rank + 1 }, () => type.id)),
    ],
    look(content, id) {
      const type = content.abilities.find(id) ?? content.items.find(id);
      return type && { name: type.name, picture: iconOf(type) };
    },
  },
  pictureNamed: iconNamed,
  rank: rankOf,
  ending,
  Menu,
  Play,
  Build,
  Report,
  Guide,
};

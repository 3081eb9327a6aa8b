import type { Cabinet } from '../../../ui/cabinet.ts';
import { counted } from '../../../ui/wording.ts';
import { xenocore } from '../rules/game.ts';
import { placeOf } from '../rules/route.ts';
import type { Xenocore } from '../rules/state.ts';
import { Build } from './Build.tsx';
import { MASTERS_HARDSHIPS } from './card.ts';
import { ending } from './ending.ts';
import { Guide } from './Guide.tsx';
import { Menu } from './menu/Menu.tsx';
import { menuTheme } from './music/menu.ts';
import { Play } from './Play.tsx';
import { pictureNamed, upgradePicture } from './pictures.ts';
import { profileRules } from './profile.ts';
import type { Profile } from './profile-format.ts';
import { Report } from './Report.tsx';

export const cabinet: Cabinet<Xenocore, Profile> = {
  game: xenocore,
  themes: { menu: menuTheme },
  profile: profileRules,
  defaultSetup: { hardships: [] },
  goals: (content, { room, outcome, hardships }) => ({
    try: placeOf(content, room).regionIndex > 0,
    finish: outcome === 'won',
    master: outcome === 'won' && hardships.length >= MASTERS_HARDSHIPS,
  }),
  holdings: {
    of: xenocore.build,
    look(content, id) {
      const upgrade = content.upgrades.find(id);
      return upgrade && { name: upgrade.name, picture: upgradePicture(content, upgrade) };
    },
  },
  pictureNamed,
  rank: ({ hardships }) => ({
    ranked: true,
    labels: hardships.length > 0 ? [counted(hardships.length, 'hardship')] : [],
  }),
  ending,
  Menu,
  Play,
  Build,
  Report,
  Guide,
};

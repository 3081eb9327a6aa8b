import type { Cabinet } from '../../../ui/cabinet.ts';
import { getwithit } from '../rules/game.ts';
import { depthOf } from '../rules/levels.ts';
import type { GetWithIt } from '../rules/state.ts';
import { pictureNamed } from './art.ts';
import { Build } from './Build.tsx';
import { ending } from './ending.ts';
import { Guide } from './Guide.tsx';
import { Menu } from './menu/Menu.tsx';
import { offerMap } from './menu/own-map.ts';
import { menuTheme } from './music/menu.ts';
import { PauseButtons } from './PauseButtons.tsx';
import { Play } from './Play.tsx';
import { goalsOf, owesEnding, profileRules } from './profile.ts';
import type { Profile } from './profile-format.ts';

export const cabinet: Cabinet<GetWithIt, Profile> = {
  game: getwithit,
  themes: { menu: menuTheme },
  profile: profileRules,
  defaultSetup: { oneLife: false },
  goals: goalsOf,
  holdings: { of: getwithit.build, look: () => undefined },
  pictureNamed,
  openFile: (file) => void offerMap(file),
  rank({ level, oneLife, map }, content) {
    const depth = depthOf(content, level);
    const labels = [map && 'Own map', !map && depth > 1 && `From level ${depth}`, oneLife && 'One life'];
    return { ranked: !map, labels: labels.filter((label) => typeof label === 'string') };
  },
  ending,
  holdsEndScreen: owesEnding,
  Menu,
  Play,
  Build,
  PauseButtons,
  Guide,
};

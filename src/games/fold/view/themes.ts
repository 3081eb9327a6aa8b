// Inside a portal its own game's music plays.

import type { Theme } from '../../../platform/audio/theme.ts';
import * as getwithit from '../../getwithit/view/public.ts';
import * as spelltanks from '../../spelltanks/view/public.ts';
import * as stillshot from '../../stillshot/view/public.ts';
import * as xenocore from '../../xenocore/view/public.ts';
import type { Content } from '../rules/content-types.ts';
import type { State } from '../rules/state.ts';
import { boardTheme } from './music/board.ts';
import { endingTheme } from './music/ending.ts';
import { finaleTheme } from './music/finale.ts';
import { shopTheme } from './music/shop.ts';

const BOSS_THEMES = { rift: xenocore.bossTheme, circle: spelltanks.bossTheme, gauntlet: stillshot.bossTheme };

export function themeOf({ floors }: Content, { scene, trial, floor, offer, outcome }: State): Theme {
  if (outcome === 'won') return endingTheme;
  if (trial?.kind === 'boss' && floor === floors.length) return finaleTheme;
  if (scene.way === 'board') return offer ? shopTheme : boardTheme;
  if (scene.way === 'shaft') return getwithit.THEMES[scene.climb.level.scenery];
  if (trial?.kind === 'boss') return BOSS_THEMES[scene.way];
  if (scene.way === 'gauntlet') return stillshot.THEMES[stillshot.lookOf(scene.place)];
  return (scene.way === 'rift' ? xenocore.moodOf : spelltanks.moodOf)(scene.place).theme;
}

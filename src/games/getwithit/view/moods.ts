import type { Theme } from '../../../platform/audio/theme.ts';
import type { Scenery } from '../rules/level-schema.ts';
import { climbTheme } from './music/climb.ts';
import { depthsTheme } from './music/depths.ts';
import { keepTheme } from './music/keep.ts';

export const THEMES: Record<Scenery, Theme> = {
  gatehouse: keepTheme,
  cistern: keepTheme,
  well: depthsTheme,
  ossuary: depthsTheme,
  foundry: climbTheme,
  belfry: climbTheme,
};

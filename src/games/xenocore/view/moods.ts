import type { Theme } from '../../../platform/audio/theme.ts';
import type { Region } from '../rules/content-schema.ts';
import { AMBIENCE, type Look } from './backdrop/backdrop.ts';
import { coreTheme } from './music/core.ts';
import { hiveTheme } from './music/hive.ts';
import { marshTheme } from './music/marsh.ts';

const THEMES: Record<Look, Theme> = { marsh: marshTheme, hive: hiveTheme, core: coreTheme };

function isLook(name: string): name is Look {
  return Object.hasOwn(THEMES, name);
}

/** A region's music, and the colour of the page round it. A pack may name a look that there is not. */
export function moodOf({ look }: Pick<Region, 'look'>): { theme: Theme; outside: string } {
  const known = isLook(look) ? look : 'marsh';
  return { theme: THEMES[known], outside: AMBIENCE[known].outside };
}

import type { Theme } from '../../../platform/audio/theme.ts';
import type { Dungeon } from '../rules/content-types.ts';
import { AMBIENCE } from './backdrop/backdrop.ts';
import { archiveTheme } from './music/archive.ts';
import { foundryTheme } from './music/foundry.ts';
import { ruinsTheme } from './music/ruins.ts';

interface Mood {
  theme: Theme;
  /** The colour of the page round the view. */
  outside: string;
}

const RUINS: Mood = { theme: ruinsTheme, outside: AMBIENCE.ruins.outside };
const MOODS = new Map<string, Mood>([
  ['archive', { theme: archiveTheme, outside: AMBIENCE.archive.outside }],
  ['foundry', { theme: foundryTheme, outside: AMBIENCE.foundry.outside }],
]);

/** A pack may name a look that there is not, and gets the ruins'. */
export function moodOf({ look }: Pick<Dungeon, 'look'>): Mood {
  return MOODS.get(look) ?? RUINS;
}

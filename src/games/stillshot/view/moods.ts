import type { Theme } from '../../../platform/audio/theme.ts';
import { livingBoss } from '../../../ui/BossBar.tsx';
import type { State } from '../rules/state.ts';
import type { Look } from './backdrop/backdrop.ts';
import { bossTheme } from './music/boss.ts';
import { cryptTheme } from './music/crypt.ts';
import { endingTheme } from './music/ending.ts';
import { greenwoodTheme } from './music/greenwood.ts';
import { keepTheme } from './music/keep.ts';
import { lookOf } from './pictures.ts';

export const THEMES: Record<Look, Theme> = { greenwood: greenwoodTheme, crypt: cryptTheme, keep: keepTheme };

export function themeOf({ outcome, encounter, course }: State): Theme {
  if (outcome === 'won') return endingTheme;
  return livingBoss(encounter.arena) ? bossTheme : THEMES[lookOf(course)];
}

import { describe, expect, test } from 'vitest';
import { scoreOf } from '../platform/audio/music/score.ts';

const MIN_SECONDS = 60;
const MIN_SECONDS_IN_PLAY = 90;

// Found by path, so that a new game's themes are checked without being listed here.
const modules = import.meta.glob(['./shelf/theme.ts', '../games/*/view/music/*.ts', '!**/*.test.ts'], {
  eager: true,
});
const themes = Object.entries(modules).flatMap(([path, exports]) =>
  Object.entries(exports)
    .filter(([name]) => name.endsWith('Theme'))
    .map(([name, theme]) => ({ path, name, theme })),
);

test('the themes of the shelf and of the games are found', () => {
  expect(themes.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      'shelfTheme',
      'menuTheme',
      'playTheme',
      'rangeTheme',
      'ruinsTheme',
      'archiveTheme',
      'foundryTheme',
      'bossTheme',
      'endingTheme',
    ]),
  );
});

describe.each(themes)('$path', ({ name, theme }) => {
  test('plays for long enough before it repeats', () => {
    expect(scoreOf(theme).seconds).toBeGreaterThanOrEqual(
      name === 'playTheme' ? MIN_SECONDS_IN_PLAY : MIN_SECONDS,
    );
  });

  test('has bass, melody, harmony and percussion', () => {
    const roles = new Set(scoreOf(theme).notes.map((note) => note.part.role));
    expect(roles).toEqual(new Set(['bass', 'melody', 'harmony', 'percussion']));
  });

  test('uses every part and section that it defines', () => {
    const playing = new Set(scoreOf(theme).notes.map((note) => note.part));
    expect(Object.keys(theme.parts).filter((part) => !playing.has(theme.parts[part]))).toEqual([]);
    expect(new Set(theme.order)).toEqual(new Set(Object.keys(theme.sections)));
  });
});

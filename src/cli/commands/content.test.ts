import { expect, test } from 'vitest';
import { GAME_IDS, loadGame } from '../games.ts';
import { fivefold } from '../testing/fivefold.ts';

test.each(GAME_IDS)(
  "%s's content is a list for each kind, and is itself a pack that changes nothing",
  async (id) => {
    const { status, stdout, stderr } = fivefold('content', id);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });

    const { content } = (await loadGame(id)).game;
    const { borrowed: _otherGames, ...own } = content.load().bundle;
    expect(JSON.parse(stdout)).toEqual(own);
    expect(content.load([{ name: 'printed', text: stdout }]).bundle).toEqual({
      ...content.load().bundle,
      packs: ['printed'],
    });
  },
);

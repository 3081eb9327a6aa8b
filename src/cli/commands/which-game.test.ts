import { expect, test } from 'vitest';
import { checkPack } from './check-pack.ts';
import { gamesFor } from './which-game.ts';

const sourceOf = (pack: unknown, name = 'mod.json') => ({ name, text: JSON.stringify(pack) });

test.each([
  [
    'its "game", before all else',
    { game: 'stillshot', $schema: 'crawler.schema.json', weapons: [] },
    'stillshot',
  ],
  ['its schema, and not the folder of that', { $schema: 'crawler/xenocore.schema.json' }, 'xenocore'],
  ['a list that only one game has', { enemies: [], spells: [] }, 'spelltanks'],
  ['such a list, misspelt', { wepons: [] }, 'crawler'],
  ['the ids that it names', { enemies: [{ appearsIn: [{ level: 'getwithit:gatehouse' }] }] }, 'getwithit'],
])("a pack's game is told by %s", async (_, pack, game) => {
  expect(await gamesFor(sourceOf(pack))).toEqual([game]);
});

test("the file's name is the last clue", async () => {
  expect(await gamesFor(sourceOf({ items: [] }))).toEqual(['crawler', 'stillshot', 'fold']);
  expect(await gamesFor(sourceOf({ items: [] }, 'My-Stillshot.json'))).toEqual(['stillshot']);
  expect(await gamesFor(sourceOf({ weapons: [] }, 'My-Stillshot.json'))).toEqual(['crawler']);
});

test.each([
  [{ game: 'crawlr' }, /^mod.json, line 1, game: expected .* not "crawlr". Did you mean "crawler"\?$/],
  [{ game: 7 }, /line 1, game: expected "crawler", /],
  [[], /line 1: expected a pack/],
  [{ name: 'fivefold', version: '1.0.0' }, /no list of any game's content, and no "game"/],
])('%j is for no game', async (pack, message) => {
  await expect(gamesFor(sourceOf(pack))).rejects.toThrow(message);
});

test('with no clue left, it is for the game that takes it, and a refusal owns up to the guess', async () => {
  const pie = { id: 'm:pie', name: 'Pie', sprite: 'potion', kind: 'potion', value: { min: 1, max: 2 } };
  const checking = (roomPercent: number) =>
    checkPack(sourceOf({ items: [{ ...pie, roomPercent }] }), undefined, []);
  expect(await checking(50)).toMatchObject({ game: 'crawler' });
  await expect(checking(500)).rejects.toThrow(/roomPercent: expected .*\n.*taken for a crawler pack/);
});

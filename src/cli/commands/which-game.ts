// Works out which game a pack is for, when it is not told.

import { basename } from 'node:path';
import { locateJson, refusal } from '../../engine/content/pack.ts';
import { anyOf, didYouMean, nearest, quoted } from '../../engine/content/problems.ts';
import { isRecord } from '../../engine/content/schema-tree.ts';
import { BadInput } from '../../engine/core/bad-input.ts';
import type { PackSource } from '../../engine/core/content.ts';
import { sum } from '../../engine/core/maths.ts';
import { GAME_IDS, type GameId, loadGame } from '../games.ts';

/** Those that score highest, if any scores at all. */
function best(ids: readonly GameId[], scoreOf: (id: GameId) => number): readonly GameId[] {
  const scores = ids.map(scoreOf);
  return ids.filter((_, index) => scores[index] === Math.max(...scores));
}

/** The games that it could be for. More than one is left only when nothing in it tells them apart. */
export async function gamesFor(source: PackSource): Promise<readonly GameId[]> {
  const json = locateJson(source);
  if (!isRecord(json.value))
    throw refusal(json, [{ path: [], message: 'expected a pack: an object in { }' }]);
  const { game, $schema, ...rest } = json.value;
  if (game !== undefined) {
    const stated = GAME_IDS.filter((id) => id === game);
    if (stated.length > 0) return stated;
    const message = `expected ${anyOf(GAME_IDS)}, not ${quoted(String(JSON.stringify(game)).replaceAll('"', ''))}`;
    throw refusal(json, [
      { path: ['game'], message: message + (typeof game === 'string' ? didYouMean(game, GAME_IDS) : '') },
    ]);
  }
  const bySchema = GAME_IDS.filter((id) => typeof $schema === 'string' && basename($schema).includes(id));
  if (bySchema.length === 1) return bySchema;

  const kinds = new Map<GameId, readonly string[]>();
  for (const id of GAME_IDS) kinds.set(id, (await loadGame(id)).game.content.kinds);
  const everyKind = new Set([...kinds.values()].flat());
  const lists = Object.keys(rest)
    .slice(0, everyKind.size)
    .flatMap((key) => (Array.isArray(rest[key]) && nearest(key, everyKind)) || []);
  const clues = [
    (id: GameId) => sum(lists, (list) => Number(kinds.get(id)?.includes(list))),
    (id: GameId) => Number(source.text.includes(`"${id}:`)),
    (id: GameId) => Number(basename(source.name).toLowerCase().includes(id)),
  ];
  const likely = clues.reduce(best, GAME_IDS);
  if (likely.length === GAME_IDS.length && lists.length === 0)
    throw new BadInput(
      `${source.name}: it has no list of any game's content, and no "game" to say which it is for`,
    );
  return likely;
}

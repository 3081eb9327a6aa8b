import { expect, test } from 'vitest';
import { GAME_IDS, loadGame } from '../src/cli/games.ts';
import { phaseFields } from '../src/engine/arena/definitions.ts';
import { ARENA_VOCABULARY } from '../src/engine/arena/language/vocabulary.ts';
import { SHOT_OPERATIONS } from '../src/engine/arena/shot-operations.ts';

/** Every value that a field of this name has, at any depth. */
function valuesOf(field: string, data: unknown): unknown[] {
  if (typeof data !== 'object' || data === null) return [];
  return Object.entries(data).flatMap(([name, value]) => (name === field ? [value] : valuesOf(field, value)));
}

// All the games, even when the suite is run for only one.
const games = await Promise.all(GAME_IDS.map(loadGame));
const shipped = games.map(({ game }) => game.content.load().bundle);

test.each([
  ['verb', ARENA_VOCABULARY.verbs, valuesOf('do', shipped)],
  ['trigger', ARENA_VOCABULARY.triggers, valuesOf('on', shipped)],
  ['condition', ARENA_VOCABULARY.conditions, valuesOf('if', shipped).flatMap(Object.keys)],
  ['shot operation', SHOT_OPERATIONS, valuesOf('op', shipped)],
  ['way of steering', phaseFields.steer.enum, valuesOf('steer', shipped)],
])('every shared %s is used by some shipped game', (_, table, used) => {
  expect(Object.keys(table).filter((name) => !used.includes(name))).toEqual([]);
});

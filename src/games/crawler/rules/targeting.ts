import type { Range } from '../../../engine/core/random.ts';
import { type Board, type Foe, foesOn, hasBlocks, isWall, thingAt } from './board.ts';
import type { Content } from './content.ts';
import { Routes, stepsBetween, type Tile } from './grid.ts';
import type { Carried, Enemy } from './things.ts';

/** The values an enemy may turn out to have: one, unless it is a dice that has not been hit. */
export function possibleValues(content: Content, enemy: Enemy): Range {
  const type = content.enemies.get(enemy.id);
  if (enemy.value === null && type.kind === 'dice') return type.value;
  return { min: enemy.value ?? 0, max: enemy.value ?? 0 };
}

/**
 * Closest first: by steps round blocks, then by lowest value, then in reading order. Mines do not lengthen
 * a way, or the mark would betray them. An unrolled dice counts at its highest.
 */
export function foesByCloseness(content: Content, board: Board): Foe[] {
  const foes = foesOn(board);
  if (foes.length < 2) return foes;
  const tollOf = (tile: Tile) => (isWall(thingAt(board, tile)) ? Number.POSITIVE_INFINITY : 1);
  const routes = hasBlocks(board) ? new Routes(board.heroTile, tollOf) : undefined;
  const steps = ({ tile }: Foe) => routes?.costTo(tile) ?? stepsBetween(board.heroTile, tile);
  const value = (foe: Foe) => possibleValues(content, foe.enemy).max;
  return foes.sort((a, b) => steps(a) - steps(b) || value(a) - value(b) || a.tile - b.tile);
}

export function fireballTargets(content: Content, board: Board, fireball: Carried): Foe[] {
  const type = content.items.get(fireball.id);
  return type.kind === 'fireball' ? foesByCloseness(content, board).slice(0, type.targets) : [];
}

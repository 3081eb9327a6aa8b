import { type Board, isWall, thingAt } from './board.ts';
import { Routes, type Tile } from './grid.ts';
import type { Safety } from './survey.ts';

const IMPASSABLE = Number.POSITIVE_INFINITY;
/** Among walks of one length, the one that picks up nothing by accident wins. */
const ITEM_TOLL = 1.01;

/**
 * Walks that go round enemies, flags and every tile under suspicion. They may lead through unseen tiles:
 * by the time the hero is beside one, a clue covers it, so the first step of a walk is always known to be
 * safe. A blind board has no clues, and there a walk keeps to what is already known.
 */
export function safeRoutes(board: Board, safety: readonly Safety[]): Routes {
  return new Routes(board.heroTile, (tile) => {
    const thing = thingAt(board, tile);
    if (!thing) return isTrusted(board, safety, tile) ? 1 : IMPASSABLE;
    return isWall(thing) || thing.kind === 'enemy' ? IMPASSABLE : ITEM_TOLL;
  });
}

function isTrusted(board: Board, safety: readonly Safety[], tile: Tile): boolean {
  if (board.flags.length > 0 && board.flags.includes(tile)) return false;
  return safety[tile] === 'safe' || (safety[tile] === 'unseen' && !board.blind);
}

/** The next tile of a safe walk to the goal, if there is such a walk. */
export function nextSafeTile(board: Board, safety: readonly Safety[], goal: Tile): Tile | undefined {
  if (thingAt(board, goal)?.kind === 'block' || !isTrusted(board, safety, goal)) return undefined;
  return safeRoutes(board, safety).pathTo(goal)[0];
}

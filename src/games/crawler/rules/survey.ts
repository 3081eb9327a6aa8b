import { type Board, clueAt, hasBlocks, isWall, type Layout, thingAt } from './board.ts';
import { neighbours, Routes, START_TILE, TILE_COUNT, TILES, type Tile } from './grid.ts';

/** `suspect` is beside a clue that does not settle it; `unseen` is beside no clue yet. */
export type Safety = 'safe' | 'mined' | 'suspect' | 'unseen';

type Evidence = Pick<Board, 'things' | 'mines' | 'minesShown' | 'blind' | 'stood' | 'stains'>;

const ALL_UNSEEN = TILES.map((): Safety => 'unseen');

function isOpen(safety: Safety | undefined): boolean {
  return safety === 'unseen' || safety === 'suspect';
}

/** Reads one clue, and returns whether it settled anything. */
function readClue(safety: Safety[], tile: Tile, clue: number): boolean {
  let open = 0;
  let unplaced = clue;
  for (const next of neighbours(tile)) {
    if (isOpen(safety[next])) open++;
    if (safety[next] === 'mined') unplaced--;
  }
  if (open === 0) return false;

  let verdict: Safety = 'suspect';
  if (unplaced === 0) verdict = 'safe';
  else if (unplaced === open) verdict = 'mined';
  for (const next of neighbours(tile)) {
    if (isOpen(safety[next])) safety[next] = verdict;
  }
  return verdict !== 'suspect';
}

/**
 * What the player can tell of every tile. It reads one clue at a time, as a casual player would, so a room
 * that it can solve needs no harder reasoning than that.
 */
export function survey(board: Evidence): Safety[] {
  if (board.minesShown) return TILES.map((tile) => (board.mines.includes(tile) ? 'mined' : 'safe'));

  const safety = ALL_UNSEEN.slice();
  for (const tile of board.stains) safety[tile] = 'safe';
  // A clue of 0 is used up at once. Only the few others may say more as their neighbours are settled.
  const warnings: { tile: Tile; clue: number }[] = [];
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    if (board.stood[tile] || board.things[tile]) safety[tile] = 'safe';
    const clue = clueAt(board, tile);
    if (clue === 0) for (const next of neighbours(tile)) safety[next] = 'safe';
    else if (clue !== undefined) warnings.push({ tile, clue });
  }
  let learning = true;
  while (learning) learning = warnings.some(({ tile, clue }) => readClue(safety, tile, clue));
  return safety;
}

/** Whether a player who never guesses can reach the door, every enemy and every item. */
export function isFair(layout: Layout): boolean {
  if (layout.mines.length === 0 && !hasBlocks(layout)) return true;
  const stood = TILES.map((tile) => tile === START_TILE);
  const board = { ...layout, stood, minesShown: layout.mines.length === 0, blind: false, stains: [] };
  const goals = TILES.filter((tile) => layout.things[tile] && layout.things[tile].kind !== 'block');

  for (;;) {
    const safety = survey(board);
    const walkable = (tile: Tile) => safety[tile] === 'safe' && !isWall(thingAt(layout, tile));
    const routes = new Routes(START_TILE, (tile) => (walkable(tile) ? 1 : Number.POSITIVE_INFINITY));
    if (goals.every((tile) => routes.reaches(tile))) return true;

    const fresh = TILES.filter((tile) => !stood[tile] && walkable(tile) && routes.reaches(tile));
    if (fresh.length === 0) return false;
    for (const tile of fresh) stood[tile] = true;
  }
}

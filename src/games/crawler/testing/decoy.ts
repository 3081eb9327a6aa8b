import { type Board, copyBoard } from '../rules/board.ts';
import { neighbours, TILES, type Tile } from '../rules/grid.ts';

/** A board that looks the same to the player: the mines that no clue touches are shifted along the floor. */
export function withUnseenMinesMoved(board: Board, shift: number): Board {
  const isBare = (tile: Tile) => !board.things[tile] && !board.stood[tile] && !board.stains.includes(tile);
  const isHinted = (tile: Tile) => !board.blind && neighbours(tile).some((next) => board.stood[next]);
  const unseen = board.minesShown ? [] : TILES.filter((tile) => isBare(tile) && !isHinted(tile));
  const shifted = (mine: Tile) => unseen[(unseen.indexOf(mine) + shift) % unseen.length] ?? mine;
  const mines = board.mines.map((mine) => (unseen.includes(mine) ? shifted(mine) : mine));
  return { ...copyBoard(board), mines };
}

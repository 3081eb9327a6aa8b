import { type Cell, cellsOf } from '../rules/chart.ts';
import { generateRoom } from '../rules/generate.ts';
import { content } from './board.ts';
import { seeds, wholeNumbers } from './chance.ts';

export interface Room {
  seed: string;
  number: number;
  cells: Cell[];
  /** Counted apart from the cells, which could not show a mine under a thing. */
  mineCount: number;
}

export function roomOf(seed: string, number: number): Room {
  const layout = generateRoom(content, seed, number);
  return { seed, number, cells: cellsOf(content, layout), mineCount: layout.mines.length };
}

/** Rooms 1 to `depth` of as many seeds as make up the count. */
export function sampleRooms(count: number, depth: number): Room[] {
  return seeds(count / depth).flatMap((seed) => wholeNumbers(1, depth).map((number) => roomOf(seed, number)));
}

/** The cells of a kind, such as "weapon", or of one entry, such as "crawler:sword". */
export function cellsIn(room: Room, kindOrId: string): Cell[] {
  return room.cells.filter(({ kind, id }) => kind === kindOrId || id === kindOrId);
}

export function has(room: Room, kindOrId: string): boolean {
  return cellsIn(room, kindOrId).length > 0;
}

import * as z from 'zod';
import { openStream, streamSchema } from '../../../engine/core/random.ts';
import { START_TILE, stepsBetween, TILE_COUNT, TILES, type Tile, tileSchema } from './grid.ts';
import { type Enemy, type Thing, thingSchema } from './things.ts';

const tilesSchema = z.array(tileSchema).max(TILE_COUNT);

export const boardSchema = z.object({
  seed: z.string(),
  room: z.int().min(1),
  heroTile: tileSchema,
  things: z.array(thingSchema.nullable()).length(TILE_COUNT),
  /** Hidden. Anything that stands for the player reads them only through `clueAt` and `survey`. */
  mines: tilesSchema,
  minesShown: z.boolean(),
  /** The clues are hidden too. */
  blind: z.boolean(),
  stood: z.array(z.boolean()).length(TILE_COUNT),
  /** Where enemies died. A stain stays, as a reminder that no mine can be there. */
  stains: tilesSchema,
  flags: tilesSchema,
  /** For dodges and critical strikes. */
  luck: streamSchema,
});
export type Board = z.infer<typeof boardSchema>;

/** A room as the generator makes it. */
export interface Layout {
  things: (Thing | null)[];
  mines: Tile[];
}

export function newBoard(seed: string, room: number, layout: Layout, blind: boolean): Board {
  return {
    seed,
    room,
    heroTile: START_TILE,
    ...layout,
    minesShown: false,
    blind,
    stood: TILES.map((tile) => tile === START_TILE),
    stains: [],
    flags: [],
    luck: openStream(seed, 'luck', room),
  };
}

export function copyBoard(board: Board): Board {
  return {
    ...board,
    things: board.things.map((thing) => thing && { ...thing }),
    mines: [...board.mines],
    stood: [...board.stood],
    stains: [...board.stains],
    flags: [...board.flags],
    luck: [...board.luck],
  };
}

export function thingAt(board: Pick<Board, 'things'>, tile: Tile): Thing | null {
  return board.things[tile] ?? null;
}

export interface Foe {
  tile: Tile;
  enemy: Enemy;
}

/** In reading order. */
export function foesOn(board: Board): Foe[] {
  const foes: Foe[] = [];
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    const thing = board.things[tile];
    if (thing?.kind === 'enemy') foes.push({ tile, enemy: thing });
  }
  return foes;
}

export function isDoorLocked(board: Board): boolean {
  return board.things.some((thing) => thing?.kind === 'enemy' || thing?.kind === 'portal');
}

export function hasBlocks(board: Pick<Board, 'things'>): boolean {
  return board.things.some((thing) => thing?.kind === 'block' || thing?.kind === 'portal');
}

/** No walk passes through a block or a portal, or through the door, which either is locked or ends the room. */
export function isWall(thing: Thing | null): boolean {
  return thing?.kind === 'block' || thing?.kind === 'door' || thing?.kind === 'portal';
}

/** How many of a tile's four neighbours are mined. Only a tile that the hero has stood on shows it. */
export function clueAt(board: Pick<Board, 'stood' | 'blind' | 'mines'>, tile: Tile): number | undefined {
  if (board.blind || !board.stood[tile]) return undefined;
  let count = 0;
  for (const mine of board.mines) {
    if (stepsBetween(tile, mine) === 1) count++;
  }
  return count;
}

/** The hero has yet to take a step. */
export function isUntouched({ stood }: Board): boolean {
  return stood.filter(Boolean).length === 1;
}

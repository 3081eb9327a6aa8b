import { least } from '../../../engine/core/maths.ts';
import { type Board, type Foe, isWall, thingAt } from '../rules/board.ts';
import type { Encounter } from '../rules/encounter.ts';
import { type Routes, TILE_COUNT, TILES, type Tile } from '../rules/grid.ts';
import { type Safety, survey } from '../rules/survey.ts';
import type { Thing } from '../rules/things.ts';
import { safeRoutes } from '../rules/walking.ts';
import type { Plan } from './plan.ts';

/** The board as a player reads it. Mines come into it only through the clues. */
export interface Outlook extends Encounter {
  safety: Safety[];
  routes: Routes;
  /** Those that can be walked to now. */
  foes: Foe[];
  /** Everything else that can be walked to now, the door included. */
  finds: { tile: Tile; thing: Thing }[];
}

export function lookAround(encounter: Encounter, safety = survey(encounter.board)): Outlook {
  const { content, hero, board, resistancePercent } = encounter;
  const routes = safeRoutes(board, safety);
  const foes: Foe[] = [];
  const finds: Outlook['finds'] = [];
  for (let tile = 0; tile < TILE_COUNT; tile++) {
    const thing = thingAt(board, tile);
    if (!thing || !routes.reaches(tile)) continue;
    if (thing.kind === 'enemy') foes.push({ tile, enemy: thing });
    else finds.push({ tile, thing });
  }
  return { content, hero, board, resistancePercent, safety, routes, foes, finds };
}

export function nearest<Spot extends { tile: Tile }>(
  { routes }: Outlook,
  spots: readonly Spot[],
): Spot | undefined {
  return least(spots, ({ tile }) => routes.costTo(tile));
}

export function walkTo({ routes }: Outlook, goal: Tile): Plan | undefined {
  const path = routes.pathTo(goal);
  return path.length > 0 ? { type: 'walk', path } : undefined;
}

/** Can be stepped on with no fight. */
export function isFloor(board: Board, tile: Tile): boolean {
  const thing = thingAt(board, tile);
  return !isWall(thing) && thing?.kind !== 'enemy';
}

/** Goes to read another clue, for when suspicion has closed every useful way. */
export function explore(outlook: Outlook): Plan | undefined {
  const { board, safety, routes } = outlook;
  const isUnread = (tile: Tile) => !board.stood[tile] && safety[tile] === 'safe' && routes.reaches(tile);

  const goal = least(
    TILES.filter((tile) => isUnread(tile) && isFloor(board, tile)),
    (tile) => routes.costTo(tile),
  );
  return goal === undefined ? undefined : walkTo(outlook, goal);
}

export function headForDoor(outlook: Outlook): Plan | undefined {
  const door = outlook.finds.find(({ thing }) => thing.kind === 'door');
  return door && walkTo(outlook, door.tile);
}

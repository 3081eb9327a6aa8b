import { openStream, pickOne, type Stream, takeOne } from '../../../engine/core/random.ts';
import type { Layout } from './board.ts';
import type { Content } from './content.ts';
import { DOOR_TILES, START_TILE, TILES, type Tile } from './grid.ts';
import { stockRoom } from './stock.ts';
import { isFair } from './survey.ts';
import type { Thing } from './things.ts';

function scatter(stream: Stream, door: Tile, stock: readonly Thing[], mineCount: number): Layout {
  const free = TILES.filter((tile) => tile !== START_TILE && tile !== door);
  const things = TILES.map((tile): Thing | null => (tile === door ? { kind: 'door' } : null));
  for (const thing of stock) things[takeOne(stream, free)] = thing;
  return { things, mines: Array.from({ length: mineCount }, () => takeOne(stream, free)) };
}

/**
 * A room depends on the seed and its number alone. Only the placing is retried until it is fair: rerolling
 * the stock or the door as well would make mines and blocks rarer than their stated chances.
 * `restock` lets another game change what the room holds.
 */
export function generateRoom(
  content: Content,
  seed: string,
  room: number,
  restock = (things: Thing[]) => things,
): Layout {
  const stream = openStream(seed, 'room', room);
  const door = pickOne(stream, DOOR_TILES);
  const { things, mineCount } = stockRoom({ content, seed, room, stream });
  const stock = restock(things);
  for (;;) {
    const layout = scatter(stream, door, stock, mineCount);
    if (isFair(layout)) return layout;
  }
}

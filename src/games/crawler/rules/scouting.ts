import type { Scouting } from '../../../engine/content/review.ts';
import type { Content } from './content-types.ts';
import { generateRoom } from './generate.ts';

export const scouting: Scouting<Content> = [
  {
    kinds: ['weapons', 'enemies', 'items', 'passives'],
    steps: ({ dungeon }) => Math.min(dungeon.lastRisingRoom, 50),
    sightsAt: (content, seed, room) =>
      generateRoom(content, seed, room).things.flatMap((thing) =>
        thing && 'id' in thing ? { id: thing.id, where: `room ${room}` } : [],
      ),
  },
];

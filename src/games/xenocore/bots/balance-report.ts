// Xenocore's own tables for the docs.

import { fightsTable, type Groups } from '../../../engine/balance/tables.ts';
import type { Content } from '../rules/content-types.ts';
import { lastRoom, placeOf } from '../rules/route.ts';

export function roomsTable(content: Content, groups: Groups): string {
  const rooms = Array.from({ length: lastRoom(content) }, (_, index) => index + 1);
  const stretches = rooms.flatMap((room) => {
    const { use, region } = placeOf(content, room);
    if (use === 'shop') return [];
    const isBoss = use === 'boss';
    const label = isBoss ? `${room}, ${content.bodies.get(region.boss).name}` : `${room}`;
    return { label, rooms: [room], isBoss };
  });
  return fightsTable(stretches, groups);
}

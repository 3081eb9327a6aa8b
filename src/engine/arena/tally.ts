// A run's figures, kept from what happens in its fights.

import * as z from 'zod';
import { bodyWithId } from './bodies.ts';
import { type ArenaEvent, FOES, HEROES } from './events.ts';
import type { Arena } from './state.ts';

const count = z.int().min(0);
export const tallySchema = z.object({
  score: count,
  kills: count,
  damageTaken: count,
  /** By the name of what dealt it. A list, because a pack may give anything any name. */
  damageDealt: z.array(z.object({ source: z.string(), amount: z.number().min(0) })),
  /** The ids of what has been offered or found, and of the enemies met. */
  seen: z.array(z.string()),
});
export type Tally = z.infer<typeof tallySchema>;

export function blankTally(): Tally {
  return { score: 0, kills: 0, damageTaken: 0, damageDealt: [], seen: [] };
}

export function noteSeen({ seen }: Tally, id: string): void {
  if (!seen.includes(id)) seen.push(id);
}

function noteDamage({ damageDealt }: Tally, source: string, amount: number): void {
  const line = damageDealt.find((other) => other.source === source);
  if (line) line.amount += amount;
  else damageDealt.push({ source, amount });
}

/** Everything but the score, which is the game's own. */
export function noteFight(tally: Tally, arena: Arena, event: ArenaEvent): void {
  if (event.type === 'hurt' && event.team === HEROES) {
    tally.damageTaken += Math.round(event.amount);
  } else if (event.type === 'hurt' && event.by === HEROES) {
    noteDamage(tally, event.source, event.amount);
  } else if (event.type === 'died' && event.team === FOES) {
    tally.kills++;
  } else if (event.type === 'spawned') {
    const body = bodyWithId(arena, event.bodyId);
    if (body?.team === FOES) noteSeen(tally, body.type.id);
  }
}

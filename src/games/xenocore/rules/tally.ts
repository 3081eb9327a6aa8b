import { bodyWithId } from '../../../engine/arena/bodies.ts';
import { FOES, HEROES } from '../../../engine/arena/events.ts';
import { NOBODY } from '../../../engine/arena/state.ts';
import type { EncounterEvent } from './events.ts';
import type { State, Tally } from './state.ts';
import { SCORE } from './tuning.ts';

export function blankTally(): Tally {
  return { score: 0, kills: 0, damageTaken: 0, damageDealt: [], seen: [] };
}

export function noteSeen({ seen }: Tally, id: string): void {
  if (!seen.includes(id)) seen.push(id);
}

export function addScore({ tally, hardships }: State, points: number): void {
  tally.score += Math.round(points * (1 + (hardships.length * SCORE.percentPerHardship) / 100));
}

function noteDamage({ damageDealt }: Tally, source: string, amount: number): void {
  const line = damageDealt.find((other) => other.source === source);
  if (line) line.amount += amount;
  else damageDealt.push({ source, amount });
}

/** Keeps the run's figures from what happens in a fight. Summons score nothing, so none can be farmed. */
export function noteEvent(state: State, event: EncounterEvent): void {
  const { tally, encounter } = state;
  if (event.type === 'hurt' && event.team === HEROES) {
    tally.damageTaken += Math.round(event.amount);
    state.slainBy = event.maker;
  } else if (event.type === 'hurt' && event.by === HEROES) {
    noteDamage(tally, event.source, event.amount);
  } else if (event.type === 'died' && event.team === FOES) {
    tally.kills++;
    if (bodyWithId(encounter.arena, event.bodyId)?.masterId === NOBODY) addScore(state, SCORE.kill);
  } else if (event.type === 'phase') {
    addScore(state, SCORE.phase);
  } else if (event.type === 'spawned') {
    const body = bodyWithId(encounter.arena, event.bodyId);
    if (body?.team === FOES) noteSeen(tally, body.type.id);
  }
}

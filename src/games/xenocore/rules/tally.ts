import { bodyWithId } from '../../../engine/arena/bodies.ts';
import { FOES, HEROES } from '../../../engine/arena/events.ts';
import { NOBODY } from '../../../engine/arena/state.ts';
import { noteFight } from '../../../engine/arena/tally.ts';
import type { EncounterEvent } from './events.ts';
import type { State } from './state.ts';
import { SCORE } from './tuning.ts';

export function addScore({ tally, hardships }: State, points: number): void {
  tally.score += Math.round(points * (1 + (hardships.length * SCORE.percentPerHardship) / 100));
}

/** Keeps the run's figures from what happens in a fight. Summons score nothing, so none can be farmed. */
export function noteEvent(state: State, event: EncounterEvent): void {
  const { arena } = state.encounter;
  if ('bodyId' in event) noteFight(state.tally, arena, event);
  if (event.type === 'hurt' && event.team === HEROES) {
    state.slainBy = event.maker;
  } else if (event.type === 'died' && event.team === FOES) {
    if (bodyWithId(arena, event.bodyId)?.masterId === NOBODY) addScore(state, SCORE.kill);
  } else if (event.type === 'phase') {
    addScore(state, SCORE.phase);
  }
}

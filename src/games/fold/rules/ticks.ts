// One tick of a fight or a climb, and what the run makes of it.

import { bodyWithId, heroOf, livingEnemies } from '../../../engine/arena/bodies.ts';
import { FOES, HEROES } from '../../../engine/arena/events.ts';
import { gainCoins } from '../../../engine/arena/pickups.ts';
import { NOBODY } from '../../../engine/arena/state.ts';
import { noteFight } from '../../../engine/arena/tally.ts';
import type { Pad } from '../../../engine/core/game.ts';
import * as getwithit from '../../getwithit/rules/public.ts';
import { isInCircle } from '../../spelltanks/rules/public.ts';
import { finishScene } from './course.ts';
import { drainBoss, feedCircle, isCharging, playFight } from './fight.ts';
import { floorOf } from './floors.ts';
import { setOff, worldIn } from './hero.ts';
import { wavesAt } from './scenes.ts';
import { type Ascent, arenaOf, type Fight, type FoldEvent, type State, type Turn } from './state.ts';
import { LULL_TICKS, SCORE } from './tuning.ts';

/** Summons score nothing, so that none can be farmed. */
function tallyUp(state: State, event: FoldEvent): void {
  if (!('bodyId' in event)) return;
  const arena = arenaOf(state);
  noteFight(state.tally, arena, event);
  if (event.type === 'hurt' && event.team === HEROES) state.slainBy = event.maker;
  else if (
    event.type === 'died' &&
    event.team === FOES &&
    bodyWithId(arena, event.bodyId)?.masterId === NOBODY
  )
    state.tally.score += SCORE.kill;
}

/** Returns whether it is won. */
function playInFight({ content, state, emit }: Turn, fight: Fight, pad: Pad): boolean {
  const { arena, circle } = fight;
  const wasInside = isInCircle(arena);
  playFight(content, fight, state.build.row, pad, emit);
  if (!circle || heroOf(arena).health === 0) return arena.cleared;
  if (state.trial?.kind === 'boss') {
    drainBoss(content, fight);
    return arena.cleared;
  }
  const waves = () => wavesAt(content, state, floorOf(content, state).circle);
  feedCircle(content, fight, { count: floorOf(content, state).circle.waves, waves, wasInside }, emit);
  return arena.cleared && !isCharging(content, fight);
}

/** Returns whether it is won. */
function playInShaft(turn: Turn, { climb }: Ascent, pad: Pad): boolean {
  const { content, state } = turn;
  const heard: getwithit.ClimbEvent['type'][] = [];
  const controls = { intent: getwithit.intentOf(pad), hasCheckpoints: false };
  getwithit.stepClimb(content.getwithit, climb, controls, (event) => {
    heard.push(event.type);
    turn.emit(event);
  });
  state.slainBy = climb.hurtBy;
  for (const type of heard) {
    if (type === 'launched') setOff(turn, 'vault');
    if (type !== 'coinTaken') continue;
    gainCoins(worldIn(turn), content.fold.coinGold);
    state.tally.score += SCORE.coin;
    setOff(turn, 'collect', content.fold.coinGold, ['coin']);
  }
  if (state.trial?.kind === 'boss') return !livingEnemies(climb.arena).some(({ type }) => type.boss);
  return getwithit.outcomeOf(climb) === 'arrived';
}

export function playPad({ content, state, emit }: Turn, pad: Pad): void {
  const { scene } = state;
  if (scene.way === 'board') throw new RangeError('the board takes no pad');
  const arena = arenaOf(state);
  const hero = heroOf(arena);
  const turn: Turn = {
    content,
    state,
    emit(event) {
      tallyUp(state, event);
      emit(event);
    },
  };
  state.tick++;
  // Nothing that is left can take a won trial back.
  if (state.lullTicks !== null) hero.safeTicks = Math.max(hero.safeTicks, 2);
  const isWon = scene.way === 'shaft' ? playInShaft(turn, scene, pad) : playInFight(turn, scene, pad);

  if (hero.health === 0) {
    state.outcome = 'lost';
  } else if (state.lullTicks !== null) {
    state.lullTicks = Math.max(0, state.lullTicks - 1);
    if (state.lullTicks === 0 && arena.pickups.length === 0) finishScene(turn);
  } else if (isWon) {
    state.lullTicks = LULL_TICKS;
    emit({ type: 'trialWon' });
    if (scene.way === 'shaft') setOff(turn, 'summit');
  }
}

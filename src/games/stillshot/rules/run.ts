// One tick of a run: the fight, and then whatever its stage makes of it.

import { bodyWithId, heroOf } from '../../../engine/arena/bodies.ts';
import { type ArenaEvent, FOES, HEROES } from '../../../engine/arena/events.ts';
import { isWithin, type Point } from '../../../engine/arena/geometry.ts';
import { NOBODY } from '../../../engine/arena/state.ts';
import { noteFight } from '../../../engine/arena/tally.ts';
import type { Pad } from '../../../engine/core/game.ts';
import { experienceIn, levelUp, meetAngel } from './choices.ts';
import { conditionOf, FRESH, playTick } from './encounter.ts';
import { heroIn } from './gear/hero.ts';
import { payOut } from './loot.ts';
import { enterRoom } from './rooms.ts';
import { lastRoom, opensASet, useOf } from './route.ts';
import type { Stage, State, Turn } from './state.ts';
import { ANGEL, DOOR, LULL_TICKS, SCORE } from './tuning.ts';

function addScore({ tally, course }: State, points: number): void {
  tally.score += Math.round(points * course.wealth);
}

/** Summons score nothing and carry no coins, so none can be farmed. */
function note({ content, state }: Turn, event: ArenaEvent): void {
  const { arena } = state.encounter;
  noteFight(state.tally, arena, event);
  if (event.type === 'collected' && event.kind === 'coin') {
    state.experience += experienceIn(content, state, event.amount);
  } else if (event.type === 'hurt' && event.team === HEROES) {
    state.slainBy = event.maker;
  } else if (event.type === 'died' && event.team === FOES) {
    if (bodyWithId(arena, event.bodyId)?.masterId === NOBODY) addScore(state, SCORE.kill);
  }
}

function clearRoom(turn: Turn, lastFall: Point): void {
  const { state } = turn;
  state.cleared = state.room;
  state.stage = { kind: 'lull', ticksLeft: LULL_TICKS };
  addScore(state, useOf(state.room) === 'boss' ? SCORE.boss : SCORE.fight);
  payOut(turn, lastFall);
}

function passLull(turn: Turn, lull: Extract<Stage, { kind: 'lull' }>): void {
  const { state, emit } = turn;
  lull.ticksLeft = Math.max(0, lull.ticksLeft - 1);
  if (lull.ticksLeft > 0 || state.encounter.arena.pickups.length > 0) return;
  if (state.room === lastRoom(state.course)) {
    state.outcome = 'won';
    emit({ type: 'won' });
  } else if (!levelUp(turn)) {
    state.stage = { kind: 'open' };
    emit({ type: 'doorOpened' });
  }
}

function goThroughDoor({ content, state, emit }: Turn): void {
  const { arena } = state.encounter;
  const hero = heroOf(arena);
  if (hero.y > hero.radius + DOOR.reach || hero.wishY >= 0 || Math.abs(hero.x - DOOR.x) > DOOR.halfWidth)
    return;
  const room = state.room + 1;
  const condition = { ...conditionOf(state.encounter), ...(opensASet(room) && { wards: FRESH.wards }) };
  Object.assign(state, enterRoom(content, { ...state, room }, condition, arena.resistancePercent));
  emit({ type: 'entered' });
  const { wards } = heroOf(state.encounter.arena);
  if (wards > hero.wards) emit({ type: 'refilled', wards });
}

export function playPad(turn: Turn, pad: Pad): void {
  const { content, state, emit } = turn;
  const { stage, encounter } = state;
  const hero = heroOf(encounter.arena);
  const hadRevived = hero.timers.revived;
  let lastFall: Point = hero;
  state.tick++;
  playTick(content, encounter, heroIn(content, state.outfit).attack, pad, (event) => {
    if (event.type === 'died') lastFall = event;
    note(turn, event);
    emit(event);
  });
  if (hero.timers.revived !== hadRevived) emit({ type: 'revived' });

  if (hero.health === 0) state.outcome = 'lost';
  else if (stage.kind === 'fight' && encounter.arena.cleared) clearRoom(turn, lastFall);
  else if (stage.kind === 'fight') levelUp(turn);
  else if (stage.kind === 'lull') passLull(turn, stage);
  else if (stage.kind === 'open') goThroughDoor(turn);
  else if (isWithin(hero, ANGEL, ANGEL.radius)) meetAngel(turn);
}

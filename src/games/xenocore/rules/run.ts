import { heroOf } from '../../../engine/arena/bodies.ts';
import { isWithin, type Point } from '../../../engine/arena/geometry.ts';
import { noteSeen } from '../../../engine/arena/tally.ts';
import type { Pad, Status } from '../../../engine/core/game.ts';
import type { Content } from './content-types.ts';
import { playTick } from './controls.ts';
import { barTo, buy, grantReward, openDoors, type Turn, takeCard } from './rewards.ts';
import { conditionOf, enterRoom } from './rooms.ts';
import { lastRoom, placeOf } from './route.ts';
import type { Command, Stage, State } from './state.ts';
import { addScore, noteEvent } from './tally.ts';
import { DOOR_HALF_WIDTH, DOOR_XS, REWARD_DELAY_TICKS, SCORE, STALL } from './tuning.ts';

/** How near the top wall the hero must be, walking at it, to go through a door. */
const THRESHOLD = 4;

export function doorSpots({ doors }: State): Point[] {
  return (DOOR_XS[doors.length] ?? []).map((x) => ({ x, y: 0 }));
}

export function doorsAreOpen({ stage }: State): boolean {
  return stage.kind === 'doors' || stage.kind === 'shop';
}

function goThroughDoor({ content, state, emit }: Turn): void {
  const { arena, buttons } = state.encounter;
  const hero = heroOf(arena);
  if (hero.y > hero.radius + THRESHOLD || hero.wishY >= 0) return;
  const reward = state.doors[doorSpots(state).findIndex(({ x }) => Math.abs(hero.x - x) <= DOOR_HALF_WIDTH)];
  if (!reward) return;
  const journey = { ...state, room: state.room + 1, reward };
  Object.assign(state, enterRoom(content, journey, conditionOf(state), arena.resistancePercent));
  state.encounter.buttons = buttons;
  emit({ type: 'entered' });
}

function visitStall({ state, emit }: Turn, shop: Extract<Stage, { kind: 'shop' }>): void {
  const isNear = isWithin(heroOf(state.encounter.arena), STALL, STALL.radius);
  shop.browsing = isNear && !shop.served;
  shop.served = isNear;
  if (!shop.browsing) return;
  for (const { card } of shop.wares) if (card) noteSeen(state.tally, card.type.id);
  emit({ type: 'shopOpened' });
}

function endLull(turn: Turn): void {
  const { content, state } = turn;
  if (state.room < lastRoom(content)) {
    grantReward(turn);
    return;
  }
  state.outcome = 'won';
  turn.emit({ type: 'won' });
}

export function playPad(turn: Turn, pad: Pad): void {
  const { content, state } = turn;
  const { stage, encounter } = state;
  state.tick++;
  playTick(content, encounter, pad, (event) => {
    noteEvent(state, event);
    turn.emit(event);
  });

  if (heroOf(encounter.arena).health === 0) {
    state.outcome = 'lost';
  } else if (stage.kind === 'fight' && encounter.arena.cleared) {
    addScore(state, placeOf(content, state.room).use === 'boss' ? SCORE.boss : SCORE.fight);
    state.stage = { kind: 'lull', ticksLeft: REWARD_DELAY_TICKS };
  } else if (stage.kind === 'lull') {
    stage.ticksLeft = Math.max(0, stage.ticksLeft - 1);
    if (stage.ticksLeft === 0 && encounter.arena.pickups.length === 0) endLull(turn);
  } else if (doorsAreOpen(state)) {
    if (stage.kind === 'shop') visitStall(turn, stage);
    goThroughDoor(turn);
  }
}

/** Returns whether the command was allowed. */
export function playCommand(turn: Turn, command: Command): boolean {
  const { content, state } = turn;
  const { stage } = state;
  if (command.type === 'take') {
    const card = stage.kind === 'cards' ? stage.cards[command.card] : undefined;
    if (!card) return false;
    takeCard(turn, card);
    openDoors(turn);
    return true;
  }
  if (stage.kind !== 'shop' || !stage.browsing) return false;
  if (command.type === 'leave') {
    stage.browsing = false;
    return true;
  }
  const ware = stage.wares[command.ware];
  if (!ware || barTo(content, state, ware)) return false;
  buy(turn, ware);
  return true;
}

export function isChoosing({ stage }: State): boolean {
  return stage.kind === 'cards' || (stage.kind === 'shop' && stage.browsing);
}

function optionsOf(content: Content, state: State): Command[] {
  const { stage } = state;
  if (stage.kind === 'cards') return stage.cards.map((_, card) => ({ type: 'take', card }));
  const wares = stage.kind === 'shop' ? stage.wares : [];
  const purchases = wares.flatMap((ware, at): Command[] =>
    barTo(content, state, ware) ? [] : [{ type: 'buy', ware: at }],
  );
  return [...purchases, { type: 'leave' }];
}

const RUNNING = { kind: 'running' } as const;

export function statusOf(content: Content, state: State): Status<Command> {
  if (state.outcome) return { kind: 'ended', outcome: state.outcome };
  return isChoosing(state) ? { kind: 'choosing', options: optionsOf(content, state) } : RUNNING;
}

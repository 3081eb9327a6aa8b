import { bodyWithId, heroOf } from '../../../engine/arena/bodies.ts';
import { type ArenaEvent, FOES, HEROES } from '../../../engine/arena/events.ts';
import { intentOf } from '../../../engine/arena/pad.ts';
import { type Body, NOBODY } from '../../../engine/arena/state.ts';
import { noteFight } from '../../../engine/arena/tally.ts';
import type { Pad, Status } from '../../../engine/core/game.ts';
import { chargeCircle, isInCircle, isLit } from './circle.ts';
import type { Content } from './content-types.ts';
import { isDrivingThrough, OPPOSITE, SIDES } from './doors.ts';
import { FIRE, playTick, USE } from './encounter.ts';
import { descend, fixtureInReach, isLastDungeon, refit, useFixture } from './fixtures.ts';
import { type Row, rowOf, sparesBeside } from './gun/parts.ts';
import { dropSpoils, gainPart, gatherLoot, moveLoot } from './loot.ts';
import { beyond } from './map.ts';
import { moveTo } from './rooms.ts';
import { type Command, roomOf, type State, type Turn } from './state.ts';
import { CENTRE, SCORE, VICTORY_DELAY_TICKS } from './tuning.ts';

function awaitsEnding(content: Content, state: State): boolean {
  const { kind, cleared } = roomOf(state);
  return kind === 'boss' && cleared && !state.hasWon && isLastDungeon(content, state);
}

export function doorsAreOpen(content: Content, state: State): boolean {
  return state.arena.cleared && !awaitsEnding(content, state);
}

function note({ state }: Turn, event: ArenaEvent, fallen: Body[]): void {
  noteFight(state.tally, state.arena, event);
  if (event.type === 'hurt' && event.team === HEROES) state.slainBy = event.maker;
  if (event.type === 'phase') state.tally.score += SCORE.phase;
  const body = event.type === 'died' && event.team === FOES && bodyWithId(state.arena, event.bodyId);
  if (body) fallen.push(body);
}

function reward(turn: Turn, body: Body): void {
  const preset = turn.content.presets.find(body.type.id);
  const wasSummoned = body.masterId !== NOBODY;
  if (preset) dropSpoils(turn, preset, body, wasSummoned);
  if (!wasSummoned) turn.state.tally.score += SCORE.kill;
}

function winRoom(turn: Turn): void {
  const { content, state } = turn;
  const room = roomOf(state);
  room.cleared = true;
  state.clearedAt = state.arena.tick;
  state.tally.score += room.kind === 'boss' ? SCORE.boss : SCORE.room;
  if (room.kind === 'boss') refit(turn, content.campaign.bossFittings);
}

function goThroughDoor(turn: Turn): void {
  const { level, rooms, arena } = turn.state;
  const side = SIDES.find((candidate) => isDrivingThrough(heroOf(arena), candidate));
  const next = side && beyond(rooms, roomOf(turn.state), side);
  if (next) moveTo(turn, { level, rooms, at: rooms.indexOf(next) }, OPPOSITE[side]);
}

export function playPad(turn: Turn, pad: Pad): void {
  const { content, state } = turn;
  const { arena } = state;
  const room = roomOf(state);
  const intent = intentOf(pad);
  const pressedUse = (intent.buttons & ~state.buttons & USE) !== 0;
  const wasInside = isInCircle(arena);
  const fallen: Body[] = [];
  state.tick++;
  state.buttons = intent.buttons & (FIRE | USE);
  playTick(content, arena, state.row, intent, (event) => {
    note(turn, event, fallen);
    turn.emit(event);
  });
  for (const body of fallen) reward(turn, body);
  if (heroOf(arena).health === 0) {
    state.hasWon ||= awaitsEnding(content, state);
    state.outcome = state.hasWon ? 'won' : 'lost';
    return;
  }

  moveLoot(turn);
  if (isLit(room)) chargeCircle(turn, wasInside);
  if (arena.cleared && !room.cleared) winRoom(turn);
  const fixture = pressedUse ? fixtureInReach(content, state) : undefined;
  if (fixture) {
    useFixture(turn, fixture);
  } else if (doorsAreOpen(content, state)) {
    goThroughDoor(turn);
  } else if (awaitsEnding(content, state) && arena.tick >= state.clearedAt + VICTORY_DELAY_TICKS) {
    gatherLoot(turn);
    state.hasWon = true;
    state.choice = { kind: 'victory' };
    turn.emit({ type: 'victory' });
  }
}

/** The gun that these ids make, if it fits the slots and needs only parts that are owned. */
function ownedRow({ parts }: Content, state: State, ids: readonly (string | null)[]): Row | undefined {
  const places = ids.map((id) => (id === null ? null : parts.find(id)));
  if (places.length !== state.row.length || !places.every((part) => part !== undefined)) return undefined;
  const row = rowOf(places);
  return row && sparesBeside(state.parts, row) && row;
}

export function canTravelTo(content: Content, state: State, at: number): boolean {
  return (
    !state.choice && doorsAreOpen(content, state) && at !== state.at && state.rooms[at]?.visited === true
  );
}

/** Returns whether the command was allowed. */
export function playCommand(turn: Turn, command: Command): boolean {
  const { content, state, emit } = turn;
  const { choice, level, rooms } = state;
  switch (command.type) {
    case 'build': {
      const row = ownedRow(content, state, command.row);
      if (!row) return false;
      state.row = row;
      emit({ type: 'built' });
      return true;
    }
    case 'take': {
      const part = choice?.kind === 'offer' && choice.parts[command.part];
      if (!part) return false;
      state.choice = null;
      gainPart(turn, part, CENTRE);
      return true;
    }
    case 'travel':
      if (!canTravelTo(content, state, command.room)) return false;
      moveTo(turn, { level, rooms, at: command.room }, null);
      return true;
    case 'finish':
      if (choice?.kind !== 'victory') return false;
      state.outcome = 'won';
      emit({ type: 'finished' });
      return true;
    case 'goOn':
      if (choice?.kind !== 'victory') return false;
      descend(turn);
      return true;
  }
}

const RUNNING = { kind: 'running' } as const;

export function statusOf(_: Content, { outcome, choice }: State): Status<Command> {
  if (outcome) return { kind: 'ended', outcome };
  if (!choice) return RUNNING;
  if (choice.kind === 'victory') return { kind: 'choosing', options: [{ type: 'finish' }, { type: 'goOn' }] };
  return { kind: 'choosing', options: choice.parts.map((_part, part) => ({ type: 'take', part })) };
}

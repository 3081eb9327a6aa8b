import * as z from 'zod';
import type { Premise } from '../../../engine/core/game.ts';
import { type Board, boardSchema, copyBoard, newBoard, thingAt } from './board.ts';
import type { BoardCommand, Command } from './commands.ts';
import type { Content } from './content.ts';
import { type Encounter, luckOf, type Turn } from './encounter.ts';
import type { Event } from './events.ts';
import { generateRoom } from './generate.ts';
import { copyHero, type Hero, heroSchema } from './hero.ts';
import { revealMines } from './loot.ts';
import { refusalOf } from './refusals.ts';
import { UNDO_STEPS } from './tuning.ts';
import { playCommand, takesTurn } from './turn.ts';

export const setupSchema = z.strictObject({
  /** Has undo, and is unranked. */
  practice: z.boolean(),
  /** Hides the mine clues. */
  blind: z.boolean(),
  /** Leaving this room wins. Null for the endless game that players get. */
  lastRoom: z.int().min(1).nullable(),
});
export type Setup = z.infer<typeof setupSchema>;

export const stateSchema = z.object({
  setup: setupSchema,
  turns: z.int().min(0),
  resistancePercent: z.int().min(0).max(100),
  hero: heroSchema,
  board: boardSchema,
  outcome: z.enum(['won', 'lost']).nullable(),
  /** What undo goes back to, oldest first. Empty outside practice. */
  history: z.array(z.object({ hero: heroSchema, board: boardSchema })).max(UNDO_STEPS),
});
export type State = z.infer<typeof stateSchema>;

export interface Crawler {
  content: Content;
  setup: Setup;
  state: State;
  command: Command;
  event: Event;
}

type Emit = (event: Event) => void;

export function encounterOf(content: Content, { hero, board, resistancePercent }: State): Encounter {
  return { content, hero, board, resistancePercent };
}

function turnOf(content: Content, { hero, board, resistancePercent }: State, emit: Emit): Turn {
  return { content, hero, board, resistancePercent, luck: luckOf(board), emit };
}

function boardFor(content: Content, seed: string, room: number, setup: Setup): Board {
  return newBoard(seed, room, generateRoom(content, seed, room), setup.blind);
}

export function startInRoom(
  content: Content,
  { seed, setup }: Premise<Crawler>,
  room: number,
  hero: Hero,
): State {
  const board = boardFor(content, seed, room, setup);
  const state = { setup, turns: 0, resistancePercent: 0, hero, board, outcome: null, history: [] };
  revealMines(turnOf(content, state, () => {}));
  return state;
}

function goThroughDoor(content: Content, state: State, emit: Emit): void {
  const { seed, room } = state.board;
  if (room === state.setup.lastRoom) {
    state.outcome = 'won';
    return;
  }
  state.board = boardFor(content, seed, room + 1, state.setup);
  emit({ type: 'entered', room: room + 1 });
  revealMines(turnOf(content, state, emit));
}

/** Flags and grips can be put back by hand, so undo passes over them. */
function rememberForUndo(state: State, command: BoardCommand): void {
  if (!state.setup.practice || command.type === 'flag' || command.type === 'wield') return;
  state.history.push({ hero: copyHero(state.hero), board: copyBoard(state.board) });
  if (state.history.length > UNDO_STEPS) state.history.shift();
}

function playOnBoard(content: Content, state: State, command: BoardCommand, emit: Emit): boolean {
  const turn = turnOf(content, state, emit);
  if (state.hero.health === 0 || refusalOf(turn, command)) return false;
  rememberForUndo(state, command);
  if (takesTurn(command)) state.turns++;
  playCommand(turn, command);

  if (state.hero.health === 0 && !state.setup.practice) state.outcome = 'lost';
  if (thingAt(state.board, state.board.heroTile)?.kind === 'door') goThroughDoor(content, state, emit);
  return true;
}

function undo(state: State, emit: Emit): boolean {
  const earlier = state.history.pop();
  if (!earlier) return false;
  state.hero = earlier.hero;
  state.board = earlier.board;
  emit({ type: 'undone' });
  return true;
}

function concede(state: State): boolean {
  if (state.hero.health > 0) return false;
  state.outcome = 'lost';
  return true;
}

/** Returns false, having changed nothing, if the command cannot be played. */
export function playInRun(content: Content, state: State, command: Command, emit: Emit): boolean {
  if (command.type === 'undo') return undo(state, emit);
  if (command.type === 'concede') return concede(state);
  return playOnBoard(content, state, command, emit);
}

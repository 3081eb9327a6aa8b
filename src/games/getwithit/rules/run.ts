// The run around a climb: dialogue, death, splits and the way from one level to the next.

import { type Pad, type Status, TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import { outcomeOf, stepClimb } from './climb.ts';
import type { Content } from './content-types.ts';
import { touchesSlab } from './knight-shape.ts';
import type { Line } from './level-schema.ts';
import { levelsOf, restartLevel, returnToCheckpoint } from './levels.ts';
import { intentOf } from './pad.ts';
import type { Command, RunEvent, Stage, State } from './state.ts';
import { extendTrail } from './trail.ts';
import { POINTS } from './tuning.ts';

export interface Turn {
  content: Content;
  state: State;
  emit(event: RunEvent): void;
}

export function isFinished({ stage }: State): boolean {
  return stage.kind === 'done';
}

export function scoreOf(state: State): number {
  const unbanked = isFinished(state) ? 0 : state.climb.coinsTaken.length * POINTS.coin;
  return sum(state.splits, ({ points }) => points) + unbanked;
}

export function linesOf({ stage, climb: { level } }: State): readonly Line[] {
  if (stage.kind !== 'talk') return [];
  return (stage.dialogue === null ? level.goal : level.dialogues[stage.dialogue])?.lines ?? [];
}

function enter({ state, emit }: Turn, stage: Stage): void {
  state.stage = stage;
  emit({ type: 'stageChanged' });
}

function finishLevel(turn: Turn): void {
  const { content, state, emit } = turn;
  const { level, coinsTaken } = state.climb;
  const { ticks } = state.lap;
  const underPar = Math.max(0, Math.floor((level.parSeconds ?? 0) - ticks / TICKS_PER_SECOND));
  const points = POINTS.level + coinsTaken.length * POINTS.coin + underPar * POINTS.secondUnderPar;
  state.splits.push({ level: level.id, ticks, coins: coinsTaken.length, points });
  if (state.depth === levelsOf(content, state).length) state.outcome = 'won';
  enter(turn, { kind: 'done' });
  emit(state.outcome ? { type: 'won' } : { type: 'finished' });
}

function startAnyDialogue(turn: Turn): void {
  const { climb, heard } = turn.state;
  const dialogue = climb.level.dialogues.findIndex(
    (area, index) => !heard.includes(index) && touchesSlab(climb.knight, area),
  );
  if (dialogue < 0) return;
  heard.push(dialogue);
  enter(turn, { kind: 'talk', dialogue, line: 0 });
}

export function playPad(turn: Turn, pad: Pad): void {
  const { content, state, emit } = turn;
  const { climb, lap } = state;
  stepClimb(content, climb, { intent: intentOf(pad), hasCheckpoints: !state.oneLife }, emit);
  state.tick++;
  lap.ticks++;
  extendTrail(lap, climb);
  if (climb.checkpoint !== null) lap.checkpointTicks[climb.checkpoint] ??= lap.ticks;

  const outcome = outcomeOf(climb);
  if (outcome === 'died') {
    state.deaths++;
    enter(turn, { kind: 'dead' });
  } else if (!outcome) {
    startAnyDialogue(turn);
  } else if (climb.level.goal.lines.length > 0) {
    enter(turn, { kind: 'talk', dialogue: null, line: 0 });
  } else {
    finishLevel(turn);
  }
}

/** What may be asked now, the likeliest first. In mid-climb these are the pause menu's. */
export function commandsOf({ stage, climb }: State): Command['type'][] {
  const waysBack: Command['type'][] = climb.checkpoint === null ? ['retry'] : ['toCheckpoint', 'retry'];
  if (stage.kind === 'talk') return ['nextLine', 'skipDialogue'];
  if (stage.kind === 'done') return ['onward', 'retry'];
  return stage.kind === 'dead' ? [...waysBack, 'quit'] : waysBack;
}

function talkOn(turn: Turn, lines: number): void {
  const { stage } = turn.state;
  if (stage.kind !== 'talk') return;
  if (stage.line + lines < linesOf(turn.state).length) enter(turn, { ...stage, line: stage.line + lines });
  else if (stage.dialogue === null) finishLevel(turn);
  else enter(turn, { kind: 'climb' });
}

const COMMANDS: Record<Command['type'], (turn: Turn) => void> = {
  nextLine: (turn) => talkOn(turn, 1),
  skipDialogue: (turn) => talkOn(turn, Number.POSITIVE_INFINITY),
  retry({ content, state, emit }) {
    if (isFinished(state)) state.splits.pop();
    restartLevel(content, state);
    emit({ type: 'returned' });
  },
  toCheckpoint({ content, state, emit }) {
    returnToCheckpoint(content, state);
    emit({ type: 'returned' });
  },
  onward({ content, state, emit }) {
    state.depth++;
    state.heard = [];
    restartLevel(content, state);
    emit({ type: 'entered' });
  },
  quit({ state }) {
    state.outcome = 'lost';
  },
};

export function playCommand(turn: Turn, { type }: Command): boolean {
  if (!commandsOf(turn.state).includes(type)) return false;
  COMMANDS[type](turn);
  return true;
}

export function statusOf(state: State): Status<Command> {
  if (state.outcome) return { kind: 'ended', outcome: state.outcome };
  if (state.stage.kind === 'climb') return { kind: 'running' };
  return { kind: 'choosing', options: commandsOf(state).map((type) => ({ type })) };
}

import { assistChangeSchema, isAssistChange } from '../core/assists.ts';
import { BadInput, messageOf, parseAs } from '../core/bad-input.ts';
import { type Game, type GameTypes, type Input, isPad, type Pad, type Premise } from '../core/game.ts';
import type { RunHeader } from './moment.ts';
import type { Run } from './run.ts';
import { inputsOn, type Tape } from './tape.ts';

export function premiseOf<T extends GameTypes>(game: Game<T>, header: RunHeader): Premise<T> {
  return { seed: header.seed, setup: parseAs(game.setupSchema, header.setup, 'the setup') };
}

function parseInput<T extends GameTypes>(game: Game<T>, recorded: Pad | { type: string }): Input<T> {
  if (isPad(recorded)) return recorded;
  if (isAssistChange(recorded)) return parseAs(assistChangeSchema, recorded, 'a change of assists');
  return parseAs(game.commandSchema, recorded, 'a recorded command');
}

export function differsAt(tick: number, why: string): BadInput {
  return new BadInput(`it first differs at tick ${tick}: ${why}`);
}

function applyRecorded<T extends GameTypes>(run: Run<T>, recorded: Pad | { type: string }): void {
  const { tick } = run.progress;
  let result: 'ok' | 'refused';
  try {
    result = run.apply(parseInput(run.game, recorded));
  } catch (error) {
    throw differsAt(
      tick,
      error instanceof BadInput ? error.message : `the game failed (${messageOf(error)})`,
    );
  }
  if (result === 'refused') throw differsAt(tick, 'the game refuses the next recorded input');
}

/** Plays a tape into a run that has recorded nothing yet. Throws `BadInput` at the first tick that differs. */
export function playTape<T extends GameTypes>(run: Run<T>, tape: Tape): void {
  const { hashes } = run.openTape;
  for (const recorded of inputsOn(tape)) {
    applyRecorded(run, recorded);
    if (hashes.at(-1) !== tape.hashes[hashes.length - 1]) {
      throw differsAt(run.progress.tick, 'the state is not the one recorded');
    }
  }
  if (hashes.length < tape.hashes.length) throw differsAt(run.progress.tick, 'the inputs end too early');
}

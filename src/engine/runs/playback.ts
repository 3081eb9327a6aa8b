import { assistChangeSchema, isAssistChange } from '../core/assists.ts';
import { BadInput, messageOf, parseAs } from '../core/bad-input.ts';
import { type Game, type GameTypes, type Input, isPad, type Pad, type Premise } from '../core/game.ts';
import { hashData } from '../core/hash.ts';
import type { RunHeader } from './moment.ts';
import { type Replay, resultOf } from './replay.ts';
import { Run } from './run.ts';
import { inputsOn, type Tape } from './tape.ts';

export function premiseOf<T extends GameTypes>(game: Game<T>, header: RunHeader): Premise<T> {
  return { seed: header.seed, setup: parseAs(game.setupSchema, header.setup, 'the setup') };
}

function parseInput<T extends GameTypes>(game: Game<T>, recorded: Pad | { type: string }): Input<T> {
  if (isPad(recorded)) return recorded;
  if (isAssistChange(recorded)) return parseAs(assistChangeSchema, recorded, 'a change of assists');
  return parseAs(game.commandSchema, recorded, 'a recorded command');
}

function differsAt(tick: number, why: string): BadInput {
  return new BadInput(`it first differs at tick ${tick}: ${why}`);
}

function applyRecorded<T extends GameTypes>(run: Run<T>, recorded: Pad | { type: string }): Input<T> {
  const { tick } = run.progress;
  try {
    const input = parseInput(run.game, recorded);
    if (run.apply(input) === 'refused') throw new BadInput('the game refuses the next recorded input');
    return input;
  } catch (error) {
    throw differsAt(
      tick,
      error instanceof BadInput ? error.message : `the game failed (${messageOf(error)})`,
    );
  }
}

/**
 * Plays a tape into a run that has recorded nothing yet, and gives each input once it has been checked.
 * Throws `BadInput` at the first tick that differs.
 */
export function* playInputs<T extends GameTypes>(run: Run<T>, tape: Tape): Generator<Input<T>, void> {
  const { hashes } = run.openTape;
  for (const recorded of inputsOn(tape)) {
    const input = applyRecorded(run, recorded);
    if (hashes.at(-1) !== tape.hashes[hashes.length - 1]) {
      throw differsAt(run.progress.tick, 'the state is not the one recorded');
    }
    yield input;
  }
  if (hashes.length < tape.hashes.length) throw differsAt(run.progress.tick, 'the inputs end too early');
}

export function playTape<T extends GameTypes>(run: Run<T>, tape: Tape): void {
  const inputs = playInputs(run, tape);
  while (!inputs.next().done);
}

/** A replay's run before its first input. Throws `BadInput` if it cannot be played tick by tick. */
export function startOfReplay<T extends GameTypes>(game: Game<T>, replay: Replay): Run<T> {
  if (replay.rulesVersion !== game.rulesVersion) {
    throw new BadInput(
      `it was recorded under version ${replay.rulesVersion} of the rules, and this Fivefold has version ` +
        `${game.rulesVersion}, so it cannot be played tick by tick`,
    );
  }
  const loaded = game.content.fromBundle(replay.content);
  if (loaded.hash !== replay.contentHash) throw new BadInput('its content was edited after it was recorded');
  return new Run(game, loaded, premiseOf(game, replay), replay.origin);
}

/** For a run that has been given all of the replay's inputs. Throws `BadInput`. */
export function checkClaims<T extends GameTypes>(run: Run<T>, replay: Replay): void {
  if (hashData(resultOf(run)) !== hashData(replay.result)) {
    throw differsAt(run.progress.tick, 'its inputs do not give the result that it claims');
  }
  if (hashData(run.rooms) !== hashData(replay.rooms)) {
    throw new BadInput('its inputs do not give the room-by-room record that it claims');
  }
}

/** A replay brings its own content and starting state, so any failure of the game may be the file's doing. */
export function problemWithReplay(error: unknown): string {
  return error instanceof BadInput ? error.message : `the game failed on it (${messageOf(error)})`;
}

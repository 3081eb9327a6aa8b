import { type Assists, isAssistChange } from './assists.ts';
import { type Game, type GameTypes, isPad, type Outcome, type Pad } from './game.ts';

type Ending = GameTypes & { state: { outcome: Outcome | null } };

interface Turn<T extends GameTypes> {
  content: T['content'];
  state: T['state'];
  emit(event: T['event']): void;
}

interface Moves<T extends GameTypes> {
  /** Whether time stands still, as it does during a choice. */
  isWaiting(state: T['state']): boolean;
  playPad(turn: Turn<T>, pad: Pad): void;
  /** Returns false, having changed nothing, if the command cannot be played. */
  playCommand(turn: Turn<T>, command: T['command']): boolean;
  assist(state: T['state'], assists: Assists): void;
}

/** The `step` of a real-time game. */
export function stepBy<T extends Ending>({
  isWaiting,
  playPad,
  playCommand,
  assist,
}: Moves<T>): Game<T>['step'] {
  return (content, state, input, emit) => {
    if (state.outcome) return 'refused';
    if (isPad(input)) {
      if (isWaiting(state)) return 'refused';
      playPad({ content, state, emit }, input);
    } else if (isAssistChange(input)) {
      assist(state, input.assists);
    } else if (!playCommand({ content, state, emit }, input)) {
      return 'refused';
    }
    return 'ok';
  };
}

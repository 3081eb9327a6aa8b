import type { BotName } from '../src/engine/core/bot.ts';
import { ignoreEvent } from '../src/engine/runs/run.ts';
import { simulateRecorded } from '../src/engine/runs/simulate.ts';
import { inputsOn } from '../src/engine/runs/tape.ts';
import type { TestedGame } from './games.ts';

/** The inputs of a bot's run, as far as `lastDepth`, and the hash that it ends on. */
export function botRun(tested: TestedGame, bot: BotName, seed: string, lastDepth: number) {
  const { game } = tested;
  const status = (content, state) =>
    game.progress(state).depth < lastDepth ? game.status(content, state) : { kind: 'ended', outcome: 'won' };
  const { result, run } = simulateRecorded({ ...tested, game: { ...game, status }, bot }, seed);
  run.dispose();
  return { seed, inputs: [...inputsOn(run.openTape)], hash: result.hash };
}

export function start({ game, loaded, autoplay }: TestedGame, seed: string, setup = autoplay.setup) {
  return game.start(loaded.content, { seed, setup });
}

export function step({ game, loaded }: TestedGame, state: unknown, input) {
  return game.step(loaded.content, state, input, ignoreEvent);
}

/** The state as it would come back from storage. */
export function reloaded({ game, loaded }: TestedGame, state: unknown) {
  return game.restore(loaded.content, JSON.parse(JSON.stringify(game.save(state))));
}

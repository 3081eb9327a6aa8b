import { BadInput, messageOf } from '../core/bad-input.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { hashData } from '../core/hash.ts';
import { EDITED, readFile } from './file.ts';
import { differsAt, playTape, premiseOf } from './playback.ts';
import { type Replay, replayFormat, resultOf } from './replay.ts';
import { Run } from './run.ts';

/** "Verified" means that these inputs give this result, not that a person played them. */
export type Verdict =
  | { ok: true; replay: Replay; modded: boolean }
  /** The replay is given whenever it could be read, since its record and its seed are still of use. */
  | { ok: false; replay: Replay | null; problem: string };

function playAgain<T extends GameTypes>(game: Game<T>, replay: Replay): { modded: boolean } {
  if (replay.rulesVersion !== game.rulesVersion) {
    throw new BadInput(
      `it was recorded under version ${replay.rulesVersion} of the rules, and this Fivefold has version ` +
        `${game.rulesVersion}, so it cannot be played tick by tick`,
    );
  }
  const loaded = game.content.fromBundle(replay.content);
  if (loaded.hash !== replay.contentHash) throw new BadInput('its content was edited after it was recorded');

  const run = new Run(game, loaded, premiseOf(game, replay), replay.origin);
  try {
    playTape(run, replay.tape);
    if (hashData(resultOf(run)) !== hashData(replay.result)) {
      throw differsAt(run.progress.tick, 'its inputs do not give the result that it claims');
    }
    if (hashData(run.rooms) !== hashData(replay.rooms)) {
      throw new BadInput('its inputs do not give the room-by-room record that it claims');
    }
    return { modded: loaded.modded };
  } finally {
    run.dispose();
  }
}

export async function verifyReplay(
  bytes: Uint8Array,
  findGame: (id: string) => Promise<Game | undefined>,
): Promise<Verdict> {
  let replay: Replay | null = null;
  try {
    const file = readFile(replayFormat, bytes);
    replay = file.data;
    const game = await findGame(replay.game);
    if (!game) throw new BadInput(`it is of a game that this Fivefold does not have: "${replay.game}"`);
    await game.load?.();
    const { modded } = playAgain(game, replay);
    // Checked last, because playing an edited replay usually finds the very tick.
    if (!file.intact) throw new BadInput(EDITED);
    return { ok: true, replay, modded };
  } catch (error) {
    // A replay brings its own content and starting state, so any failure of the game may be the file's doing.
    const problem = error instanceof BadInput ? error.message : `the game failed on it (${messageOf(error)})`;
    return { ok: false, replay, problem };
  }
}

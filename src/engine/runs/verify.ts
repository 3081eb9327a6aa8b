import { BadInput } from '../core/bad-input.ts';
import type { Game, GameTypes } from '../core/game.ts';
import { EDITED, readFile } from './file.ts';
import { checkClaims, playTape, problemWithReplay, startOfReplay } from './playback.ts';
import { type Replay, replayFormat } from './replay.ts';

/** "Verified" means that these inputs give this result, not that a person played them. */
export type Verdict =
  | { ok: true; replay: Replay; modded: boolean }
  /** The replay is given whenever it could be read, since its record and its seed are still of use. */
  | { ok: false; replay: Replay | null; problem: string };

function playAgain<T extends GameTypes>(game: Game<T>, replay: Replay): { modded: boolean } {
  const run = startOfReplay(game, replay);
  try {
    playTape(run, replay.tape);
    checkClaims(run, replay);
    return { modded: run.loaded.modded };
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
    return { ok: false, replay, problem: problemWithReplay(error) };
  }
}

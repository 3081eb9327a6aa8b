// Runs in the main thread or in a worker: the same code either way, so results cannot depend on --jobs.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { BotName } from '../engine/core/bot.ts';
import { nthSeed } from '../engine/core/seed.ts';
import { replayBytes, replayFileName } from '../engine/runs/replay.ts';
import { type BotResult, simulate, simulateRecorded } from '../engine/runs/simulate.ts';
import { type GameId, loadGame } from './games.ts';

export interface Batch {
  gameId: GameId;
  bot: BotName;
  seed: string;
  /** The runs to play, as positions in the whole simulation. */
  indices: number[];
  recordFolder: string | undefined;
}

export default async function playBatch({
  gameId,
  bot,
  seed,
  indices,
  recordFolder,
}: Batch): Promise<BotResult[]> {
  const { game, autoplay } = await loadGame(gameId);
  const simulation = { game, autoplay, bot, loaded: game.content.load() };
  return indices.map((index) => {
    if (recordFolder === undefined) return simulate(simulation, nthSeed(seed, index));
    const { result, run } = simulateRecorded(simulation, nthSeed(seed, index));
    const name = replayFileName(gameId, nthSeed(seed, 0), `${bot} ${String(index + 1).padStart(4, '0')}`);
    writeFileSync(join(recordFolder, name), replayBytes(run));
    run.dispose();
    return result;
  });
}

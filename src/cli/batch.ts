// Runs in the main thread or in a worker: the same code either way, so results cannot depend on --jobs.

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
  recorded: boolean;
}

export interface PlayedBatch {
  results: BotResult[];
  replays: { name: string; bytes: Uint8Array }[];
}

export default async function playBatch({
  gameId,
  bot,
  seed,
  indices,
  recorded,
}: Batch): Promise<PlayedBatch> {
  const { game, autoplay } = await loadGame(gameId);
  const simulation = { game, autoplay, bot, loaded: game.content.load() };
  const replays: PlayedBatch['replays'] = [];
  const results = indices.map((index) => {
    if (!recorded) return simulate(simulation, nthSeed(seed, index));
    const { result, run } = simulateRecorded(simulation, nthSeed(seed, index));
    const name = replayFileName(gameId, nthSeed(seed, 0), `${bot} ${String(index + 1).padStart(4, '0')}`);
    replays.push({ name, bytes: replayBytes(run) });
    run.dispose();
    return result;
  });
  return { results, replays };
}

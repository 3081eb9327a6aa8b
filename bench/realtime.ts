import { type GameId, loadGame } from '../src/cli/games.ts';
import { TICKS_PER_SECOND } from '../src/engine/core/game.ts';
import { nthSeed } from '../src/engine/core/seed.ts';
import { simulate } from '../src/engine/runs/simulate.ts';

const SECONDS_PLAYED = 4 * 60 * 60;

/**
 * Whole expert runs with recording off, as a multiple of real time. It is by the process's time on every core, so
 * the compiler's and the collector's threads count, as they would on one.
 */
export async function measureRealTime(id: GameId): Promise<number> {
  const { game, autoplay } = await loadGame(id);
  const simulation = { game, autoplay, loaded: game.content.load(), bot: 'expert' as const };
  const before = process.cpuUsage();
  let seconds = 0;
  for (let index = 0; seconds < SECONDS_PLAYED; index++)
    seconds += simulate(simulation, nthSeed('fivefold', index)).ticks / TICKS_PER_SECOND;
  const { user, system } = process.cpuUsage(before);
  return seconds / ((user + system) / 1e6);
}

import { NO_ASSISTS } from '../../src/engine/core/assists.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { chartOf } from '../../src/games/crawler/rules/chart.ts';
import { generateRoom } from '../../src/games/crawler/rules/generate.ts';
import type { TestedGame } from '../games.ts';

const CATALOGUED_ROOMS = [1, 2, 3, 4, 5, 10, 25, 50];
const COMMANDS_BETWEEN_WHIMS = 7;
const DEATHS_UNDONE = 2;

export function describeCrawlerSeed({ loaded: { content } }: TestedGame, seed: string): string {
  const charts = CATALOGUED_ROOMS.map(
    (room) => `Room ${room}\n${chartOf(content, generateRoom(content, seed, room))}`,
  );
  return charts.join('\n\n');
}

/** What no bot does: flags, undo, changes of assists, undoing a death and at last accepting one. */
export function practiseCrawler({ game, autoplay, loaded }: TestedGame): Run {
  const run = new Run(game, loaded, {
    seed: 'practice',
    setup: { practice: true, blind: false, lastRoom: null },
  });
  const stream = openStream('practice', 'bot');

  for (let round = 0, deaths = 0; run.status.kind !== 'ended'; round++) {
    // A new bot each round, because an undo leaves the last one's plan behind.
    const bot = autoplay.createBot('novice', loaded.content, stream);
    for (let count = 0; count < COMMANDS_BETWEEN_WHIMS && run.status.kind === 'running'; count++) {
      run.apply(bot.decide(run.state));
    }
    if (run.status.kind === 'choosing') {
      run.apply({ type: deaths++ < DEATHS_UNDONE ? 'undo' : 'concede' });
    } else {
      run.apply({ type: 'undo' });
      run.apply({ type: 'flag', tile: round % 36 });
      run.apply({ type: 'assists', assists: { ...NO_ASSISTS, resistancePercent: (round % 3) * 25 } });
    }
  }
  return run;
}

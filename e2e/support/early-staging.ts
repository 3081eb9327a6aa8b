// A save of the game named by STAGED_GAME: its expert has had its first few inputs, and has no choice to make.
// In The Fold it has gone into a portal.

import { loadGame } from '../../src/cli/games.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { exportOf } from './staging.ts';

const { game, autoplay } = await loadGame(process.env.STAGED_GAME);
const loaded = game.content.load();
const run = new Run(game, loaded, { seed: 'early', setup: autoplay.setup });
const bot = autoplay.createBot('expert', loaded.content, openStream('early', 'bot'));
const isTurnBased = () => game.id === 'fold' && run.state.scene.way === 'board';
while (run.progress.tick < 2 || run.status.kind !== 'running' || isTurnBased())
  run.apply(bot.decide(run.state));

export const save = await exportOf(run);

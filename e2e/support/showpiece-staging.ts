// A save of the game named by STAGED_GAME, at the busiest moment of some rooms of an expert's run.

import { loadGame } from '../../src/cli/games.ts';
import { FOES } from '../../src/engine/arena/events.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { exportOf } from './staging.ts';

const ROOMS = {
  crawler: [8, 30],
  xenocore: [13, 22],
  getwithit: [1, 1],
  spelltanks: [15, 30],
  stillshot: [14, 14],
  fold: [4, 4],
};
const SEED = 'showpiece';
/** In inputs. A fight is shown as its busiest span of this length ends. */
const SPAN = 30;
/** In blows. One shows that there is still a fight. */
const ENEMY_SHOT = 3;

const { game, autoplay } = await loadGame(process.env.STAGED_GAME);
const loaded = game.content.load();
const newRun = () => new Run(game, loaded, { seed: SEED, setup: autoplay.setup });

const [first, last] = ROOMS[game.id];
const scout = newRun();
const bot = autoplay.createBot('expert', loaded.content, openStream(SEED, 'bot'));
const inputs = [];
const blows = [];
let best = { at: 0, count: -1 };
while (scout.progress.depth <= last && scout.status.kind !== 'ended') {
  inputs.push(bot.decide(scout.state));
  let count = 0;
  scout.apply(
    inputs.at(-1),
    ({ type, team }) => (count += type === 'fired' && team === FOES ? ENEMY_SHOT : Number(type === 'hurt')),
  );
  blows.push(count);
  count =
    game.id === 'crawler'
      ? scout.state.board.things.filter(Boolean).length
      : blows.slice(-SPAN).reduce((sum, each) => sum + each);
  if (scout.progress.depth >= first && count > best.count) best = { at: inputs.length, count };
}
if (best.at === 0) throw new Error(`the expert did not reach room ${first}`);

const run = newRun();
for (const input of inputs.slice(0, game.id === 'crawler' ? best.at : best.at - SPAN / 2)) run.apply(input);

export const save = await exportOf(run);

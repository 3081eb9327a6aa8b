// A save of the game named by STAGED_GAME, at the busiest moment of one room of an expert's run.

import { loadGame } from '../../src/cli/games.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { exportOf } from './staging.ts';

const ROOMS = { crawler: 9, xenocore: 13, getwithit: 1, spelltanks: 14, stillshot: 14, fold: 4 };
const SEED = 'showpiece';
/** In inputs. A fight is shown as its busiest span of this length ends. */
const SPAN = 30;

const { game, autoplay } = await loadGame(process.env.STAGED_GAME);
const loaded = game.content.load();
const newRun = () => new Run(game, loaded, { seed: SEED, setup: autoplay.setup });

const scout = newRun();
const bot = autoplay.createBot('expert', loaded.content, openStream(SEED, 'bot'));
const inputs = [];
const blows = [];
let best = { at: 0, count: -1 };
while (scout.progress.depth <= ROOMS[game.id] && scout.status.kind !== 'ended') {
  inputs.push(bot.decide(scout.state));
  let count = 0;
  scout.apply(inputs.at(-1), ({ type }) => (count += Number(type === 'hurt' || type === 'fired')));
  blows.push(game.id === 'crawler' ? 0 : count);
  count = blows.slice(-SPAN).reduce((sum, each) => sum + each);
  if (scout.progress.depth === ROOMS[game.id] && count > best.count) best = { at: inputs.length, count };
}
if (best.at === 0) throw new Error(`the expert did not reach room ${ROOMS[game.id]}`);

const run = newRun();
for (const input of inputs.slice(0, game.id === 'crawler' ? best.at : best.at - SPAN / 2)) run.apply(input);

export const save = await exportOf(run);

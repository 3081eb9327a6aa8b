import { BOT_NAMES } from '../../src/engine/core/bot.ts';
import type { Run } from '../../src/engine/runs/run.ts';
import { simulateRecorded } from '../../src/engine/runs/simulate.ts';
import type { TestedGame } from '../games.ts';
import { practiseCrawler } from './crawler.ts';
import { retreatInFold } from './fold.ts';
import { blunderGetWithIt, finishGetWithIt, flailGetWithIt } from './getwithit.ts';
import { outlastSpelltanks } from './spelltanks.ts';
import { raidStillshot } from './stillshot.ts';
import { endureXenocore } from './xenocore.ts';

type Recipes = Record<string, (tested: TestedGame) => Run>;

const BOT_RECIPES: Recipes = Object.fromEntries(
  BOT_NAMES.map((bot) => [bot, (tested) => simulateRecorded({ ...tested, bot }, `golden ${bot}`).run]),
);

/** For the parts of a game that its bots never reach. One with a bot's name takes that bot's place. */
const OWN_RECIPES: Record<string, Recipes> = {
  crawler: { practice: practiseCrawler },
  xenocore: { novice: endureXenocore },
  spelltanks: { expert: outlastSpelltanks },
  stillshot: { novice: raidStillshot },
  fold: { novice: retreatInFold },
  getwithit: { random: flailGetWithIt, novice: blunderGetWithIt, expert: finishGetWithIt },
};

/** How each of a game's golden replays is played, by name. */
export function recipesOf({ id }: TestedGame): Recipes {
  return { ...BOT_RECIPES, ...OWN_RECIPES[id] };
}

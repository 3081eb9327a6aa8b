import type { Autoplay } from '../../../engine/core/bot.ts';
import { type Crawler, encounterOf } from '../rules/run.ts';
import { playAsExpert } from './expert.ts';
import { playAsNovice } from './novice.ts';
import { followPlans } from './plan.ts';
import { playAtRandom } from './random.ts';

const STYLES = { random: playAtRandom, novice: playAsNovice, expert: playAsExpert };

export const autoplay: Autoplay<Crawler> = {
  setup: { practice: false, blind: false, lastRoom: 100 },
  stallTicks: 500,
  createBot: (name, content, stream) => {
    const next = followPlans((encounter) => STYLES[name](encounter, stream));
    return { decide: (state) => next(encounterOf(content, state)) };
  },
};

// Plays a run, and keeps the figures that balancing needs.

import { type Survey, surveyRun } from '../../../engine/balance/survey.ts';
import type { Autoplay, BotName } from '../../../engine/core/bot.ts';
import type { LoadedContent } from '../../../engine/core/content.ts';
import type { Content } from '../rules/content-types.ts';
import { xenocore } from '../rules/game.ts';
import type { Xenocore } from '../rules/state.ts';
import { autoplay, createExpert } from './autoplay.ts';

export interface XenocoreSurvey extends Survey {
  /** The ids of the upgrades offered and the enemies met. */
  seen: string[];
}

/** With a `favourite`, the id of an element, the bot is an expert who prefers it. */
export function survey(
  loaded: LoadedContent<Content>,
  bot: BotName,
  seed: string,
  favourite?: string,
): XenocoreSurvey {
  const favouring: Autoplay<Xenocore> = {
    ...autoplay,
    createBot: (_, content, stream) => createExpert(content, stream, favourite),
  };
  const simulation = { game: xenocore, loaded, bot, autoplay: favourite ? favouring : autoplay };
  const run = surveyRun(simulation, seed, {
    whereabouts: ({ room, encounter: { arena } }) => ({ room, arena }),
  });
  return { ...run.survey, seen: run.finalState.tally.seen };
}

// Plays a run, and keeps the figures that balancing needs.

import { type Survey, surveyRun } from '../../../engine/balance/survey.ts';
import type { BotName } from '../../../engine/core/bot.ts';
import type { LoadedContent } from '../../../engine/core/content.ts';
import type { Content } from '../rules/content-types.ts';
import { stillshot } from '../rules/game.ts';
import type { Setup, State } from '../rules/state.ts';
import { autoplay } from './autoplay.ts';

export interface StillshotSurvey extends Survey {
  level: number;
  /** The ids of the abilities offered and the enemies met. */
  seen: string[];
}

export function playSurveyed(
  loaded: LoadedContent<Content>,
  bot: BotName,
  seed: string,
  setup: Setup,
): { survey: StillshotSurvey; finalState: State } {
  const simulation = { game: stillshot, loaded, bot, autoplay: { ...autoplay, setup } };
  const { survey, finalState } = surveyRun(simulation, seed, {
    whereabouts: ({ room, encounter: { arena } }) => ({ room, arena }),
  });
  return { survey: { ...survey, level: finalState.level, seen: finalState.tally.seen }, finalState };
}

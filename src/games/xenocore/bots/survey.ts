// Plays a run, and keeps the figures that balancing needs.

import type { Tally } from '../../../engine/arena/tally.ts';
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
  /** The ids of the upgrades taken, and the room of each. */
  taken: { id: string; room: number }[];
  damageDealt: Tally['damageDealt'];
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
  const taken: XenocoreSurvey['taken'] = [];
  const simulation = { game: xenocore, loaded, bot, autoplay: favourite ? favouring : autoplay };
  const run = surveyRun(simulation, seed, {
    whereabouts: ({ room, encounter: { arena } }) => ({ room, arena }),
    note({ room }, event) {
      if (event.type === 'taken') taken.push({ id: event.upgrade, room });
    },
  });
  const { seen, damageDealt } = run.finalState.tally;
  return { ...run.survey, taken, seen, damageDealt };
}

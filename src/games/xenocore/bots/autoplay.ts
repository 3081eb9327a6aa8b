import { flail } from '../../../engine/bots/flailing.ts';
import { bossShareLeftIn } from '../../../engine/bots/targets.ts';
import type { Autoplay, Bot, BotName } from '../../../engine/core/bot.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import type { Stream } from '../../../engine/core/random.ts';
import type { Content } from '../rules/content-types.ts';
import { ACTIONS } from '../rules/pad.ts';
import type { Xenocore } from '../rules/state.ts';
import { chooseCarelessly, chooseWithCare } from './choices.ts';
import { fightingMind } from './fighter.ts';
import { playRun } from './player.ts';
import { EXPERT, NOVICE } from './skill.ts';

const STALL_SECONDS = 5 * 60;

/** `favourite` is the id of an element whose doors and cards it prefers. */
export function createExpert(content: Content, stream: Stream, favourite?: string): Bot<Xenocore> {
  return playRun(content, fightingMind(content, EXPERT, stream), chooseWithCare(content, favourite));
}

const BOTS: Record<BotName, (content: Content, stream: Stream) => Bot<Xenocore>> = {
  random: (content, stream) =>
    playRun(content, () => flail(stream, ACTIONS.length), chooseCarelessly(stream)),
  novice: (content, stream) =>
    playRun(content, fightingMind(content, NOVICE, stream), chooseCarelessly(stream)),
  expert: createExpert,
};

export const autoplay: Autoplay<Xenocore> = {
  setup: { hardships: [] },
  stallTicks: ticksIn(STALL_SECONDS),
  bossShareLeft: ({ encounter }) => bossShareLeftIn(encounter.arena),
  createBot: (name, content, stream) => BOTS[name](content, stream),
};

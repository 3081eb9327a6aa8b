import { flail } from '../../../engine/bots/flailing.ts';
import { EXPERT, NOVICE } from '../../../engine/bots/skill.ts';
import { bossShareLeftIn } from '../../../engine/bots/targets.ts';
import type { Autoplay, Bot, BotName } from '../../../engine/core/bot.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import type { Stream } from '../../../engine/core/random.ts';
import type { Content } from '../rules/content-types.ts';
import { PLAIN_SETUP, type Stillshot } from '../rules/state.ts';
import { chooseCarelessly, chooseWithCare } from './choices.ts';
import { fightingMind } from './fighter.ts';
import { playRun } from './player.ts';

const STALL_SECONDS = 5 * 60;

const BOTS: Record<BotName, (content: Content, stream: Stream) => Bot<Stillshot>> = {
  random: (content, stream) => playRun(content, () => flail(stream, 0), chooseCarelessly(stream)),
  novice: (content, stream) =>
    playRun(content, fightingMind(content, NOVICE, stream), chooseCarelessly(stream)),
  expert: (content, stream) =>
    playRun(content, fightingMind(content, EXPERT, stream), chooseWithCare(content)),
};

export const autoplay: Autoplay<Stillshot> = {
  setup: PLAIN_SETUP,
  stallTicks: ticksIn(STALL_SECONDS),
  bossShareLeft: ({ encounter }) => bossShareLeftIn(encounter.arena),
  createBot: (name, content, stream) => BOTS[name](content, stream),
};

import { QUICKEST_DECISION_TICKS } from '../../../engine/bots/skill.ts';
import type { Autoplay, BotName } from '../../../engine/core/bot.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { rollIn, rollInt, rollPercent, type Stream } from '../../../engine/core/random.ts';
import type { Content } from '../rules/content-types.ts';
import type { GetWithIt } from '../rules/state.ts';
import type { Act } from './climber.ts';
import { KNACKS, padsOf, rollError } from './hands.ts';
import { climbingMind, type Mind, playRun } from './player.ts';

const STALL_SECONDS = 5 * 60;
/** The deaths in one level after which each gives up. */
const LIVES = { random: 1, novice: 10, expert: 30 };
const FLAIL = { metres: 3, ticks: { min: QUICKEST_DECISION_TICKS, max: ticksIn(0.5) } };

function* flail(stream: Stream): Act {
  while (true) {
    yield {
      move: rollInt(stream, -1, 1),
      jump: rollPercent(stream, 50),
      aim: { x: rollError(stream, FLAIL.metres), y: rollError(stream, FLAIL.metres) },
      ticks: rollIn(stream, FLAIL.ticks),
    };
  }
}

export const MINDS: Record<BotName, (content: Content, stream: Stream) => Mind> = {
  random: (_, stream) => () => padsOf(flail(stream), KNACKS.expert, stream),
  novice: (content, stream) => climbingMind(content, KNACKS.novice, stream),
  expert: (content, stream) => climbingMind(content, KNACKS.expert, stream),
};

export const autoplay: Autoplay<GetWithIt> = {
  setup: { oneLife: false },
  stallTicks: ticksIn(STALL_SECONDS),
  createBot: (name, content, stream) => playRun(MINDS[name](content, stream), LIVES[name]),
};

import { flail } from '../../../engine/bots/flailing.ts';
import { EXPERT, NOVICE } from '../../../engine/bots/skill.ts';
import { bossShareLeftIn } from '../../../engine/bots/targets.ts';
import type { Autoplay, BotName } from '../../../engine/core/bot.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import type { Stream } from '../../../engine/core/random.ts';
import type { Content } from '../rules/content-types.ts';
import type { Spelltanks } from '../rules/state.ts';
import { fightingMind } from './fighter.ts';
import { blindGunsmith, carefulGunsmith, carelessGunsmith } from './gunsmiths.ts';
import { type Character, playRun } from './player.ts';

const STALL_SECONDS = 5 * 60;
const BUTTON_COUNT = 2;
const AT_ANY_SCRATCH = 100;

const CHARACTERS: Record<BotName, (content: Content, stream: Stream) => Character> = {
  random: (_, stream) => ({
    fight: () => flail(stream, BUTTON_COUNT),
    gunsmith: blindGunsmith(stream),
    thirstPercent: AT_ANY_SCRATCH,
  }),
  novice: (content, stream) => ({
    fight: fightingMind(content, NOVICE, stream),
    gunsmith: carelessGunsmith(content, stream),
    thirstPercent: AT_ANY_SCRATCH,
  }),
  expert: (content, stream) => ({
    fight: fightingMind(content, EXPERT, stream),
    gunsmith: carefulGunsmith(content),
    thirstPercent: 45,
  }),
};

export const autoplay: Autoplay<Spelltanks> = {
  setup: {},
  stallTicks: ticksIn(STALL_SECONDS),
  bossShareLeft: ({ arena }) => bossShareLeftIn(arena),
  createBot: (name, content, stream) => playRun(content, CHARACTERS[name](content, stream)),
};

// A whole run: the climbing, and the answers to dialogue, death and the end of a level.

import type { Bot } from '../../../engine/core/bot.ts';
import type { Pad } from '../../../engine/core/game.ts';
import type { Stream } from '../../../engine/core/random.ts';
import type { Climb } from '../rules/climb-state.ts';
import type { Content } from '../rules/content-types.ts';
import { commandsOf } from '../rules/run.ts';
import type { GetWithIt } from '../rules/state.ts';
import { type Knack, padsOf } from './hands.ts';
import { followRoute } from './wayfinding.ts';

/** The pads of one climb, a tick at a time. */
export type Mind = (climb: Climb) => Iterator<Pad, void>;

/** Only one who `collects` takes the detours for coins. */
export function climbingMind(
  content: Content,
  knack: Knack,
  stream: Stream,
  { collects = false } = {},
): Mind {
  return (climb) => {
    const route = climb.level.route.filter(({ forCoins }) => collects || !forCoins);
    return padsOf(followRoute({ content, climb, knack, stream }, route), knack, stream);
  };
}

/** It quits on dying in one level for the `lives`th time. */
export function playRun(mind: Mind, lives: number): Bot<GetWithIt> {
  let attempt: { climb: Climb; pads: Iterator<Pad, void> } | undefined;
  let level = { depth: 0, deathsBefore: 0 };
  return {
    decide(state) {
      const { stage, climb, depth, deaths } = state;
      if (depth !== level.depth) level = { depth, deathsBefore: deaths };
      if (stage.kind === 'dead' && deaths - level.deathsBefore >= lives) return { type: 'quit' };
      if (stage.kind !== 'climb') return { type: commandsOf(state)[0] ?? 'retry' };
      if (attempt?.climb !== climb) attempt = { climb, pads: mind(climb) };
      return attempt.pads.next().value ?? [];
    },
  };
}

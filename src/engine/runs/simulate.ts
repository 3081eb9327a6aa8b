import type { Autoplay, BotName } from '../core/bot.ts';
import type { LoadedContent } from '../core/content.ts';
import type { Game, GameTypes, Input, Outcome } from '../core/game.ts';
import { openStream } from '../core/random.ts';
import { hashState, ignoreEvent, Run } from './run.ts';

/** A bot that sends this many inputs without a tick passing is going round in circles. */
const MAX_INPUTS_IN_A_TICK = 1000;

/** Taking this share of a boss's health is progress. */
const DENT_IN_A_BOSS = 0.1;

export interface Simulation<T extends GameTypes> {
  game: Game<T>;
  autoplay: Autoplay<T>;
  loaded: LoadedContent<T['content']>;
  bot: BotName;
}

export interface BotResult {
  seed: string;
  outcome: Outcome | 'stalled';
  depth: number;
  score: number;
  ticks: number;
  hash: string;
}

/** Is shown a run's state as it starts, and returns what hears its events. */
export type Watch<T extends GameTypes> = (state: T['state']) => (event: T['event']) => void;

const unwatched = () => ignoreEvent;

function playOut<T extends GameTypes>(
  { game, autoplay, loaded, bot }: Simulation<T>,
  seed: string,
  state: T['state'],
  apply: (input: Input<T>) => void,
): BotResult {
  const player = autoplay.createBot(bot, loaded.content, openStream(seed, 'bot'));
  let now = game.progress(state);
  let lastGainTick = now.tick;
  let bossShareThen = 1;
  let inputsThisTick = 0;
  let status = game.status(loaded.content, state);

  const stalled = () =>
    now.tick - lastGainTick >= autoplay.stallTicks || inputsThisTick >= MAX_INPUTS_IN_A_TICK;
  while (status.kind !== 'ended' && !stalled()) {
    const before = now;
    apply(player.decide(state));
    now = game.progress(state);
    status = game.status(loaded.content, state);
    const bossShare = autoplay.bossShareLeft?.(state) ?? 1;
    if (now.depth > before.depth || now.score > before.score || bossShare <= bossShareThen - DENT_IN_A_BOSS) {
      lastGainTick = now.tick;
      bossShareThen = bossShare;
    }
    inputsThisTick = now.tick === before.tick ? inputsThisTick + 1 : 0;
  }
  const outcome = status.kind === 'ended' ? status.outcome : 'stalled';
  return { seed, outcome, depth: now.depth, score: now.score, ticks: now.tick, hash: hashState(game, state) };
}

/** Plays one run with recording off. */
export function simulate<T extends GameTypes>(
  simulation: Simulation<T>,
  seed: string,
  watch: Watch<T> = unwatched,
): BotResult {
  const { game, autoplay, loaded } = simulation;
  const state = game.start(loaded.content, { seed, setup: autoplay.setup });
  const emit = watch(state);
  const result = playOut(simulation, seed, state, (input) => game.step(loaded.content, state, input, emit));
  game.dispose?.(state);
  return result;
}

/** Plays the same run as `simulate`, and keeps it. The caller disposes of it. */
export function simulateRecorded<T extends GameTypes>(
  simulation: Simulation<T>,
  seed: string,
  watch: Watch<T> = unwatched,
): { result: BotResult; run: Run<T> } {
  const run = new Run(simulation.game, simulation.loaded, { seed, setup: simulation.autoplay.setup });
  const emit = watch(run.state);
  return { result: playOut(simulation, seed, run.state, (input) => run.apply(input, emit)), run };
}

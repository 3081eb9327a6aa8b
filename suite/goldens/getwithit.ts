import { livingEnemies } from '../../src/engine/arena/bodies.ts';
import { NO_ASSISTS } from '../../src/engine/core/assists.ts';
import { ticksIn } from '../../src/engine/core/game.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { Run } from '../../src/engine/runs/run.ts';
import { simulateRecorded } from '../../src/engine/runs/simulate.ts';
import { circleOf } from '../../src/games/getwithit/rules/foes.ts';
import type { Level } from '../../src/games/getwithit/rules/level.ts';
import type { TestedGame } from '../games.ts';
import { start, step } from '../playing.ts';

const WATCHED_SECONDS = 3;
const FLAILING_SECONDS = 20;
const RESISTANCE_PERCENT = 25;

function describeLevel(tested: TestedGame, seed: string, { id, name }: Level): string {
  const state = start(tested, seed, { level: id, oneLife: false });
  while (state.tick < ticksIn(WATCHED_SECONDS)) {
    step(tested, state, state.stage.kind === 'talk' ? { type: 'skipDialogue' } : []);
  }
  const demons = livingEnemies(state.climb.arena).filter(({ type }) => type.id === 'getwithit:demon');
  const places = demons.map((demon) => circleOf(state.climb, demon));
  tested.game.dispose?.(state);
  return `  ${name}: ${places.map(({ x, y }) => `(${x.toFixed(1)}, ${y.toFixed(1)})`).join(' ')}`;
}

/** The seed decides only where demons fly. */
export function describeGetWithItSeed(tested: TestedGame, seed: string): string {
  const levels = tested.loaded.content.levels.all.map((level) => describeLevel(tested, seed, level));
  return [`Demons after ${WATCHED_SECONDS} s, in metres`, ...levels].join('\n');
}

/** Its two last levels have everything in them. The runs that ship with the levels cover the rest. */
export function finishGetWithIt(tested: TestedGame): Run {
  const autoplay = { ...tested.autoplay, setup: { level: 'getwithit:foundry', oneLife: true } };
  return simulateRecorded({ ...tested, autoplay, bot: 'expert' }, 'golden expert').run;
}

/** Left alone, it would flail about in the first hall for five minutes. */
export function flailGetWithIt(tested: TestedGame): Run {
  const autoplay = { ...tested.autoplay, stallTicks: ticksIn(FLAILING_SECONDS) };
  return simulateRecorded({ ...tested, autoplay, bot: 'random' }, 'golden random').run;
}

function playUntil(run: Run, bot, isDone: (state) => boolean): void {
  while (run.status.kind !== 'ended' && !isDone(run.state)) run.apply(bot.decide(run.state));
}

/** What no simulation has: a chosen level, an assist, a retry, and a death in spikes with a way back from it. */
export function blunderGetWithIt({ game, autoplay, loaded }: TestedGame): Run {
  const run = new Run(game, loaded, {
    seed: 'blunders',
    setup: { level: 'getwithit:ossuary', oneLife: false },
  });
  const novice = autoplay.createBot('novice', loaded.content, openStream('blunders', 'bot'));
  const marcher = { decide: () => [100] };
  run.apply({ type: 'assists', assists: { ...NO_ASSISTS, resistancePercent: RESISTANCE_PERCENT } });
  playUntil(run, novice, ({ tick }) => tick >= ticksIn(5));
  run.apply({ type: 'retry' });
  playUntil(run, novice, ({ climb }) => climb.checkpoint !== null);
  playUntil(run, marcher, ({ stage, tick }) => stage.kind !== 'climb' || tick >= ticksIn(90));
  const { tick: diedAt } = run.state;
  playUntil(run, novice, ({ tick }) => tick >= diedAt + ticksIn(5));
  return run;
}

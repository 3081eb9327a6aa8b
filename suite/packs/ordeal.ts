// Plays a pack that may be absurd, and throws if the game cannot bear it.

import { deepStrictEqual, strictEqual } from 'node:assert';
import { BadInput } from '../../src/engine/core/bad-input.ts';
import { BOT_NAMES } from '../../src/engine/core/bot.ts';
import { pickOne, rollInt, type Stream } from '../../src/engine/core/random.ts';
import type { TestedGame } from '../games.ts';
import { reloaded, start, step } from '../playing.ts';

const SAVES_IN_A_RUN = 3;

/** What to change in a first checkpoint to be deep in a run. `some` draws ids of a kind, the pack's own first. */
const HEAD_STARTS = {
  crawler: (stream, some) => ({
    room: rollInt(stream, 1, 60),
    passives: some('passives', 3).map((id) => ({ id, paid: 1 })),
  }),
  xenocore: (stream, some) => ({
    room: rollInt(stream, 1, 20),
    build: some('upgrades', 8).map((type) => ({ type, rank: 0 })),
  }),
  spelltanks(_stream, some, { rooms }) {
    const row = [...some('projectiles', 1), ...some('spells', 4)];
    const fight = rooms.findIndex(({ kind }) => kind === 'fight');
    return { row, parts: row, fittings: some('fittings', 2), at: Math.max(0, fight) };
  },
  fold: (stream, some) => ({
    floor: rollInt(stream, 1, 5),
    cards: ['spelltanks:bolt', ...some('relics', 8)].map((id) => ({ id, rank: 0 })),
    trial: pickOne(stream, [null, { kind: 'boss', phase: 0 }]),
  }),
  stillshot: (stream, some) => ({
    cleared: rollInt(stream, 0, 19),
    level: 9,
    build: some('abilities', 8).map((type) => ({ type, rank: 0 })),
  }),
};

/** The game with this pack in it, unless the pack is refused. */
export function withPack(tested: TestedGame, text: string): TestedGame | undefined {
  const source = { name: 'extreme.json', text };
  try {
    // Looking for warnings is work that a pack can swell too.
    tested.game.content.inspect(source);
    return { ...tested, loaded: tested.game.content.load([source]) };
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

function checkSave(tested: TestedGame, state: unknown): void {
  const { game } = tested;
  const projection = game.project(state);
  const saved = game.save(state);
  const copy = reloaded(tested, state);
  deepStrictEqual(JSON.parse(JSON.stringify(saved)), saved, 'a save holds no NaN, infinity or -0');
  strictEqual(JSON.stringify(game.project(copy)), JSON.stringify(projection), 'a save restores the run');
  strictEqual(Object.values(game.progress(state)).every(Number.isFinite), true, 'progress is finite');
  game.dispose?.(copy);
}

/** A few hundred inputs from a run's start would never meet most of what a pack changes. */
function startDeep(tested: TestedGame, stream: Stream, text: string) {
  const { id, game, autoplay, loaded } = tested;
  const seed = String(rollInt(stream, 1, 1000));
  const pack = JSON.parse(text);
  const some = (kind: string, most: number) => {
    const draws = Array.from(
      { length: most },
      (_, at) => (at < most / 2 && pack[kind]) || loaded.bundle[kind],
    );
    return [...new Set(draws.map((entries) => pickOne(stream, entries).id))];
  };
  if (id === 'getwithit') return start(tested, seed, { ...autoplay.setup, level: some('levels', 1)[0] });
  const first = game.checkpoint(start(tested, seed));
  const checkpoint = { ...first, ...HEAD_STARTS[id](stream, some, first) };
  return game.resume(loaded.content, { seed, setup: autoplay.setup }, checkpoint, Number.POSITIVE_INFINITY)
    .state;
}

/** One of the bots plays until the run ends, or for so many inputs. */
export function endure(tested: TestedGame, stream: Stream, text: string, inputs: number): void {
  const { game, autoplay, loaded } = tested;
  const state = startDeep(tested, stream, text);
  const bot = autoplay.createBot(pickOne(stream, BOT_NAMES), loaded.content, stream);
  for (let input = 1; input <= inputs && game.status(loaded.content, state).kind !== 'ended'; input++) {
    // A refused input takes no time, so a simulation would wait on such a bot for ever.
    strictEqual(step(tested, state, bot.decide(state)), 'ok', 'the bot has a way on');
    if (input < inputs && input % Math.ceil(inputs / SAVES_IN_A_RUN) === 0) checkSave(tested, state);
  }
  checkSave(tested, state);
  game.dispose?.(state);
}

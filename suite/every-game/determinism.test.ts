import { describe, expect, test } from 'vitest';
import { BOT_NAMES } from '../../src/engine/core/bot.ts';
import { openStream, rollPercent } from '../../src/engine/core/random.ts';
import { nthSeed } from '../../src/engine/core/seed.ts';
import { hashState } from '../../src/engine/runs/run.ts';
import { sampleOrFull } from '../../src/engine/testing/counts.ts';
import { TESTED_GAMES } from '../games.ts';
import { botRun, reloaded, start, step } from '../playing.ts';

const SEEDS = Array.from({ length: sampleOrFull(3, 100) }, (_, index) => nthSeed('twin', index));
const RELOAD_PERCENT = 10;

describe.each(TESTED_GAMES)('$id', (tested) => {
  const { game } = tested;

  test.each(BOT_NAMES)("a twin of the %s bot's run, reloaded at random ticks, keeps in step", (bot) => {
    for (const { seed, inputs, hash } of SEEDS.map((seed) => botRun(tested, bot, seed))) {
      const reloads = openStream(seed, 'reloads');
      // Content of its own, so that whatever is cached against the content starts cold too.
      const elsewhere = { ...tested, loaded: game.content.fromBundle(structuredClone(tested.loaded.bundle)) };
      const original = start(tested, seed);
      let twin = start(elsewhere, seed);

      inputs.forEach((input, index) => {
        step(tested, original, input);
        step(elsewhere, twin, input);
        if (!rollPercent(reloads, RELOAD_PERCENT)) return;
        const left = twin;
        twin = reloaded(elsewhere, left);
        game.dispose?.(left);
        expect(game.project(twin), `seed "${seed}", input ${index}`).toEqual(game.project(original));
      });
      expect(hashState(game, twin), `seed "${seed}"`).toBe(hash);
    }
  });

  test('runs interleaved in one process end as they do alone', () => {
    const alone = BOT_NAMES.flatMap((bot) => SEEDS.map((seed) => botRun(tested, bot, seed)));
    const together = alone.map(({ seed, inputs }) => ({ inputs, state: start(tested, seed) }));
    const longest = Math.max(...alone.map(({ inputs }) => inputs.length));
    for (let index = 0; index < longest; index++) {
      for (const { inputs, state } of together) {
        if (index < inputs.length) step(tested, state, inputs[index]);
      }
    }
    expect(together.map(({ state }) => hashState(game, state))).toEqual(alone.map(({ hash }) => hash));
  });

  test('play does not reach back into a save, a checkpoint or the content', () => {
    const { seed, inputs } = botRun(tested, 'novice', 'copies');
    const state = start(tested, seed);
    const taken = inputs.map((input) => {
      const copies = [game.save(state), game.checkpoint(state)];
      const asTaken = JSON.stringify(copies);
      step(tested, state, input);
      return { copies, asTaken };
    });
    expect(taken.findIndex(({ copies, asTaken }) => JSON.stringify(copies) !== asTaken)).toBe(-1);
    expect(tested.loaded.content).toEqual(game.content.load().content);
  });
});

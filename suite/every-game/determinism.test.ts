import { describe, expect, test } from 'vitest';
import { isPad } from '../../src/engine/core/game.ts';
import { openStream, rollPercent } from '../../src/engine/core/random.ts';
import { nthSeed } from '../../src/engine/core/seed.ts';
import { hashState } from '../../src/engine/runs/run.ts';
import { effortFor } from '../effort.ts';
import { TESTED_GAMES } from '../games.ts';
import { botRun, reloaded, start, step } from '../playing.ts';

const RELOAD_PERCENT = 10;

describe.each(TESTED_GAMES)('$id', (tested) => {
  const { game } = tested;
  const effort = effortFor(tested);
  const seeds = Array.from({ length: effort.seeds }, (_, index) => nthSeed('twin', index));
  const played = new Map();

  function runsOf(bot) {
    if (!played.has(bot))
      played.set(
        bot,
        seeds.map((seed) => botRun(tested, bot, seed, effort.lastDepth)),
      );
    return played.get(bot);
  }

  /** Picks a share of a run's inputs to pause at. Commands are rare among pads, so there it picks them all. */
  function pausesIn(inputs, percent: number, stream): boolean[] {
    const chance = Math.min(percent, (100 * effort.copiesInARun) / inputs.length);
    const isRealTime = inputs.some(isPad);
    const isCommand = (index: number) => index < inputs.length && !isPad(inputs[index]);
    return inputs.map(
      (_, index) => rollPercent(stream, chance) || (isRealTime && (isCommand(index) || isCommand(index + 1))),
    );
  }

  test.each(effort.bots)("a twin of the %s bot's run, reloaded at random ticks, keeps in step", (bot) => {
    for (const { seed, inputs, hash } of runsOf(bot)) {
      const reloads = pausesIn(inputs, RELOAD_PERCENT, openStream(seed, 'reloads'));
      // Content of its own, so that whatever is cached against the content starts cold too.
      const elsewhere = { ...tested, loaded: game.content.fromBundle(structuredClone(tested.loaded.bundle)) };
      const original = start(tested, seed);
      let twin = start(elsewhere, seed);

      inputs.forEach((input, index) => {
        step(tested, original, input);
        step(elsewhere, twin, input);
        if (!reloads[index]) return;
        const left = twin;
        twin = reloaded(elsewhere, left);
        game.dispose?.(left);
        expect(game.project(twin), `seed "${seed}", input ${index}`).toEqual(game.project(original));
      });
      expect(hashState(game, twin), `seed "${seed}"`).toBe(hash);
    }
  });

  test('runs interleaved in one process end as they do alone', () => {
    const alone = effort.bots.flatMap(runsOf);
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
    const { seed, inputs } = runsOf('expert')[0];
    const pauses = pausesIn(inputs, 100, openStream(seed, 'copies'));
    const state = start(tested, seed);
    const taken = inputs.map((input, index) => {
      const copies = pauses[index] ? [game.save(state), game.checkpoint(state)] : [];
      const asTaken = JSON.stringify(copies);
      step(tested, state, input);
      return { copies, asTaken };
    });
    expect(taken.findIndex(({ copies, asTaken }) => JSON.stringify(copies) !== asTaken)).toBe(-1);
    expect(tested.loaded.content).toEqual(game.content.load().content);
  });
});

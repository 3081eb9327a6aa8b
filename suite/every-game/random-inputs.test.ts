import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assistChangeSchema } from '../../src/engine/core/assists.ts';
import { openStream, pickOne } from '../../src/engine/core/random.ts';
import { sampleOrFull } from '../../src/engine/testing/counts.ts';
import { anyPad, anythingOf } from '../arbitraries.ts';
import { TESTED_GAMES } from '../games.ts';
import { reloaded, start, step } from '../playing.ts';

/** Nonsense alone would never leave the first room, so it alternates with spells of a bot's play. */
function anySession({ game }) {
  const stray = fc.oneof(
    { arbitrary: anythingOf(game.commandSchema), weight: 6 },
    anyPad,
    anythingOf(assistChangeSchema),
  );
  const spell = fc.record({
    bot: fc.constantFrom('random', 'expert'),
    botInputs: fc.nat(30),
    strays: fc.array(stray, { maxLength: 8 }),
  });
  return fc.record({
    seed: fc.string(),
    setup: anythingOf(game.setupSchema),
    spells: fc.array(spell, { maxLength: 20, size: 'max' }),
  });
}

function letBotPlay(tested, state, { bot, botInputs }, stream) {
  const { game, autoplay, loaded } = tested;
  const player = autoplay.createBot(bot, loaded.content, stream);
  for (let count = 0; count < botInputs; count++) {
    const status = game.status(loaded.content, state);
    if (status.kind === 'ended') return;
    step(tested, state, status.kind === 'choosing' ? pickOne(stream, status.options) : player.decide(state));
  }
}

function playStray(tested, state, input) {
  const { game, loaded } = tested;
  const before = JSON.stringify(game.save(state));
  const wasOver = game.status(loaded.content, state).kind === 'ended';
  const events = [];
  if (game.step(loaded.content, state, input, (event) => events.push(event)) === 'ok') {
    expect(wasOver, 'an ended run takes no input').toBe(false);
  } else {
    expect(JSON.stringify(game.save(state)), 'a refused input changes nothing').toBe(before);
    expect(events, 'a refused input is silent').toEqual([]);
  }
}

function expectToSurviveJson({ game }, state) {
  const saved = game.save(state);
  expect(JSON.parse(JSON.stringify(saved)), 'a save holds no NaN, infinity or -0').toEqual(saved);
}

function expectAWayOn(tested, state, stream) {
  const { game, autoplay, loaded } = tested;
  const status = game.status(loaded.content, state);
  if (status.kind === 'ended') return;
  const ways =
    status.kind === 'choosing'
      ? status.options
      : [autoplay.createBot('random', loaded.content, stream).decide(state)];
  expect(ways, 'a choice has options').not.toEqual([]);
  for (const way of ways) {
    const copy = reloaded(tested, state);
    expect(step(tested, copy, way), `${JSON.stringify(way)} is a way on`).toBe('ok');
    game.dispose?.(copy);
  }
}

test.each(TESTED_GAMES)('$id: random inputs never break the rules or strand the player', (tested) => {
  const holdsUp = fc.property(anySession(tested), ({ seed, setup, spells }) => {
    const state = start(tested, seed, setup);
    const stream = openStream(seed, 'session');
    for (const spell of spells) {
      letBotPlay(tested, state, spell, stream);
      for (const input of spell.strays) playStray(tested, state, input);
      expectToSurviveJson(tested, state);
      expectAWayOn(tested, state, stream);
    }
    tested.game.dispose?.(state);
  });
  fc.assert(holdsUp, { seed: 5, numRuns: sampleOrFull(100, 3000) });
});

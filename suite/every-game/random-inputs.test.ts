import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assistChangeSchema } from '../../src/engine/core/assists.ts';
import { openStream, pickOne } from '../../src/engine/core/random.ts';
import { anyPad, anythingOf } from '../arbitraries.ts';
import { effortFor } from '../effort.ts';
import { TESTED_GAMES } from '../games.ts';
import { reloaded, start, step } from '../playing.ts';

const SHORT_SPELL = { bot: fc.constantFrom('random', 'expert'), botInputs: fc.nat(30) };

/** Nonsense alone would never leave the first room, so it alternates with spells of a bot's play. */
function anySession({ game, loaded }, botPlay, spellCount) {
  const stray = fc.oneof(
    { arbitrary: anythingOf(game.commandSchema), weight: 6 },
    anyPad,
    anythingOf(assistChangeSchema),
  );
  const spell = fc.record({ ...botPlay, strays: fc.array(stray, { maxLength: 8 }) });
  return fc.record({
    seed: fc.string(),
    setup: anythingOf(game.setupSchema, loaded.bundle),
    spells: fc.array(spell, { ...spellCount, size: 'max' }),
  });
}

function letBotPlay(tested, state, { bot, botInputs, endsAtChoice }, stream) {
  const { game, autoplay, loaded } = tested;
  const player = autoplay.createBot(bot, loaded.content, stream);
  for (let count = 0; count < botInputs; count++) {
    const status = game.status(loaded.content, state);
    if (status.kind === 'ended' || (endsAtChoice && count > 0 && status.kind === 'choosing')) return;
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

/** Returns the depth that it reached. */
function playSession(tested, { seed, setup, spells }): number {
  const state = start(tested, seed, setup);
  const stream = openStream(seed, 'session');
  for (const spell of spells) {
    letBotPlay(tested, state, spell, stream);
    for (const input of spell.strays) playStray(tested, state, input);
    expectToSurviveJson(tested, state);
    expectAWayOn(tested, state, stream);
  }
  const { depth } = tested.game.progress(state);
  tested.game.dispose?.(state);
  return depth;
}

test.each(TESTED_GAMES)('$id: random inputs never break the rules or strand the player', (tested) => {
  const holdsUp = fc.property(anySession(tested, SHORT_SPELL, { maxLength: 20 }), (session) => {
    playSession(tested, session);
  });
  fc.assert(holdsUp, { seed: 5, numRuns: effortFor(tested).sessions });
});

const LONG_GAMES = TESTED_GAMES.filter((tested) => effortFor(tested).longSessions);

test.for(LONG_GAMES)('$id: nor do they at its choices, or deep in a run', (tested) => {
  const { count, inputsInASpell, reachDepth } = effortFor(tested).longSessions;
  const longSpell = {
    bot: fc.constant('expert'),
    botInputs: fc.noBias(fc.nat(inputsInASpell)),
    endsAtChoice: fc.constant(true),
  };
  const depths: number[] = [];
  const holdsUp = fc.property(anySession(tested, longSpell, { minLength: 25, maxLength: 30 }), (session) => {
    depths.push(playSession(tested, session));
  });
  fc.assert(holdsUp, { seed: 5, numRuns: count });
  expect(Math.max(...depths), 'the deepest session').toBeGreaterThanOrEqual(reachDepth);
});

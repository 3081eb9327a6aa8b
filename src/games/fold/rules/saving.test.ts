import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { openStream } from '../../../engine/core/random.ts';
import { autoplay } from '../bots/autoplay.ts';
import { atBoss, content, inPortal, Outing } from '../testing/outing.ts';
import { fold } from './game.ts';
import { PORTAL_WAYS } from './tuning.ts';

const MIXED = {
  cards: ['spelltanks:home', 'xenocore:grave-throw', 'stillshot:owl', 'fold:echo-bell'],
  passives: ['crawler:dodge'],
  health: 41,
  gold: 9,
};
const stored = (saved) => JSON.parse(JSON.stringify(saved));
const resumed = (checkpoint, health = Number.POSITIVE_INFINITY) =>
  fold.resume(content, { seed: 'outing', setup: {} }, stored(checkpoint), health);

const SCENES = [
  ...PORTAL_WAYS.map((way) => [`a ${way}`, () => inPortal(way, MIXED)]),
  ...[0, 1, 2, 3, 4].map((phase) => [
    `the last boss's phase ${phase}`,
    () => atBoss(phase, { ...MIXED, floor: 5 }),
  ]),
];

describe.each(SCENES)('in %s', (_, begin) => {
  test('a restored run goes on exactly as the first does', () => {
    const run = begin();
    const bot = autoplay.createBot('expert', content, openStream('saving', 'bot'));
    const steps = run.state.scene.way === 'board' ? 3 : 240;
    for (let step = 0; step < steps; step++) run.send(bot.decide(run.state));
    const twin = new Outing(fold.restore(content, stored(fold.save(run.state))));
    for (let step = 0; step < steps; step++) {
      const input = bot.decide(run.state);
      for (const each of [run, twin]) each.send(input);
    }
    expect(fold.project(twin.state)).toEqual(fold.project(run.state));
  });

  test('its checkpoint starts it again, with the whole build and the lower health', () => {
    const { state } = begin();
    const { state: again, notices } = resumed(fold.checkpoint(state), 30);
    expect([again.scene.way, again.trial, again.build]).toEqual([state.scene.way, state.trial, state.build]);
    expect(again.walker).toMatchObject({ health: 30, gold: 9, passives: state.walker.passives });
    expect(notices).toEqual([]);
  });
});

describe('a checkpoint of other content', () => {
  const renaming = (id: string) =>
    resumed(
      JSON.parse(JSON.stringify(fold.checkpoint(inPortal('rift', MIXED).state)).replaceAll(id, 'old:gone')),
    );

  test.each([...MIXED.cards, 'spelltanks:bolt'])('is refunded for a lost %s, and can be saved', (id) => {
    const { state, notices } = renaming(id);
    expect(notices).toEqual([expect.stringContaining('"old:gone" is no longer in the game')]);
    expect(state.walker.gold).toBe(9 + content.fold.prices.relic);
    expect(fold.project(fold.restore(content, stored(fold.save(state))))).toEqual(fold.project(state));
  });

  test('starts the floor again if its portal is gone', () => {
    const { state, notices } = renaming('rift/boomerang');
    expect([state.trial, state.scene.way]).toEqual([null, 'board']);
    expect(notices).toEqual([expect.stringContaining('the floor starts again')]);
  });
});

test.each([
  ['its floor does not exist', (saved) => Object.assign(saved, { floor: 6 })],
  ['its scene is not that of its trial', (saved) => Object.assign(saved, { trial: null })],
  ['its gun has a part that is not owned', (saved) => saved.build.parts.pop()],
])('a save is refused if %s', (fault, spoil) => {
  const saved = stored(fold.save(inPortal('rift', MIXED).state));
  spoil(saved);
  expect(() => fold.restore(content, saved)).toThrow(BadInput);
  expect(() => fold.restore(content, saved)).toThrow(fault);
});

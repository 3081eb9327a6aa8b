import { describe, expect, test } from 'vitest';
import { observeRun } from '../../src/engine/balance/observe.ts';
import { simulate } from '../../src/engine/runs/simulate.ts';
import { RELEASED_GAMES } from '../games.ts';

/** Long enough for a novice to pick something. */
const OPENING_TICKS = 4000;

describe.each(RELEASED_GAMES)('$id', (tested) => {
  const { game, observer, autoplay, loaded } = tested;
  const status = (content, state) =>
    game.progress(state).tick < OPENING_TICKS
      ? game.status(content, state)
      : { kind: 'ended', outcome: 'lost' };
  const opening = { ...tested, game: { ...game, status }, bot: 'novice' };

  test('the notes hold every offer and pick behind a build, and taking them changes nothing', () => {
    const builds = [];
    const { result, notes } = observeRun(opening, observer, 'watched', (run) => {
      builds.push(run.rooms[0].build, game.build(run.state));
    });
    expect(result).toEqual(simulate(opening, 'watched'));

    const [first, last] = builds;
    const listed = observer.upgrades(loaded.content).map(({ id }) => id);
    const picked = notes.picks.map(({ id }) => id);
    expect(picked.length > 0).toBe(listed.length > 0);
    expect([...first, ...picked]).toEqual(expect.arrayContaining(last));
    expect(listed).toEqual(expect.arrayContaining([...notes.offers.keys()]));
    expect(notes.dealt.size).toBeGreaterThan(0);
    expect(notes.deaths).toMatchObject([{ depth: result.depth }]);
  });

  test('every setting of every dial gives a valid setup of its own', () => {
    const dials = Object.values(observer.dials);
    const distinct = dials.map((dial) => {
      const setups = dial
        .settings(loaded.content)
        .map(({ id }) => dial.turn(loaded.content, autoplay.setup, id));
      return new Set(setups.map((setup) => JSON.stringify(game.setupSchema.parse(setup)))).size;
    });
    expect(distinct).toEqual(dials.map((dial) => dial.settings(loaded.content).length));
  });
});

// GetWithIt!'s saves hold Rapier's own snapshot, which no schema can look into.

import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { Run } from '../../src/engine/runs/run.ts';
import { sampleOrFull } from '../../src/engine/testing/counts.ts';
import { RELEASED_GAMES } from '../games.ts';
import { excerptsOf } from './excerpts.ts';
import { fuzz, unlessRefused } from './fuzz.ts';
import { edited } from './json-edits.ts';

/** The snapshot starts with gravity, the time step, and the solver's tolerances and counts of iterations. */
const BYTES_OF_SETTINGS = 88;

describe.each(RELEASED_GAMES.filter(({ id }) => id === 'getwithit'))('$id', (tested) => {
  let excerpt: ReturnType<typeof excerptsOf>[number];

  beforeAll(() => {
    [excerpt] = excerptsOf(tested);
  });

  function runWith(path: string[], value: unknown): Run {
    const origin = edited(excerpt.replay.origin, [{ path: ['state', 'climb', 'rig', ...path], value }]);
    return new Run(tested.game, excerpt.loaded, excerpt.premise, origin);
  }

  test("a snapshot's own settings are never obeyed", () => {
    const bytes = Buffer.from(excerpt.replay.origin.state.climb.rig.world, 'base64');
    const changes = fc.noBias(fc.tuple(fc.nat(BYTES_OF_SETTINGS - 1), fc.nat(255)));
    fuzz(changes, sampleOrFull(6, 500), ([at, byte]) => {
      const run = unlessRefused(() =>
        runWith(['world'], Buffer.from(bytes.with(at, byte)).toString('base64')),
      );
      if (!run) return;
      for (const input of excerpt.inputs) run.apply(input);
      expect(run.hash()).toBe(excerpt.replay.result.hash);
      run.dispose();
    });
  });

  test('a handle that makes Rapier panic is refused', () => {
    // The arm has no collider, and the head is asked for its first.
    const { arm } = excerpt.replay.origin.state.climb.rig.handles;
    expect(() => runWith(['handles', 'head'], arm)).toThrow('its physics cannot be read');
  });
});

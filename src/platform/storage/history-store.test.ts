import { expect, test } from 'vitest';
import { replayOf } from '../../engine/runs/replay.ts';
import { drifter } from '../../engine/testing/drifter.ts';
import { dodgeFor, launch } from '../../engine/testing/rafting.ts';
import { openTab } from '../testing/browser.ts';
import { REPLAY_CHARACTERS_KEPT, RUNS_LISTED } from './history-store.ts';
import { RunStore } from './run-store.ts';

async function playThrough(store, loaded) {
  const run = dodgeFor(launch(drifter, loaded), 3);
  const told = { seed: '', outcome: 'lost', ...run.progress, labels: [], build: [], day: '', cause: '' };
  await store.begin(run);
  await store.abandon({ departure: { run: { ...told, contentHash: loaded.hash }, replay: replayOf(run) } });
}

/** The store takes content as it is given. */
const contentOfSize = (hash, size) => ({
  ...drifter.content.load(),
  hash,
  bundle: { filler: ['x'.repeat(size)] },
});

test('only the latest runs are listed, and their one set of content is stored once', async () => {
  const { vault } = await openTab();
  const store = new RunStore(vault, 'drifter');
  const loaded = drifter.content.load();
  for (let count = 0; count < RUNS_LISTED + 2; count++) await playThrough(store, loaded);
  const numbers = store.history.runs.map(({ number }) => number);
  expect([numbers[0], numbers.at(-1)]).toEqual([RUNS_LISTED + 2, 3]);
  expect(vault.keys('drifter/replays/')).toHaveLength(RUNS_LISTED);
  expect(vault.keys('drifter/content/')).toHaveLength(1);
});

test('the oldest replays make room with their content, and their runs stay listed', async () => {
  const { vault } = await openTab();
  const store = new RunStore(vault, 'drifter');
  const { history } = store;
  for (const hash of ['a', 'b', 'c'])
    await playThrough(store, contentOfSize(hash, 0.4 * REPLAY_CHARACTERS_KEPT));
  expect(history.runs.map((run) => history.hasReplay(run))).toEqual([true, true, false]);
  expect(vault.keys('drifter/content/')).toEqual(['drifter/content/b', 'drifter/content/c']);
  expect(() => history.replayOf(history.runs[2])).toThrow('no longer kept');

  await playThrough(store, contentOfSize('d', REPLAY_CHARACTERS_KEPT));
  expect(history.runs.map((run) => history.hasReplay(run))).toEqual([true, false, false, false]);
});

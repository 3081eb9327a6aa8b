import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { drifter, drifterAutoplay } from '../../src/engine/testing/drifter.ts';
import { scratchFolder } from '../../src/engine/testing/scratch.ts';
import { updateGoldens } from './update.ts';

const ALL_FILES = ['expert.ffreplay', 'novice.ffreplay', 'random.ffreplay', 'seeds.txt'];
const released = { id: 'drifter', game: drifter, autoplay: drifterAutoplay, loaded: drifter.content.load() };
const sturdier = { ...drifter, start: (...premise) => ({ ...drifter.start(...premise), health: 99 }) };

async function updateAfter(change) {
  const folder = scratchFolder();
  const read = (name) => readFileSync(join(folder, 'drifter', name), 'base64');
  await updateGoldens(released, folder);
  const names = readdirSync(join(folder, 'drifter')).sort();
  const before = names.map(read);
  const refusals = await updateGoldens({ ...released, ...change }, folder);
  return { refused: refusals.length, changed: names.filter((name, at) => read(name) !== before[at]) };
}

test('changed rules under the same version are refused, and nothing is replaced', async () => {
  expect(await updateAfter({ game: sturdier })).toEqual({ refused: ALL_FILES.length, changed: [] });
});

test('a higher rules version has everything recorded again', async () => {
  expect(await updateAfter({ game: { ...sturdier, rulesVersion: 2 } })).toEqual({
    refused: 0,
    changed: ALL_FILES,
  });
});

test('tuning changes the catalogue, and leaves the replays alone', async () => {
  const text = '{ "cargoes": [{ "id": "drifter:silk", "name": "Silk", "heals": 0, "points": 99 }] }';
  const loaded = drifter.content.load([{ name: 'tuning', text }]);
  expect(await updateAfter({ loaded })).toEqual({ refused: 0, changed: ['seeds.txt'] });
});

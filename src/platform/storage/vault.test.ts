import { expect, test } from 'vitest';
import { recordsFormat } from '../../engine/runs/records.ts';
import { openTab, openUnreliableTab, overwrite } from '../testing/browser.ts';
import { exportAll, readExport } from './archive.ts';
import { seal } from './sealed.ts';
import { put } from './vault.ts';

const records = (game, runs) => put(`${game}/records`, recordsFormat, { runs, highScores: [] });
const runsIn = (vault, game) => vault.read(`${game}/records`, recordsFormat)?.runs;

async function withTwoGames() {
  const { vault } = await openTab();
  await vault.write([records('one', 1), records('two', 2)]);
  return vault;
}

test('what one page writes or removes, the next one finds so', async () => {
  await (await withTwoGames()).write([['two/records', null]]);
  const { vault, troubles } = await openTab();
  expect([runsIn(vault, 'one'), runsIn(vault, 'two'), troubles]).toEqual([1, undefined, []]);
});

const DAMAGE = {
  'a scribble': 'scribble',
  'a changed digit': { ...seal(records('one', 1)[1]), json: seal(records('one', 7)[1]).json },
  'a sound checksum over nonsense': seal({ fivefold: recordsFormat.name, version: 1, data: { runs: -1 } }),
};

test.each(Object.entries(DAMAGE))(
  '%s in one copy is mended from the other, told once, and kept',
  async (_, damage) => {
    await withTwoGames();
    await overwrite('one/records', damage, ['records']);
    const { vault, troubles } = await openTab();
    expect(runsIn(vault, 'one')).toBe(1);
    expect(troubles).toEqual([{ kind: 'recovered', key: 'one/records' }]);

    const later = await openTab();
    expect(later.troubles).toEqual([]);
    expect(later.vault.keys('damaged/')).toHaveLength(1);
  },
);

test("one game's lost save is kept, and harms no other", async () => {
  await withTwoGames();
  await overwrite('one/records', 'scribble');
  const { vault, troubles } = await openTab();
  expect([runsIn(vault, 'one'), runsIn(vault, 'two')]).toEqual([undefined, 2]);
  expect(troubles).toEqual([{ kind: 'lost', key: 'one/records' }]);
  expect(JSON.stringify(vault.documents())).toContain('scribble');
});

test('a save from a newer version is overwritten by neither play nor an import', async () => {
  const file = exportAll(await withTwoGames());
  const newer = { fivefold: recordsFormat.name, version: 2, data: 'from the future' };
  await overwrite('one/records', seal(newer));
  const { vault, troubles } = await openTab();
  expect(troubles).toEqual([{ kind: 'newer', key: 'one/records' }]);
  await vault.write([records('one', 5), records('two', 6)]);
  expect(() => readExport(vault, file)).toThrow('a newer Fivefold saved');

  const later = await openTab();
  expect(later.vault.documents()['one/records']).toEqual(newer);
  expect(runsIn(later.vault, 'two')).toBe(6);
});

test('a tab that has been superseded writes nothing', async () => {
  const first = await openTab();
  const second = await openTab();
  expect(await second.vault.write([records('one', 2)])).toBe(true);
  expect(await first.vault.write([records('one', 1), records('two', 1)])).toBe(false);
  expect(first.troubles).toEqual([{ kind: 'superseded' }]);
  expect((await openTab()).vault.keys()).toEqual(['one/records']);
});

test('failed writes are told once, stay readable, and land with the next that succeeds', async () => {
  const { vault, troubles, disk } = await openUnreliableTab();
  disk.full = true;
  await vault.write([records('one', 1)]);
  await vault.write([records('one', 2)]);
  expect(troubles).toEqual([{ kind: 'unwritable', why: 'there is no space left' }]);
  expect(runsIn(vault, 'one')).toBe(2);

  disk.full = false;
  await vault.write([records('two', 3)]);
  const later = (await openTab()).vault;
  expect([runsIn(later, 'one'), runsIn(later, 'two')]).toEqual([2, 3]);
});

test('with storage refused, play goes on in memory and can be exported', async () => {
  const { vault, troubles } = await openTab(() => Promise.reject(new Error('denied')));
  await vault.write([records('one', 1)]);
  expect(troubles).toEqual([{ kind: 'unwritable', why: 'denied' }]);
  expect(Object.keys(readExport(vault, exportAll(vault)))).toEqual(['one/records']);
});

test('an import replaces everything, and nothing written afterwards spoils it', async () => {
  const vault = await withTwoGames();
  const file = exportAll(vault);
  await vault.write([records('one', 9), records('three', 9)]);
  await vault.replaceAll(readExport(vault, file));
  await vault.write([records('two', 9)]);
  const later = (await openTab()).vault;
  expect(['one', 'two', 'three'].map((game) => runsIn(later, game))).toEqual([1, 2, undefined]);
});

test('an import that cannot be stored changes nothing', async () => {
  await withTwoGames();
  const { vault, disk } = await openUnreliableTab();
  disk.full = true;
  await expect(vault.replaceAll({})).rejects.toThrow();
  expect([runsIn(vault, 'one'), runsIn((await openTab()).vault, 'one')]).toEqual([1, 1]);
});

import { expect, test, vi } from 'vitest';
import { ROCK_TICKS } from '../../engine/testing/drifter.ts';
import { seal } from '../../platform/storage/sealed.ts';
import { overwrite } from '../../platform/testing/browser.ts';
import { logbook, SETUP, sitDown } from './testing/table.ts';

async function afterOneLoss() {
  const table = await sitDown();
  table.desk.start(SETUP, 'river');
  table.sink();
  return table;
}

/** The keys of each transaction from now on. */
function watchWrites(vault) {
  const write = vi.spyOn(vault, 'write');
  return () => write.mock.calls.map(([changes]) => changes.map(([key]) => key));
}

test('a run is banked once, with the snapshot that closes it, whatever follows', async () => {
  const { desk, vault, sink } = await sitDown();
  const writes = watchWrites(vault);
  desk.start(SETUP, 'river');
  sink();
  sink();
  desk.close();
  expect(writes().filter((keys) => keys.includes('drifter/profile'))).toEqual([
    expect.arrayContaining(['drifter/run/snapshot']),
  ]);

  (await sitDown()).desk.start(SETUP, 'river');
  expect((await sitDown()).desk.ledger.profile).toEqual({ voyages: ['lost at 90'] });
});

test('an abandoned run is banked as the next begins, which is outfitted from the result', async () => {
  const first = await sitDown();
  first.desk.start(SETUP, 'river');
  first.dodge(7);
  first.desk.close();

  const { desk, vault, dodge } = await sitDown();
  expect(desk.ledger.profile).toEqual(logbook.empty);
  const writes = watchWrites(vault);
  desk.start(SETUP, 'river');
  expect(writes().filter((keys) => keys.includes('drifter/profile'))).toEqual([
    expect.arrayContaining(['drifter/run/snapshot']),
  ]);
  expect(desk.session.value.run.premise.setup).toEqual({ lastReach: 2 });

  dodge(4 * ROCK_TICKS);
  desk.session.value.send({ type: 'load', cargo: 'drifter:silk' });
  dodge(4 * ROCK_TICKS);
  expect((await sitDown()).desk.ledger.profile.voyages).toEqual(['abandoned at 7', 'won at 240']);
});

test('abandoning banks a run once, in the transaction that removes it', async () => {
  const first = await sitDown();
  first.desk.start(SETUP, 'river');
  first.dodge(7);
  first.desk.close();

  const { desk, vault } = await sitDown();
  const writes = watchWrites(vault);
  desk.abandon();
  desk.abandon();
  desk.close();
  expect(desk.unfinished).toBeUndefined();
  expect(writes().filter((keys) => keys.includes('drifter/profile'))).toEqual([
    expect.arrayContaining(['drifter/run/snapshot']),
  ]);

  const later = await sitDown();
  expect([later.desk.unfinished, later.vault.keys('drifter/run/')]).toEqual([undefined, []]);
  later.desk.start(SETUP, 'river');
  expect(later.desk.ledger.profile.voyages).toEqual(['abandoned at 7']);
});

test('a run abandoned with unsaved inputs stays gone, and its score is recorded', async () => {
  const { desk, dodge } = await sitDown({ rank: () => ({ ranked: true, labels: [] }) });
  desk.start(SETUP, 'river');
  dodge(ROCK_TICKS + 7);
  const { score } = desk.unfinished.run.progress;
  desk.abandon();
  desk.close();

  const later = (await sitDown()).desk;
  expect(later.unfinished).toBeUndefined();
  expect(later.ledger.records).toMatchObject({ runs: 1, highScores: [{ score }] });
});

test('a run that has ended cannot be abandoned as well', async () => {
  const { desk } = await afterOneLoss();
  desk.abandon();
  expect((await sitDown()).desk.ledger.profile.voyages).toEqual(['lost at 90']);
});

test("a menu's change is kept, and one that the format refuses changes nothing", async () => {
  const { desk } = await afterOneLoss();
  desk.ledger.updateProfile(({ voyages }) => ({ voyages: [...voyages, 'rested'] }));
  expect(() => desk.ledger.updateProfile(() => ({ voyages: 3 }))).toThrow();
  expect((await sitDown()).desk.ledger.profile.voyages).toEqual(['lost at 90', 'rested']);
});

test('a profile goes through an export and an import', async () => {
  const { desk, vault } = await afterOneLoss();
  const { exportAll, readExport } = await import('../../platform/storage/archive.ts');
  const file = exportAll(vault);
  desk.ledger.updateProfile(() => logbook.empty);
  await vault.replaceAll(readExport(vault, file));
  expect((await sitDown()).desk.ledger.profile.voyages).toEqual(['lost at 90']);
});

test('a damaged profile falls back to its good copy', async () => {
  await afterOneLoss();
  await overwrite('drifter/profile', seal({ fivefold: 'logbook', version: 1, data: 'soggy' }), ['records']);
  const { desk, notices } = await sitDown();
  expect([desk.ledger.profile.voyages, notices.value[0].title]).toEqual([
    ['lost at 90'],
    'A save was repaired',
  ]);
});

test('a profile from a newer version is never overwritten', async () => {
  await afterOneLoss();
  const newer = { fivefold: 'logbook', version: 2, data: 'from the future' };
  await overwrite('drifter/profile', seal(newer));
  const { notices } = await afterOneLoss();
  expect(notices.value[0].title).toBe('A save is from a newer Fivefold');
  expect((await sitDown()).vault.documents()['drifter/profile']).toEqual(newer);
});

test('a profile whose format the vault was not given is refused before it can be stored', async () => {
  await expect(sitDown({}, [])).rejects.toThrow('profileFormat');
});

test('a game with no profile stores none', async () => {
  const { desk, vault, sink } = await sitDown({ profile: undefined });
  desk.start(SETUP, 'river');
  desk.start(SETUP, 'river');
  sink();
  expect([desk.ledger.profile, vault.keys('drifter/profile')]).toEqual([undefined, []]);
  expect(desk.session.value.run.premise.setup).toEqual(SETUP);
});

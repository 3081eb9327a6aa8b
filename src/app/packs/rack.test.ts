import { expect, test } from 'vitest';
import { crawler } from '../../games/crawler/rules/game.ts';
import { openPage } from '../../platform/testing/page.ts';

const SVG = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><circle r='4'/></svg>";
const axe = (name, fields = {}) => ({
  id: 'my:axe',
  name,
  sprite: 'mace',
  kind: 'melee',
  value: { min: 1, max: 2 },
  ...fields,
});
const fileOf = (name, pack) => new File([JSON.stringify(pack, null, 2)], name);
const AXES = fileOf('axes.json', { weapons: [axe('Axe')] });

/** As after a reload. */
async function openRack(game = crawler) {
  const page = await openPage();
  const { PackRack } = await import('./rack.ts');
  const rack = new PackRack(game);
  const named = (name) => rack.packs.find((pack) => pack.name === name);
  const states = () => rack.packs.map(({ name, enabled }) => `${name} ${enabled ? 'on' : 'off'}`);
  const axeName = () => rack.loaded.value.content.weapons.find('my:axe')?.name;
  return { ...page, rack, named, states, axeName };
}

/** The crawler, but a pack called "lean" loads only after one called "base". */
function withLeaning() {
  const check = (packs) => {
    const names = packs.map(({ name }) => name);
    if (names.includes('lean.json') && !names.slice(0, names.indexOf('lean.json')).includes('base.json'))
      throw new Error('lean.json, line 1: it needs the base');
    return packs;
  };
  const { load, inspect } = crawler.content;
  const content = {
    load: (packs = []) => load(check(packs)),
    inspect: (pack, earlier) => check([...earlier, pack]) && inspect(pack, earlier),
  };
  return { ...crawler, content };
}

test('a pack is added, switched off and on, and removed, and each lasts through a reload', async () => {
  await (await openRack()).rack.add(AXES);
  let page = await openRack();
  expect([page.states(), page.axeName()]).toEqual([['axes on'], 'Axe']);
  expect(page.rack.plain.hash).toBe(crawler.content.load().hash);

  page.rack.disable(page.named('axes'));
  page = await openRack();
  expect([page.states(), page.axeName()]).toEqual([['axes off'], undefined]);

  page.rack.enable(page.named('axes'));
  expect(page.axeName()).toBe('Axe');
  page.rack.remove(page.named('axes'));
  expect((await openRack()).states()).toEqual([]);
});

test('a pack that is added again is updated in its place, by its own name and not by its file', async () => {
  const { rack, states, axeName, named } = await openRack();
  await rack.add(fileOf('a.json', { name: 'First', weapons: [axe('Old')] }));
  await rack.add(fileOf('b.json', { name: 'Second', weapons: [axe('Winner')] }));
  await rack.add(fileOf('a (1).json', { name: 'First', weapons: [axe('New')] }));
  expect(rack.outcome.value).toMatchObject({ kind: 'updated', name: 'First' });
  expect([states(), axeName()]).toEqual([['First on', 'Second on'], 'Winner']);
  rack.disable(named('Second'));
  expect(axeName()).toBe('New');
});

test.each([
  [
    'a wrong field',
    fileOf('axes.json', { weapons: [axe('Axe', { kind: 7 })] }),
    /line 7, weapons\[0\]\.kind: expected/,
  ],
  ["another game's pack", fileOf('axes.json', { game: 'xenocore' }), /is for "xenocore"/],
  ['broken JSON', new File(['{\n"weapons": ['], 'axes.json'), /line 2/],
  ['an empty file', new File([], 'axes.json'), /empty/],
  ['a huge file', new File([' '.repeat(4_000_001)], 'axes.json'), /larger than 4 MB/],
])('%s is refused with its cause, and the pack that it would update stays', async (_, file, cause) => {
  const { rack, vault } = await openRack();
  await rack.add(AXES);
  const before = { loaded: rack.loaded.value, documents: vault.documents() };
  await rack.add(file);
  expect(rack.outcome.value).toMatchObject({ kind: 'refused', problems: [expect.stringMatching(cause)] });
  expect(rack.loaded.value).toBe(before.loaded);
  expect(vault.documents()).toEqual(before.documents);
});

test('the limit on size counts the packs of every game, but not the copy that an update replaces', async () => {
  const { rack, vault, states } = await openRack();
  const { packsFormat } = await import('../../platform/storage/packs.ts');
  const { put } = await import('../../platform/storage/vault.ts');
  const big = { name: 'Big', fileName: 'big.json', text: ' '.repeat(7_999_000), enabled: false };
  await vault.write([put('other/packs', packsFormat, { packs: [big] })]);
  const padded = (name) => new File([`{}${' '.repeat(600)}`], name);
  await rack.add(padded('one.json'));
  await rack.add(padded('one.json'));
  expect(rack.outcome.value.kind).toBe('updated');
  await rack.add(padded('two.json'));
  expect(rack.outcome.value.problems[0]).toContain('8 MB');
  expect(states()).toEqual(['one on']);
});

test('a pack that leans on another goes off with it, and comes back after it', async () => {
  const { rack, states, named } = await openRack(withLeaning());
  for (const name of ['base.json', 'lean.json']) await rack.add(fileOf(name, {}));
  rack.remove(named('base'));
  expect(rack.outcome.value.casualties).toEqual([
    { name: 'lean', problems: ['lean.json, line 1: it needs the base'] },
  ]);
  rack.enable(named('lean'));
  expect([rack.outcome.value.kind, states()]).toEqual(['refused', ['lean off']]);

  await rack.add(fileOf('base.json', {}));
  rack.enable(named('lean'));
  expect(states()).toEqual(['base on', 'lean on']);
});

test('a stored pack that no longer loads is switched off and kept, with one notice, and the rest still load', async () => {
  const first = await openRack();
  for (const file of [fileOf('lean.json', {}), AXES]) await first.rack.add(file);
  const later = await openRack(withLeaning());
  expect([later.states(), later.axeName()]).toEqual([['lean off', 'axes on'], 'Axe']);
  expect(later.notices.value[0].lines.join()).toMatch(/"lean".*it needs the base/);
  expect((await openRack(withLeaning())).notices.value).toEqual([]);
});

test('a saved run keeps its pack, art and all, when the pack is removed', async () => {
  const { rack, vault, named } = await openRack();
  const { RunStore } = await import('../../platform/storage/run-store.ts');
  const { Run } = await import('../../engine/runs/run.ts');
  await rack.add(fileOf('axes.json', { weapons: [axe('Axe', { sprite: 'axe' })], art: { axe: SVG } }));
  const run = new Run(crawler, rack.loaded.value, {
    seed: 'a',
    setup: { practice: false, blind: false, lastRoom: null },
  });
  await new RunStore(vault, 'crawler').begin(run);
  rack.remove(named('axes'));

  const later = await openRack();
  const { resumeRun } = await import('../../engine/runs/resume.ts');
  const resumed = resumeRun(crawler, new RunStore(later.vault, 'crawler').load());
  expect(later.axeName()).toBeUndefined();
  expect(resumed.notices).toEqual([]);
  expect(resumed.run.state).toEqual(run.state);
  expect(resumed.run.loaded).toMatchObject({ packs: ['axes'], art: new Map([['axe', SVG]]) });
});

test('an export holds the packs', async () => {
  const { rack, vault } = await openRack();
  await rack.add(AXES);
  const { exportAll, readExport } = await import('../../platform/storage/archive.ts');
  const bytes = exportAll(vault);
  rack.remove(rack.packs[0]);
  await vault.replaceAll(readExport(vault, bytes));
  expect((await openRack()).axeName()).toBe('Axe');
});

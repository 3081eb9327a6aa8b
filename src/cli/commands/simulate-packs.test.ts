import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { mean } from '../../engine/balance/figures.ts';
import { scratchFolder } from '../../engine/testing/scratch.ts';
import { BUILT_CLI, fivefold, jsonFrom, STACK_TRACE } from '../testing/fivefold.ts';

const NOVICE = ['simulate', 'crawler', '--bot', 'novice', '--runs', '12', '--jobs', '1'];
const MARKUP = '</svg><img src=x> & "é"';

function packWith(name: string) {
  const potion = { id: 'test:elixir', name, sprite: 'potion', kind: 'potion', roomPercent: 100 };
  const pike = { id: 'test:pike', name, sprite: 'sword', kind: 'melee', value: { min: 2, max: 3 } };
  const pack = {
    name,
    about: '<script>alert(1)</script>',
    items: [{ ...potion, value: { min: 20, max: 20 } }],
    weapons: [pike],
  };
  const folder = scratchFolder({ 'pack.json': JSON.stringify(pack), 'package.json': '{ "type": "module" }' });
  return { folder, pack: join(folder, 'pack.json') };
}

function pageIn(file: string) {
  const { document } = parseHTML(readFileSync(file, 'utf8'));
  const textsOf = (selector) =>
    [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
  return { document, textsOf };
}

test('--pack plays the same seeds both ways, and records the modded runs so that they verify alone', () => {
  const { folder, pack } = packWith('Elixir');
  const replays = join(folder, 'replays');
  const { results, findings, comparison } = jsonFrom(...NOVICE, '--pack', pack, '--record', replays);
  const plain = jsonFrom(...NOVICE);
  expect(plain.comparison).toBeNull();
  expect(comparison.withoutPacks).toEqual({ results: plain.results, findings: plain.findings });

  const gain = mean(results, ({ depth }) => depth) - mean(plain.results, ({ depth }) => depth);
  expect(comparison.difference.depth.value).toBeCloseTo(gain);
  expect(comparison.difference.depth.low).toBeGreaterThan(0);
  const marked = findings.upgrades.filter(({ fromPack }) => fromPack);
  expect(marked.map(({ id }) => id)).toEqual(['test:pike', 'test:elixir']);

  const files = readdirSync(replays).map((name) => join(replays, name));
  expect(jsonFrom('verify', ...files.sort())).toMatchObject(
    results.map(({ seed, hash }) => ({ ok: true, modded: true, seed, hash })),
  );
});

test('away from the checkout, the report is one page in which markup is text, and the summary has the difference', () => {
  const { folder } = packWith(MARKUP);
  cpSync(dirname(BUILT_CLI), join(folder, 'cli'), { recursive: true });
  const words = ['cli/fivefold.js', ...NOVICE, '--pack', 'pack.json', '--report', 'report.html'];
  const { stdout } = spawnSync(process.execPath, words, { cwd: folder, encoding: 'utf8' });
  expect(stdout).toMatch(/^Mean room .* \+[\d.]+ \(\+[\d.]+ to \+[\d.]+\) +clearly higher$/m);
  expect(stdout).toContain(`${MARKUP} [pack]`);

  const { document, textsOf } = pageIn(join(folder, 'report.html'));
  expect(textsOf('script, img, iframe, object, [src]')).toEqual([]);
  const links = [...document.querySelectorAll('[href]')].map((link) => link.getAttribute('href'));
  expect(links.filter((link) => link !== 'data:,' && !document.getElementById(link.slice(1)))).toEqual([]);
  expect(textsOf('style').join()).not.toMatch(/url\(|@import/);
  expect(textsOf('figure:has(svg) h3')).toEqual(
    expect.arrayContaining(['Survival by room', 'Causes of death', 'Damage dealt', 'Damage taken']),
  );
  expect(textsOf('#packs h3')).toEqual([MARKUP]);
  expect(textsOf('#upgrades .from-pack th')).toEqual(Array(2).fill(expect.stringContaining(MARKUP)));
  expect(textsOf('#damage svg text')).toContainEqual(expect.stringContaining(`${MARKUP} (pack)`));
});

test('control characters in a seed do not reach the terminal', () => {
  const { stdout, stderr } = fivefold(...NOVICE, '--seed', 'a\u001b[2J\u009b\rb');
  expect(stdout).toContain('"a\uFFFD[2j\uFFFD\uFFFDb"');
  expect((stdout + stderr).replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test('one run of a game with no upgrades still makes a report', () => {
  const file = join(scratchFolder(), 'report.html');
  jsonFrom('simulate', 'getwithit', '--setup', 'level=belfry', '--runs', '1', '--report', file);
  const { textsOf } = pageIn(file);
  expect(textsOf('h2')).toEqual(['Survival', 'Damage by source', 'Method']);
  expect(readFileSync(file, 'utf8')).not.toMatch(/NaN|undefined|∞/);
});

test('a bad pack fails its check before any run', () => {
  const pack = join(scratchFolder({ 'pack.json': '{ "weapons": 3 }' }), 'pack.json');
  const { status, stdout, stderr } = fivefold(...NOVICE, '--pack', pack);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain('weapons');
  expect(stderr).not.toMatch(STACK_TRACE);
});

import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../engine/testing/scratch.ts';
import { fivefold, jsonFrom, STACK_TRACE } from '../testing/fivefold.ts';

const NOVICE = ['simulate', 'crawler', '--bot', 'novice'];

test.each(['random', 'novice', 'expert'])('the %s bot gives one result a run', (bot) => {
  const result = (seed) => ({
    seed,
    outcome: expect.stringMatching(/^(won|lost|stalled)$/),
    depth: expect.any(Number),
    score: expect.any(Number),
    ticks: expect.any(Number),
    hash: expect.stringMatching(/^[0-9a-f]{16}$/),
  });
  expect(jsonFrom('simulate', 'crawler', '--bot', bot, '--runs', '2', '--seed', 'moon')).toMatchObject({
    game: 'crawler',
    bot,
    results: [result('moon'), result('moon-2')],
  });
});

test('results and findings depend neither on --jobs nor on how many runs follow', () => {
  const study = jsonFrom(...NOVICE, '--runs', '40', '--jobs', '1');
  const { results } = study;
  expect(new Set(results.map(({ hash }) => hash)).size).toBe(40);
  expect(jsonFrom(...NOVICE, '--runs', '40', '--jobs', '2')).toEqual(study);
  expect(jsonFrom(...NOVICE, '--runs', '3', '--jobs', '3').results).toEqual(results.slice(0, 3));
});

test("a seed's case and surrounding spaces do not matter", () => {
  const on = (seed) => jsonFrom(...NOVICE, '--runs', '1', '--seed', seed);
  expect(on('  Blue MOON ')).toEqual(on('blue moon'));
});

test('without --json it prints a summary of the same results', () => {
  const { results } = jsonFrom(...NOVICE, '--runs', '3');
  const [least, median, most] = results.map(({ score }) => score).sort((a, b) => a - b);
  const lost = results.filter(({ outcome }) => outcome === 'lost').length;
  const { stdout } = fivefold(...NOVICE, '--runs', '3');
  expect(stdout).toContain(`${lost} lost`);
  expect(stdout).toMatch(new RegExp(`score +${least} +${least} +${median} +${most} +${most}\n`));
});

test('--record writes one replay a run, and each verifies with the result that was printed', () => {
  const folder = join(scratchFolder(), 'new', 'récits de jeu');
  const { results } = jsonFrom(
    ...NOVICE,
    '--runs',
    '4',
    '--jobs',
    '2',
    '--seed',
    '../🐉',
    '--record',
    folder,
  );
  const files = readdirSync(folder).map((name) => join(folder, name));
  expect(jsonFrom('verify', ...files.sort())).toMatchObject(
    results.map(({ seed, ticks, hash }) => ({ ok: true, game: 'crawler', seed, ticks, hash })),
  );
});

test.each(['1', '2'])('a replay that cannot be written is reported, with %s jobs', (jobs) => {
  const folder = scratchFolder();
  mkdirSync(join(folder, 'crawler-fivefold-novice-0001.ffreplay'));
  const { status, stdout, stderr } = fivefold(...NOVICE, '--runs', '500', '--jobs', jobs, '--record', folder);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toContain(`cannot record into "${folder}"`);
  expect(stderr).not.toMatch(STACK_TRACE);
});

test('a real-time run is recorded, and verifies', () => {
  const folder = scratchFolder();
  const { results } = jsonFrom('simulate', 'xenocore', '--bot', 'random', '--runs', '1', '--record', folder);
  const [{ seed, ticks, hash }] = results;
  expect(jsonFrom('verify', join(folder, readdirSync(folder)[0]))).toMatchObject([
    { ok: true, game: 'xenocore', seed, ticks, hash },
  ]);
});

test('off a terminal, progress is a plain line at each tenth', () => {
  const lines = Array.from({ length: 10 }, (_, tenth) => `played ${3 * (tenth + 1)} of 30 runs\n`);
  expect(fivefold(...NOVICE, '--runs', '30').stderr).toBe(lines.join(''));
});

test('--setup chooses how runs start', () => {
  const { results, setup } = jsonFrom('simulate', 'crawler', '--runs', '3', '--setup', 'rooms=10');
  expect(setup).toEqual([{ dial: 'rooms', id: '10', name: '10' }]);
  expect(results).toContainEqual(expect.objectContaining({ outcome: 'won', depth: 10 }));
});

test.each([
  ['class', 'Expected NAME=VALUE'],
  ['constructor=mage', 'stillshot has no setup called "constructor". It has: chapter, class, weapon.'],
  ['class=wizard', '"wizard" is no choice of class. The choices are: archer, mage, warrior.'],
])('--setup %s is refused', (wish, message) => {
  const { status, stderr } = fivefold('simulate', 'stillshot', '--setup', wish);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readFile } from '../../engine/runs/file.ts';
import { replayFormat } from '../../engine/runs/replay.ts';
import { scratchFolder } from '../../engine/testing/scratch.ts';
import { BUILT_CLI, fivefold } from '../testing/fivefold.ts';

const RANDOM = ['simulate', 'crawler', '--bot', 'random', '--jobs', '1'];

test.each([
  ['--report', 'missing/report.html', 'no such file or directory'],
  ['--report', '.', 'it is a folder'],
  ['--report', 'pack.json', 'it is one of the packs'],
  ['--record', 'pack.json/replays', 'not a directory'],
])('%s %s is refused before any run', (option, path, problem) => {
  const folder = scratchFolder({ 'pack.json': '{ "name": "Empty" }' });
  const words = ['--runs', '1', '--pack', join(folder, 'pack.json'), option, join(folder, path)];
  const { status, stdout, stderr } = fivefold(...RANDOM, ...words);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(new RegExp(`^error: cannot .*: ${problem}\n$`, 'm'));
  expect(stderr).not.toContain('played');
  expect(readdirSync(folder)).toEqual(['pack.json']);
});

async function interruptedBy(signal: NodeJS.Signals) {
  const folder = scratchFolder({ 'report.html': 'the last report' });
  const report = join(folder, 'report.html');
  const words = [...RANDOM, '--runs', '1000000', '--record', folder, '--report', report];
  const simulation = spawn(process.execPath, [BUILT_CLI, ...words], { stdio: 'ignore' });
  // Once, and just as a file is being written.
  const watcher = watch(folder, (_, name) => {
    if (!name?.includes('0020') || simulation.killed) return;
    simulation.kill(signal);
  });
  onTestFinished(() => void simulation.kill('SIGKILL'));
  const [, endedBy] = await once(simulation, 'exit');
  watcher.close();

  const names = readdirSync(folder);
  const replays = names.filter((name) => name.endsWith('.ffreplay'));
  expect(endedBy).toBe(signal);
  expect(readFileSync(report, 'utf8')).toBe('the last report');
  expect(replays.length).toBeGreaterThanOrEqual(19);
  for (const name of replays)
    expect(readFile(replayFormat, readFileSync(join(folder, name))).intact).toBe(true);
  return names.filter((name) => name !== 'report.html' && !replays.includes(name));
}

test.each(['SIGINT', 'SIGTERM'] as const)('%s leaves only whole files', async (signal) => {
  expect(await interruptedBy(signal)).toEqual([]);
});

test('SIGKILL may leave one temporary file, but never under the name of a replay', async () => {
  expect((await interruptedBy('SIGKILL')).length).toBeLessThanOrEqual(1);
});

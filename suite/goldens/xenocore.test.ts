import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFile } from '../../src/engine/runs/file.ts';
import { replayFormat } from '../../src/engine/runs/replay.ts';
import { GOLDENS_FOLDER, replayPath } from './paths.ts';

function golden(name: string) {
  return readFile(replayFormat, readFileSync(replayPath(GOLDENS_FOLDER, 'xenocore', name))).data;
}

test("Xenocore's golden replays cover cards, a shop, every boss and hardships", () => {
  const { tape, result } = golden('expert');
  expect(tape.inputs.map((input) => input.type)).toEqual(expect.arrayContaining(['take', 'buy', 'leave']));
  expect(result.outcome).toBe('won');
  expect(golden('novice').setup.hardships).not.toEqual([]);
});

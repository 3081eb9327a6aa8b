import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFile } from '../../src/engine/runs/file.ts';
import { replayFormat } from '../../src/engine/runs/replay.ts';
import { GOLDENS_FOLDER, replayPath } from './paths.ts';

function golden(name: string) {
  return readFile(replayFormat, readFileSync(replayPath(GOLDENS_FOLDER, 'stillshot', name))).data;
}

test("Stillshot's golden replays cover a whole chapter, gear, a late boss and both of the angel's gifts", () => {
  const { setup, tape, result } = golden('novice');
  expect(golden('expert').result.outcome).toBe('won');
  expect(setup.outfit.pieces).toHaveLength(4);
  expect(tape.inputs.map((input) => input.type)).toEqual(expect.arrayContaining(['heal', 'take']));
  expect(result.depth).toBeGreaterThan(15);
});

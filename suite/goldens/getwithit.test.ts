import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFile } from '../../src/engine/runs/file.ts';
import { replayFormat } from '../../src/engine/runs/replay.ts';
import { GOLDENS_FOLDER, replayPath } from './paths.ts';

function golden(name: string) {
  return readFile(replayFormat, readFileSync(replayPath(GOLDENS_FOLDER, 'getwithit', name))).data;
}

test("GetWithIt!'s golden replays cover a win, an assist, and both ways back", () => {
  const commands = golden('novice').tape.inputs.map((input) => input.type);
  expect(golden('expert').result.outcome).toBe('won');
  expect(commands).toEqual(expect.arrayContaining(['assists', 'retry', 'toCheckpoint']));
});

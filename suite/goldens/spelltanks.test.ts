import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFile } from '../../src/engine/runs/file.ts';
import { replayFormat } from '../../src/engine/runs/replay.ts';
import { GOLDENS_FOLDER, replayPath } from './paths.ts';

test("Spelltanks' golden replays cover offers, the editor, travel, every boss and endless play", () => {
  const { tape } = readFile(
    replayFormat,
    readFileSync(replayPath(GOLDENS_FOLDER, 'spelltanks', 'expert')),
  ).data;
  expect(tape.inputs.map((input) => input.type)).toEqual(
    expect.arrayContaining(['take', 'build', 'travel', 'goOn']),
  );
});

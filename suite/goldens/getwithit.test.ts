import { expect, test } from 'vitest';
import { goldenOf } from './reading.ts';

test("GetWithIt!'s golden replays cover a win, an assist, and both ways back", () => {
  const commands = goldenOf('getwithit', 'novice').tape.inputs.map((input) => input.type);
  expect(goldenOf('getwithit', 'expert').result.outcome).toBe('won');
  expect(commands).toEqual(expect.arrayContaining(['assists', 'retry', 'toCheckpoint']));
});

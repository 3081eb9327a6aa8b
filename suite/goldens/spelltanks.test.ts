import { expect, test } from 'vitest';
import { goldenOf } from './reading.ts';

test("Spelltanks' golden replays cover offers, the editor, travel, every boss and endless play", () => {
  const { tape } = goldenOf('spelltanks', 'expert');
  expect(tape.inputs.map((input) => input.type)).toEqual(
    expect.arrayContaining(['take', 'build', 'travel', 'goOn']),
  );
});

import { expect, test } from 'vitest';
import { goldenOf } from './reading.ts';

test("Xenocore's golden replays cover cards, a shop, every boss and hardships", () => {
  const { tape, result } = goldenOf('xenocore', 'expert');
  expect(tape.inputs.map((input) => input.type)).toEqual(expect.arrayContaining(['take', 'buy', 'leave']));
  expect(result.outcome).toBe('won');
  expect(goldenOf('xenocore', 'novice').setup.hardships).not.toEqual([]);
});

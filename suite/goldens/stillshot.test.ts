import { expect, test } from 'vitest';
import { goldenOf } from './reading.ts';

test("Stillshot's golden replays cover a whole chapter, gear, a late boss and both of the angel's gifts", () => {
  const { setup, tape, result } = goldenOf('stillshot', 'novice');
  expect(goldenOf('stillshot', 'expert').result.outcome).toBe('won');
  expect(setup.outfit.pieces).toHaveLength(4);
  expect(tape.inputs.map((input) => input.type)).toEqual(expect.arrayContaining(['heal', 'take']));
  expect(result.depth).toBeGreaterThan(15);
});

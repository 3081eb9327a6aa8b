import { expect, test } from 'vitest';
import { goldenOf } from './reading.ts';

test("The Fold's golden replays cover a whole run, the gun's editor, the shop and a retreat", () => {
  const [expert, novice] = ['expert', 'novice'].map((name) => goldenOf('fold', name));
  const commands = [...expert.tape.inputs, ...novice.tape.inputs].map((input) => input.type);
  expect(expert.result.outcome).toBe('won');
  expect(commands).toEqual(expect.arrayContaining(['enter', 'take', 'edit', 'purchase', 'retreat']));
});

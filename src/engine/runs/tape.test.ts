import { expect, test } from 'vitest';
import { appendInput, blankTape, inputsOn, joinTapes, tapeSchema } from './tape.ts';

const PICK = { type: 'pick' };

function tapeOf(inputs) {
  const tape = blankTape();
  for (const input of inputs) appendInput(tape, input);
  return tape;
}

test('a held pad is one entry, and plays back tick by tick', () => {
  const inputs = [[1, 0], [1, 0], [1, 0], [1, -1], [1], PICK, PICK, [1], [], []];
  const tape = tapeOf(inputs);
  expect(tape.inputs).toEqual([[3, 1, 0], [1, 1, -1], [1, 1], PICK, PICK, [1, 1], [2]]);
  expect([...inputsOn(tape)]).toEqual(inputs);
});

test('a host may reuse its pad', () => {
  const pad = [1];
  const tape = tapeOf([pad]);
  pad[0] = 2;
  appendInput(tape, pad);
  expect([...inputsOn(tape)]).toEqual([[1], [2]]);
});

test('joined tapes keep their order, and stay as they were when recording goes on', () => {
  const open = { inputs: [[1, 7]], hashes: ['b'] };
  const joined = joinTapes([{ inputs: [PICK], hashes: ['a'] }, open]);
  appendInput(open, [7]);
  expect(joined).toEqual({ inputs: [PICK, [1, 7]], hashes: ['a', 'b'] });
});

test('a tape holds six hours and no more', () => {
  const sixHours = [6 * 60 * 60 * 60, 0];
  expect(tapeSchema.safeParse({ inputs: [sixHours], hashes: [] }).success).toBe(true);
  expect(tapeSchema.safeParse({ inputs: [sixHours, PICK], hashes: [] }).success).toBe(false);
});

test.each([
  ['held for no ticks', [0, 1]],
  ['held for a negative time', [-5, 1]],
  ['with a fraction', [1, 0.5]],
  ['with 17 controls', Array(18).fill(1)],
])('a pad %s is refused', (_, held) => {
  expect(tapeSchema.safeParse({ inputs: [held], hashes: [] }).success).toBe(false);
});

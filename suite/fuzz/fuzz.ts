import { createContext, Script } from 'node:vm';
import fc from 'fast-check';
import { BadInput } from '../../src/engine/core/bad-input.ts';

/** Hundreds of times what a reading takes. Vitest's own limit cannot stop a loop that never yields. */
const HANG_MS = 20_000;
const SEED = Number(process.env.FIVEFOLD_FUZZ_SEED ?? 1);

const call = new Script('action()');
const context = createContext();

function withoutHanging<Value>(action: () => Value): Value {
  return call.runInContext(Object.assign(context, { action }), { timeout: HANG_MS });
}

/** What a reader gives, or nothing if it refuses. Any other error is a crash, and is thrown. */
export function unlessRefused<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof BadInput) return undefined;
    throw error;
  }
}

export function fuzz<Input>(
  inputs: fc.Arbitrary<Input>,
  numRuns: number,
  check: (input: Input) => unknown,
): void {
  const holds = fc.property(inputs, (input) => void withoutHanging(() => check(input)));
  fc.assert(holds, { seed: SEED, numRuns });
}

export function fuzzAsync<Input>(
  inputs: fc.Arbitrary<Input>,
  numRuns: number,
  check: (input: Input) => Promise<void>,
): Promise<void> {
  return fc.assert(fc.asyncProperty(inputs, check), { seed: SEED, numRuns });
}

import * as z from 'zod';
import { isPad, type Pad, TICKS_PER_SECOND } from '../core/game.ts';
import { sum } from '../core/maths.ts';

/** Six hours of real-time play. */
const MAX_INPUTS = 6 * 60 * 60 * TICKS_PER_SECOND;

const MAX_PAD_WIDTH = 16;

/** How many ticks a pad was held, then the pad. */
type HeldPad = [ticks: number, ...pad: number[]];
type Entry = HeldPad | { type: string };

const isInt32 = (value: unknown) => typeof value === 'number' && (value | 0) === value;

function isEntry(entry: unknown): entry is Entry {
  if (Array.isArray(entry)) return entry.length <= 1 + MAX_PAD_WIDTH && entry.every(isInt32) && entry[0] >= 1;
  return typeof entry === 'object' && entry !== null && 'type' in entry && typeof entry.type === 'string';
}

/** Checked in place: a union of tuples would copy each of a million entries, at several times the cost. */
const entrySchema = z.custom<Entry>(
  isEntry,
  `expected a command, or a held pad of up to ${MAX_PAD_WIDTH} controls`,
);

export function countInputs(entries: readonly Entry[]): number {
  return sum(entries, (entry) => (Array.isArray(entry) ? entry[0] : 1));
}

/** Inputs, and the hashes taken after every command and every second of ticks. */
export const tapeSchema = z
  .object({ inputs: z.array(entrySchema), hashes: z.array(z.string()) })
  .refine(({ inputs }) => countInputs(inputs) <= MAX_INPUTS, `it claims more than ${MAX_INPUTS} inputs`);
export type Tape = z.infer<typeof tapeSchema>;

export function blankTape(): Tape {
  return { inputs: [], hashes: [] };
}

export function appendInput(tape: Tape, input: Pad | { type: string }): void {
  if (!isPad(input)) {
    tape.inputs.push(input);
    return;
  }
  const last = tape.inputs.at(-1);
  const stillHeld =
    Array.isArray(last) &&
    last.length === input.length + 1 &&
    input.every((value, at) => value === last[at + 1]);
  // The entry is replaced and not changed, because copies of the tape share it.
  if (stillHeld) tape.inputs[tape.inputs.length - 1] = [last[0] + 1, ...input];
  else tape.inputs.push([1, ...input]);
}

export function* inputsOn(tape: Tape): Generator<Pad | { type: string }> {
  for (const entry of tape.inputs) {
    if (Array.isArray(entry)) {
      const [ticks, ...pad] = entry;
      for (let tick = 0; tick < ticks; tick++) yield pad;
    } else {
      yield entry;
    }
  }
}

/** A new tape, which further play leaves alone. */
export function joinTapes(tapes: readonly Tape[]): Tape {
  return { inputs: tapes.flatMap((tape) => tape.inputs), hashes: tapes.flatMap((tape) => tape.hashes) };
}

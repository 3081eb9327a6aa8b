// What a disk, a download or a slip of the hand does to bytes.

import fc from 'fast-check';

const SYNTAX = [
  '"',
  '\\',
  '{',
  '}',
  '[',
  ']',
  ',',
  ':',
  '/*',
  '//',
  '\n',
  '-',
  'e999',
  '\\u',
  '%',
  '<',
  '&',
  '.',
];

export interface Wound {
  at: number;
  removed: number;
  inserted: number[];
}

export function woundsOf({ length }: Uint8Array): fc.Arbitrary<Wound[]> {
  const at = fc.noBias(fc.nat(length - 1));
  const noise = fc.array(fc.nat(255), { maxLength: 8 });
  const syntax = fc.constantFrom(...SYNTAX).map((text) => [...Buffer.from(text)]);
  const wound = fc.oneof(
    fc.record({ at, removed: fc.constant(1), inserted: fc.tuple(fc.nat(255)) }),
    fc.record({ at, removed: fc.nat(1), inserted: syntax }),
    fc.record({ at, removed: fc.oneof(fc.nat(20), fc.nat(length)), inserted: noise }),
  );
  return fc.array(wound, { minLength: 1, maxLength: 3 });
}

export function damaged(bytes: Uint8Array, wounds: readonly Wound[]): Buffer {
  return wounds.reduce(
    (soFar, { at, removed, inserted }) =>
      Buffer.concat([soFar.subarray(0, at), Buffer.from(inserted), soFar.subarray(at + removed)]),
    Buffer.from(bytes),
  );
}

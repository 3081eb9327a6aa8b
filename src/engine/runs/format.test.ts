import { expect, test } from 'vitest';
import * as z from 'zod';
import { BadInput } from '../core/bad-input.ts';
import { readFile, writeFile } from './file.ts';
import { defineFormat, FromNewerVersion, fromDocument, toDocument } from './format.ts';

const purse = defineFormat('purse', z.object({ pence: z.int() }), [
  (pounds) => ({ shillings: pounds * 20 }),
  ({ shillings }) => ({ pence: shillings * 12 }),
]);

const readPurse = (version, data) => fromDocument(purse, { fivefold: 'purse', version, data });

test('a format with two migrations writes version 3', () => {
  expect(toDocument(purse, { pence: 6 })).toEqual({ fivefold: 'purse', version: 3, data: { pence: 6 } });
});

test.each([
  [1, 2],
  [2, { shillings: 40 }],
  [3, { pence: 480 }],
])('version %i goes through the steps that came after it', (version, twoPounds) => {
  expect(readPurse(version, twoPounds)).toEqual({ pence: 480 });
});

test('a newer version is told apart from damage', () => {
  expect(() => readPurse(4, { pence: 6 })).toThrow(FromNewerVersion);
  expect(() => readPurse(4, { pence: 6 })).toThrow('purse version 4; this one reads up to 3');
});

test('damage is named by its field', () => {
  expect(() => readPurse(3, { pence: 'six' })).toThrow('the purse is not valid at pence');
});

test('an old document too damaged to migrate is bad input, not a crash', () => {
  expect(() => readPurse(2, null)).toThrow(BadInput);
  expect(() => readPurse(2, null)).toThrow('the purse is not valid for its version, 2');
});

test("an old version's file is migrated, and is still intact", () => {
  const bytes = writeFile(defineFormat('purse', z.int()), 2);
  expect(readFile(purse, bytes)).toEqual({ data: { pence: 480 }, intact: true });
});

test('a file is gzip with no date in it, so the same data gives the same bytes', () => {
  const header = [...writeFile(purse, { pence: 6 }).subarray(0, 8)];
  expect(header).toEqual([0x1f, 0x8b, 8, 0, 0, 0, 0, 0]);
});

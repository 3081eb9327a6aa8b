// The limits on a pack as a whole. Those on one picture are in svg.test.ts.

import { expect, test } from 'vitest';
import * as z from 'zod';
import { entryFields } from './fields.ts';
import { defineContent } from './model.ts';

const model = defineContent({
  game: 'test',
  kinds: { things: z.strictObject({ ...entryFields, data: z.unknown().optional() }) },
  packs: [{ name: 'base.json', text: '{ "things": [{ "id": "base:one", "name": "One" }] }' }],
  shippedHashes: [],
  link: (catalogues) => catalogues,
});

const listOf = (length: number, make) => Array.from({ length }, (_, at) => make(at));
const thing = (at: number, data?: unknown) => ({ id: `mod:n${at}`, name: 'N', data });
const sourceOf = (pack: object) => ({ name: 'mod.json', text: JSON.stringify(pack) });

function picture(length = 100): string {
  return `${"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'>".padEnd(length - '</svg>'.length)}</svg>`;
}

const artOf = (pictures: string[], prefix = 'p') => ({
  art: Object.fromEntries(pictures.map((svg, at) => [`${prefix}${at}`, svg])),
});

const LIMITS = [
  {
    what: 'levels of nesting',
    most: 32,
    // The pack, its list and the entry are three.
    packsOf: (levels) => [
      { things: [thing(0, JSON.parse('['.repeat(levels - 3) + ']'.repeat(levels - 3)))] },
    ],
    refusal: 'nested more than 32 levels deep',
  },
  {
    what: "values, with the game's own and with defaults",
    most: 150_000,
    // Beside the zeros are the whole, its list, the list of packs with one name, and entries of four and five values.
    packsOf: (values) => [{ things: [thing(0, Array(values - 13).fill(0))] }],
    refusal: 'in all the content holds more than 150000 values',
  },
  {
    what: "entries of a kind, with the game's own",
    most: 500,
    packsOf: (entries) => [{ things: listOf(entries - 1, thing) }],
    refusal: 'there would be 501 things, and the most is 500',
  },
  {
    what: 'packs',
    most: 20,
    packsOf: (packs) => listOf(packs, () => ({})),
    refusal: 'there would be 21 packs, and the most is 20',
  },
  {
    what: 'pictures in one pack',
    most: 128,
    packsOf: (pictures) => [artOf(Array(pictures).fill(picture()))],
    refusal: 'line 1, art: expected at most 128 pictures, not 129',
  },
  {
    what: 'pictures in all',
    most: 128,
    packsOf: (pictures) => [artOf(Array(pictures - 1).fill(picture())), artOf([picture()], 'other')],
    refusal: 'there would be 129 pictures, and the most is 128',
  },
  {
    what: 'characters in all pictures',
    most: 2_000_000,
    packsOf: (length) => [artOf([...Array(20).fill(picture(99_000)), picture(length - 20 * 99_000)])],
    refusal: 'the pictures come to more than 2000000 characters',
  },
];

test.each(LIMITS)('there may be $most $what, and no more', ({ most, packsOf, refusal }) => {
  expect(model.load(packsOf(most).map(sourceOf)).modded).toBe(true);
  expect(() => model.load(packsOf(most + 1).map(sourceOf))).toThrow(refusal);
});

test.each([
  ['entries', { things: listOf(501, (at) => ({ id: `mod:n${at}`, name: 'N' })) }, 'not valid at things'],
  ['packs', { packs: Array(21).fill('Pack') }, 'not valid at packs'],
  ['pictures', { art: listOf(129, (at) => ({ id: `p${at}`, svg: picture() })) }, 'not valid at art'],
  ['characters in a picture', { art: [{ id: 'p', svg: picture(100_001) }] }, 'the picture "p": it is longer'],
])('the content inside a replay is held to the limit on %s', (_, bundle, refusal) => {
  expect(() => model.fromBundle(bundle)).toThrow(refusal);
});

test('a picture inside a replay loses its script too', () => {
  const svg = picture().replace('</svg>', '<script>alert(1)</script></svg>');
  expect(model.fromBundle({ art: [{ id: 'p', svg }] }).art.get('p')).toBe(picture());
});

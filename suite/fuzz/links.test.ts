import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseRoute, seedLink } from '../../src/app/route.ts';
import { hashData } from '../../src/engine/core/hash.ts';
import { openStream } from '../../src/engine/core/random.ts';
import { MAX_SEED_LENGTH, normalSeed } from '../../src/engine/core/seed.ts';
import { sampleOrFull } from '../../src/engine/testing/counts.ts';
import { codeOf, rowFromCode } from '../../src/games/spelltanks/rules/gun/link.ts';
import { nameOf } from '../../src/games/spelltanks/testing/names.ts';
import { shipped } from '../../src/games/spelltanks/testing/shipped.ts';
import { damaged, woundsOf } from './damage.ts';
import { fuzz, unlessRefused } from './fuzz.ts';

const RUNS = sampleOrFull(200, 50_000);

const anyText = fc.oneof(
  fc.string({ unit: 'binary' }),
  fc.string({ unit: fc.constantFrom(...'ßİıΣς\u0301\u0345ŉǰﬃ😀 \t&=?#%+/') }),
);
/** Around the longest seed, where cutting could split a letter. */
const anyLongText = fc
  .tuple(fc.nat(8), anyText)
  .map(([short, end]) => 'a'.repeat(MAX_SEED_LENGTH - short) + end);

function seedOf(address: string): string {
  return normalSeed(parseRoute(address).seed ?? '');
}

test('a damaged address gives a route, with a seed that a run can have', () => {
  const address = Buffer.from(`${seedLink('crawler', 'café 100% noir')}&daily&gun=1.bolt.fan.9c1f`);
  fuzz(woundsOf(address), RUNS, (wounds) => {
    const seed = seedOf(damaged(address, wounds).toString());
    expect(seed.length).toBeLessThanOrEqual(MAX_SEED_LENGTH);
    openStream(seed, 'room');
  });
});

test("a run's seed link starts that same seed, whatever was typed for it", () => {
  fuzz(fc.oneof(anyText, anyLongText), RUNS, (typed) => {
    const seed = normalSeed(typed);
    expect(seedOf(seedLink('crawler', seed))).toBe(seed);
  });
});

function readGun(text: string): void {
  const row = unlessRefused(() => rowFromCode(shipped.parts, text));
  if (row) expect(codeOf(rowFromCode(shipped.parts, codeOf(row)))).toBe(codeOf(row));
}

const withCheck = (words: string[]) => [...words, hashData(words).slice(0, 4)].join('.');

test('a gun link of any words, with the right check, is refused or gives a gun that can be shared', () => {
  const part = fc.constantFrom(...shipped.parts.all.map(nameOf));
  const stranger = fc.constantFrom('_', '', ':', '__proto__', 'spelltanks:', 'spelltanks:fan', '1', 'beef');
  const words = fc.array(fc.oneof({ arbitrary: part, weight: 6 }, stranger), { maxLength: 14, size: 'max' });
  fuzz(words, RUNS, (names) => readGun(withCheck(['1', ...names])));
});

test('a damaged gun link likewise', () => {
  const link = Buffer.from(`#/spelltanks?gun=${withCheck(['1', 'bolt', '_', 'fan'])}`);
  fuzz(woundsOf(link), RUNS, (wounds) => readGun(damaged(link, wounds).toString()));
});

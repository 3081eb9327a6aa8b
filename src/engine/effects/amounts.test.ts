import { expect, test } from 'vitest';
import { Amounts, atRank } from './amounts.ts';

const amounts = new Amounts({
  keys: { read: ({ keys }) => keys, describe: () => ['each key'] },
  weight: { read: () => 40, describe: () => ['the weight'], share: true },
});
const said = (...args) =>
  amounts
    .describe(...args)
    .map((piece) => piece.text ?? piece)
    .join('');

test('a list has a number for each rank, and its last serves those past it', () => {
  expect([0, 1, 2, 4].map((rank) => atRank([3, 5, 8], rank))).toEqual([3, 5, 8, 8]);
  expect(atRank(7, 3)).toBe(7);
});

test('a scaled amount is `plus` and `times` the measure, up to `max`, each at its rank', () => {
  const amount = { per: 'keys', times: [2, 3], plus: [1, 10], max: [100, 20] };
  expect(amounts.of({ rank: 0, keys: 4 }, amount)).toBe(9);
  expect(amounts.of({ rank: 1, keys: 3 }, amount)).toBe(19);
  expect(amounts.of({ rank: 1, keys: 4 }, amount)).toBe(20);
});

test('no measure takes an amount past 10,000 either way', () => {
  const cue = { rank: 0, keys: 1e9 };
  expect([1, -1].map((times) => amounts.of(cue, { per: 'keys', times }))).toEqual([10_000, -10_000]);
});

test.each([[[]], [[1, 2, 3, 4, 5, 6]], [10_001], [{ per: 'locks', times: 1 }], [{ per: 'keys' }]])(
  '%j is no amount',
  (amount) => expect(amounts.field.safeParse(amount).success).toBe(false),
);

test.each([
  [[4, 6], '6 damage'],
  [-4, '−4 damage'],
  [{ per: 'keys', times: 2, plus: 1, max: 9 }, '2 damage for each key, plus 1 (at most 9)'],
  [{ per: 'weight', times: 0.5 }, 'damage equal to 50% of the weight'],
])('%j reads as "%s"', (amount, text) => expect(said(amount, 1, 'damage')).toBe(text));

test('a percentage that grows with a share is not passed off as that share', () => {
  expect(said({ per: 'weight', times: 0.5 }, 0, 'damage', '%')).toBe(
    '0.5% damage for each point of the weight',
  );
});

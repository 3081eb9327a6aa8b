import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import {
  openStream,
  pickOne,
  pickWeighted,
  rollFraction,
  rollIn,
  rollInt,
  rollPercent,
  streamSchema,
  takeOne,
} from './random.ts';

const DRAWS = 10_000;

const draw = (count, roll) => Array.from({ length: count }, roll);
const tenRolls = (stream) => draw(10, () => rollInt(stream, 0, 1_000_000));

/** Within four standard deviations of the binomial mean. */
function expectShare(draws, value, share) {
  const count = draws.filter((drawn) => drawn === value).length;
  expect(Math.abs(count - DRAWS * share)).toBeLessThanOrEqual(4 * Math.sqrt(DRAWS * share * (1 - share)));
}

test('a stream starts from the SHA-256 of its seed, purpose and place', () => {
  const digest = createHash('sha256').update('["moon","loot",3]').digest();
  expect(openStream('moon', 'loot', 3)).toEqual([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
});

test('seeds, purposes and places that would read alike if run together give different streams', () => {
  const streams = [
    openStream('ab', 'c'),
    openStream('a', 'bc'),
    openStream('a', 'bc', 12),
    openStream('a', 'bc', 1, 2),
  ];
  expect(new Set(streams.map((stream) => tenRolls(stream).join())).size).toBe(streams.length);
});

test('a stream goes on the same way after a trip through JSON', () => {
  const stream = openStream('moon', 'loot');
  const before = tenRolls(stream);
  const restored = streamSchema.parse(JSON.parse(JSON.stringify(stream)));
  const after = tenRolls(stream);
  expect(tenRolls(restored)).toEqual(after);
  expect(after).not.toEqual(before);
});

test('a die is fair, and has both its ends', () => {
  const stream = openStream('moon', 'die');
  const rolls = draw(DRAWS, () => rollIn(stream, { min: 1, max: 6 }));
  expect(new Set(rolls)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  for (const face of new Set(rolls)) expectShare(rolls, face, 1 / 6);
});

test('the first rolls of neighbouring rooms are unrelated', () => {
  const firstRolls = draw(DRAWS, (_, room) => rollInt(openStream('moon', 'coin', room), 0, 1));
  const repeats = firstRolls.map((roll, room) => roll === firstRolls.at(room - 1));
  expectShare(repeats, true, 1 / 2);
});

test('fractions fill the tenths from 0 up to 1', () => {
  const stream = openStream('moon', 'fraction');
  const tenths = draw(DRAWS, () => Math.floor(rollFraction(stream) * 10));
  expect(new Set(tenths)).toEqual(new Set([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]));
});

test("a fraction is the library's roll of 28 bits, and leaves the stream where that does", () => {
  const [ours, theirs] = [openStream('moon', 'bits'), openStream('moon', 'bits')];
  expect(draw(DRAWS, () => rollFraction(ours) * 2 ** 28)).toEqual(
    draw(DRAWS, () => rollInt(theirs, 0, 2 ** 28 - 1)),
  );
  expect(ours).toEqual(theirs);
});

test.each([0, 2.5, 30, 100])('a chance of %d in 100 comes up that often', (percent) => {
  const stream = openStream('moon', 'chance');
  const rolls = draw(DRAWS, () => rollPercent(stream, percent));
  expectShare(rolls, true, percent / 100);
});

test('a weighted pick follows the weights, and never takes a weight of 0', () => {
  const stream = openStream('moon', 'weights');
  const picks = draw(DRAWS, () => pickWeighted(stream, [0, 1, 3], (weight) => weight));
  for (const weight of [0, 1, 3]) expectShare(picks, weight, weight / 4);
});

test('taking empties a list, each option once', () => {
  const stream = openStream('moon', 'take');
  const options = ['a', 'b', 'c', 'd'];
  expect(draw(4, () => takeOne(stream, options)).sort()).toEqual(['a', 'b', 'c', 'd']);
  expect(options).toEqual([]);
});

test('picking from nothing is a fault', () => {
  const stream = openStream('moon', 'nothing');
  expect(() => pickOne(stream, [])).toThrow('nothing to pick from');
  expect(() => pickWeighted(stream, ['a'], () => 0)).toThrow('no option has any weight');
});

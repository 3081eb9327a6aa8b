import { expect, test } from 'vitest';
import { Numbers } from './numbers.ts';
import { drawnBy } from './testing/easel.ts';

const STYLE = { colour: '#ffffff', size: 20 };
const place = () => ({ x: 0, y: 0 });

function textOf(numbers: Numbers, elapsedMs = 0) {
  return drawnBy(numbers, elapsedMs)
    .map(({ name }) => name.replace('glyph ', ''))
    .join('');
}

test('quick amounts with one key count up as one number, fractions and all', () => {
  const numbers = new Numbers();
  for (const amount of [2.4, 2.4, 2.4]) numbers.add(place, 'bites', amount, STYLE);
  numbers.add(place, 'blow', 40, { ...STYLE, suffix: '!' });

  expect(textOf(numbers)).toBe('740!');
});

test('a number is gone after 600 ms, and a late amount starts another', () => {
  const numbers = new Numbers();
  numbers.add(place, 'bites', 3, STYLE);
  textOf(numbers, 500);
  numbers.add(place, 'bites', 4, STYLE);

  expect([textOf(numbers, 100), textOf(numbers)]).toEqual(['34', '4']);
});

test('the least amount shows as 1, and never as 0', () => {
  const numbers = new Numbers();
  numbers.add(place, 'bite', 0.2, STYLE);

  expect(textOf(numbers)).toBe('1');
});

test('the twenty-fifth number takes the place of the oldest', () => {
  const numbers = new Numbers();
  for (let at = 0; at < 25; at++) numbers.add(place, `${at}`, at === 0 ? 7 : at === 24 ? 9 : 1, STYLE);

  expect(textOf(numbers)).toBe(`${'1'.repeat(23)}9`);
});

import { expect, test } from 'vitest';
import { Passing } from './passing.ts';

test('news is shown for its time, however long nothing was shown before', () => {
  const news = new Passing<string>();
  news.age(5000);
  news.show('a', 1000);
  news.age(999);
  expect(news.value).toBe('a');
  news.age(1);
  expect(news.value).toBeUndefined();
});

test('queued news takes turns, and only the last has its whole time', () => {
  const news = new Passing<string>();
  for (const letter of 'abc') news.queue(letter, 1000);
  const shown = Array.from({ length: 12 }, () => {
    const letter = news.value ?? '-';
    news.age(200);
    return letter;
  });
  expect(shown.join('')).toBe('aaabbbccccc-');
});

test('news that is shown at once replaces all that was waiting', () => {
  const news = new Passing<string>();
  for (const letter of 'ab') news.queue(letter, 1000);
  news.age(500);
  news.show('c', 1000);
  news.age(999);
  expect(news.value).toBe('c');
  news.age(1);
  expect(news.value).toBeUndefined();
});

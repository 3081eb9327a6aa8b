import { expect, test } from 'vitest';
import { NO_RECORDS, withResult } from './records.ts';

const result = (seed, score, depth = 1) => ({ seed, score, depth, labels: [], day: '2026-01-01' });
const recordsOf = (results) => results.reduce(withResult, NO_RECORDS);

test('runs rank by score, then by depth, then by who came first', () => {
  const { highScores } = recordsOf([result('a', 5), result('b', 9), result('c', 5, 2), result('d', 5)]);
  expect(highScores.map(({ seed }) => seed)).toEqual(['b', 'c', 'a', 'd']);
});

test('every run is counted, and the best ten are kept', () => {
  const { runs, highScores } = recordsOf(Array.from({ length: 12 }, (_, score) => result('a', score)));
  expect(runs).toBe(12);
  expect(highScores.map(({ score }) => score)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
});

test('adding a result leaves the old records alone', () => {
  withResult(NO_RECORDS, result('a', 1));
  expect(NO_RECORDS).toMatchObject({ runs: 0, highScores: [] });
});

import { expect, test } from 'vitest';
import { tinyTheme } from '../testing/tiny-theme.ts';
import { Playhead } from './playhead.ts';
import { scoreOf } from './score.ts';

const everySecond = scoreOf(tinyTheme('C', { drum: 'x x x x' }));
const starts = (notes) => notes.map((note) => note.startSeconds);

test('overlapping looks ahead give each note once, and run on into the next pass', () => {
  const playhead = new Playhead(everySecond, 10);
  expect(starts(playhead.advance(10, 12))).toEqual([10, 11]);
  expect(starts(playhead.advance(11, 15.5))).toEqual([12, 13, 14, 15]);
});

test('after a stall the missed notes are skipped, and the beat is kept', () => {
  const playhead = new Playhead(everySecond, 0);
  playhead.advance(0, 1);
  expect(starts(playhead.advance(600.5, 602.5))).toEqual([601, 602]);
});

test('a score of rests gives nothing', () => {
  expect(new Playhead(scoreOf(tinyTheme('C', { drum: '.' })), 0).advance(0, 100)).toEqual([]);
});

import { expect, test } from 'vitest';
import { Logbook } from '../../../engine/balance/logbook.ts';
import { crawler } from '../rules/game.ts';
import { board, bow, fireball, offer, sword } from '../testing/board.ts';
import { observer } from './observer.ts';

const RIGHT = { type: 'move', direction: 'right' };

function notesOf({ content, state }, ...commands) {
  const log = new Logbook(() => state.board.room);
  const { hear } = observer.watch(content, state, log);
  for (const command of commands) expect(crawler.step(content, state, command, hear)).toBe('ok');
  const { dealt, suffered, offers, picks } = log.notes;
  const plain = Object.fromEntries;
  return { picks, dealt: plain(dealt), suffered: plain(suffered), offers: plain(offers) };
}

test('a weapon is credited with what it covered, and bare hands with what the hero paid', () => {
  const { dealt, suffered } = notesOf(board('@ 5', { bag: [sword(3)] }), RIGHT);
  expect(dealt).toEqual({ 'crawler:sword': 3, 'Bare hands': 2 });
  expect(suffered).toEqual({ 'crawler:slime': 2 });
});

test('overkill is not counted', () => {
  const { dealt } = notesOf(board('@ . 3 4', { bag: [fireball(10)] }), { type: 'use', slot: 0 });
  expect(dealt).toEqual({ 'crawler:fireball': 7 });
});

test('a wounded enemy is shared between the bow and the sword', () => {
  const { dealt } = notesOf(board('@ . 5', { bag: [bow(1), sword(9)] }), RIGHT, RIGHT);
  expect(dealt).toEqual({ 'crawler:bow': 1, 'crawler:sword': 4 });
});

test("a room's things are its offers, and gold is none", () => {
  const run = board('@ s2 X p3 g10 1', { gold: 99, marked: offer('dodge') });
  const { offers, picks } = notesOf(run, RIGHT, RIGHT, { type: 'buy', replace: null });
  expect(offers).toEqual({ 'crawler:sword': 1, 'crawler:dodge': 1, 'crawler:potion': 1 });
  expect(picks.map(({ id }) => id)).toEqual(['crawler:sword', 'crawler:dodge']);
});

import { expect, test } from 'vitest';
import { at, board, sword } from '../testing/board.ts';
import { crawler } from './game.ts';

const plain = () => board('@ . 3');

test.each([
  ['health', board('@ . 3', { health: 19 })],
  ['gold', board('@ . 3', { gold: 1 })],
  ['the bag', board('@ . 3', { bag: [sword(2)] })],
  ['the passives', board('@ . 3', { passives: ['dodge'] })],
  ['the luck', board('@ . 3', { seed: 'another' })],
  ["the hero's tile", board('. @ 3')],
  ["an enemy's value", board('@ . 4')],
  ['the mines', board('@ * 3')],
  ['the flags', plain().play({ type: 'flag', tile: at(1, 0) })],
  ['the grip', plain().play({ type: 'wield', grip: 'hands' })],
])('the hash covers %s', (_, { state }) => {
  expect(crawler.project(state)).not.toEqual(crawler.project(plain().state));
});

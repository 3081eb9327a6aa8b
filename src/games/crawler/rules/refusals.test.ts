import { expect, test } from 'vitest';
import {
  at,
  board,
  bow,
  copies,
  fireball,
  offer,
  potion,
  pouch,
  sword,
  type TestRun,
} from '../testing/board.ts';
import type { BoardCommand } from './commands.ts';
import { commandSchema } from './commands.ts';
import { type Refusal, refusalOf } from './refusals.ts';

const onOffer = (name: string, gold: number, passives: string[] = []) =>
  board('@ X . A9', { marked: offer(name), gold, passives }).move('right');
const RIGHT = { type: 'move', direction: 'right' } as const;
const USE = { type: 'use', slot: 0 } as const;
const BUY = { type: 'buy', replace: null } as const;

function expectUntouched(run: TestRun, input: Parameters<TestRun['attempt']>[0]) {
  const before = structuredClone({ state: run.state, events: run.events });
  expect(run.attempt(input)).toBe('refused');
  expect({ state: run.state, events: run.events }).toEqual(before);
}

test.each<[string, Refusal, TestRun, BoardCommand]>([
  ['the top edge', 'wall', board('@ . A9', { practice: true }), { type: 'move', direction: 'up' }],
  ['the left edge', 'wall', board('A9\n@'), { type: 'move', direction: 'left' }],
  ['the right edge', 'wall', board('A9 . . . . @'), RIGHT],
  ['the bottom edge', 'wall', board('A9\n.\n.\n.\n.\n@'), { type: 'move', direction: 'down' }],
  ['a block', 'blocked', board('@ # A9', { bag: [bow(3)] }), RIGHT],
  ['a locked door', 'locked', board('A9 . . . @ D'), RIGHT],
  ['using nothing', 'emptySlot', board('@ . A9'), USE],
  ['discarding nothing', 'emptySlot', board('@'), { type: 'discard', slot: 0 }],
  ['using a weapon', 'notUsable', board('@ 1', { bag: [sword(3)] }), USE],
  ['using a pouch', 'notUsable', board('@', { bag: [pouch(20)] }), USE],
  ['a potion at full health', 'fullHealth', board('@ . A9', { bag: [potion(3)] }), USE],
  ['a fireball with no target', 'noTarget', board('@', { bag: [fireball(10)] }), USE],
  ['wielding a bow', 'notMelee', board('@', { bag: [bow(3)] }), { type: 'wield', grip: 0 }],
  ['wielding a potion', 'notMelee', board('@', { bag: [potion(3)] }), { type: 'wield', grip: 0 }],
  ['wielding an empty slot', 'notMelee', board('@'), { type: 'wield', grip: 0 }],
  ['a swap on bare floor', 'nothingHere', board('@ s3', { bag: [sword(1)] }), { type: 'swap', slot: 0 }],
  ['a swap for a passive', 'nothingHere', onOffer('dodge', 99), { type: 'swap', slot: 0 }],
  ['buying from a tile away', 'nothingHere', board('@ X', { marked: offer('dodge'), gold: 99 }), BUY],
  ['buying 1 gold short', 'tooDear', onOffer('dodge', 24), BUY],
  ['a second Mine Revealer', 'doesNotStack', onOffer('mine-revealer', 99, ['mine-revealer']), BUY],
  ['a ninth passive', 'passivesFull', onOffer('vampire-fang', 99, copies(8, 'dodge')), BUY],
  [
    'replacing with a slot free',
    'needlessSwap',
    onOffer('dodge', 99, ['vampire-fang']),
    { ...BUY, replace: 0 },
  ],
  [
    'replacing like with like',
    'needlessSwap',
    onOffer('dodge', 99, copies(8, 'dodge')),
    { ...BUY, replace: 0 },
  ],
  ['flagging a tile stood on', 'knownSafe', board('@').move('right'), { type: 'flag', tile: at(0, 0) }],
  ['flagging a thing', 'knownSafe', board('@ . p3'), { type: 'flag', tile: at(2, 0) }],
  ['flagging a stain', 'knownSafe', board('@ 1', { bag: [fireball(10)] }).use(0), { type: 'flag', tile: 1 }],
])('%s is refused as "%s", and changes nothing', (_, refusal, run, command) => {
  expect(refusalOf(run.encounter, command)).toBe(refusal);
  expectUntouched(run, command);
});

test('a pad is refused, as the game has no clock', () => {
  expectUntouched(board('@ . A9'), [1, 0]);
});

test('undo and concede are refused outside practice', () => {
  expectUntouched(board('@').move('right'), { type: 'undo' });
  expectUntouched(board('@').move('right'), { type: 'concede' });
});

test('nothing is played once the run has ended', () => {
  const run = board('@ *', { bag: [potion(6)] }).move('right');
  for (const command of [RIGHT, USE, { type: 'undo' } as const]) expectUntouched(run, command);
});

test.each([
  { type: 'move', direction: 'north' },
  { type: 'use', slot: 3 },
  { type: 'discard', slot: -1 },
  { type: 'wield', grip: 0.5 },
  { type: 'buy', replace: 8 },
  { type: 'flag', tile: 36 },
  { type: 'undo', steps: 2 },
  { type: 'wait' },
])('%j is not a command', (command) => {
  expect(commandSchema.safeParse(command).success).toBe(false);
});

import { expect, test } from 'vitest';
import { BARE_ROWS, doing, plainWith } from '../testing/plain.ts';

const rowsWith = (row: number, marks: string) => ({
  'upper-fight': { rows: BARE_ROWS.with(row, marks.padEnd(25, '.')) },
});

test.each([
  [
    'a gun that starts with a spell',
    { guns: { chief: { parts: ['plain:fan'] } } },
    'must start with a projectile',
  ],
  ['a gun with an unknown part', { guns: { chief: { parts: ['plain:teapot'] } } }, 'in "plain:chief"'],
  ['an enemy that never shoots', { enemies: { gunner: doing() } }, 'needs a move that shoots'],
  ['an enemy with an unknown gun', { guns: { gunner: null } }, 'in "plain:gunner"'],
  ['an enemy that drops no orb', { enemies: { gunner: { orbs: 0 } } }, 'orbs'],
  [
    'a spell with the id of a projectile',
    { spells: { dart: { icon: 'fan', family: 'stat' } } },
    'answer to the id',
  ],
  ['a gift that is no spell', { spells: { home: null } }, 'in "plain:campaign"'],
  [
    'a dungeon with no room for its boss',
    { layouts: { 'upper-boss': null } },
    'a layout whose use is "boss"',
  ],
  ['cover in a doorway', { layouts: rowsWith(6, '##') }, 'at the middle of each wall'],
  ['a room cut in two', { layouts: rowsWith(3, '#'.repeat(25)) }, 'cannot be walked to'],
  [
    'a room of another size',
    { layouts: { 'upper-fight': { rows: BARE_ROWS.slice(1) } } },
    '12 rows of 25 tiles',
  ],
  ['no campaign', { campaigns: { campaign: null } }, 'needs a campaign'],
])('content with %s is refused, with the reason', (_, changes, reason) => {
  expect(() => plainWith(changes)).toThrow(reason);
});

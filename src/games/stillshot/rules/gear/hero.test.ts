import { expect, test } from 'vitest';
import { piece, wearing } from '../../testing/camps.ts';
import { outing } from '../../testing/outing.ts';
import { plain, plainWith } from '../../testing/plain.ts';
import { sheetOf } from './sheet.ts';

const vest = (fields) => wearing(piece('vest', fields));
const inArmour = (points) => ({ 'test:armour-1': points });

// The scout has 90 health, and the vest adds its power.
test.each([
  ['no armour', { ...wearing(), pieces: [] }, 90],
  ['a common at level 1', vest({}), 90 + 10],
  ['a common at level 10', vest({ level: 10 }), 90 + 10 + 9],
  ['a rare at level 10', vest({ rarity: 2, level: 10 }), 90 + 30 + 9 * 3],
  ['an epic, with its bonus', vest({ rarity: 3 }), 90 + 40 + 500],
  ['a legendary, which keeps that', vest({ rarity: 4 }), 90 + 50 + 500],
  ['4 points', vest({ rarity: 2, points: inArmour(4) }), 120 + 4],
  ['5 points, and their bonus', vest({ rarity: 2, points: inArmour(5) }), 120 + 5 + 100],
  ['9 points', vest({ rarity: 4, points: inArmour(9) }), 640 + 9 + 100],
  ['10 points, and their ability', vest({ rarity: 4, points: inArmour(10) }), 640 + 10 + 100 + 1000],
  ['an attachment', vest({ attachment: 'test:plates' }), 150],
  ['a ring and an amulet', wearing(piece('band'), piece('charm')), 120],
  ['class level 3', { ...wearing(), classLevel: 3 }, 100 + 2 * 3],
  ['character level 3', { ...wearing(), characterLevel: 3 }, 100 + 2 * 5],
  ['another character', { ...wearing(), character: 'test:veteran' }, 200],
  ['a level past the cap', vest({ level: 50 }), 90 + 10 + 9],
  ['points past the cap', vest({ points: inArmour(10) }), 100 + 2],
  [
    'more than 10 points',
    vest({ rarity: 2, points: { ...inArmour(6), 'test:armour-2': 6 } }),
    120 + 10 + 100,
  ],
  [
    "another slot's points and attachment",
    vest({ points: { 'test:ring-0': 2 }, attachment: 'test:trigger' }),
    100,
  ],
  ['an item that the content lacks', wearing(piece('cape', { rarity: 4 })), 100],
  ['levels past the highest', { ...wearing(), classLevel: 99, characterLevel: 99 }, 100 + 4 * 3 + 3 * 5],
])('with %s, the sheet and the run give the same health', (_, outfit, health) => {
  expect([sheetOf(plain, outfit).health, outing({ outfit }).hero.health]).toEqual([health, health]);
});

test("with no weapon, or another class's, the hero has the class's first with nothing added", () => {
  for (const pieces of [[], [piece('wand', { rarity: 4 })]])
    expect(sheetOf(plain, { ...wearing(), pieces })).toMatchObject({ attack: 10, attackSpeed: 2 });
});

test('the attack shown leaves out bonuses for a fresh, a spent, a near or a far enemy', () => {
  const conditions = [
    { otherHealthAbove: 90 },
    { otherHealthBelow: 50 },
    { nearerThan: 240 },
    { furtherThan: 288 },
  ];
  const modifiers = conditions.map((condition) => ({ stat: 'damage', increase: 40, if: condition }));
  const { content } = plainWith({ perks: { instincts: { modifiers } } });
  expect(sheetOf(content, wearing()).attack).toBeCloseTo(20);
});

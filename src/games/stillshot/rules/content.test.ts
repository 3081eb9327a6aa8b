import { expect, test } from 'vitest';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { piece } from '../testing/camps.ts';
import { plainWith, rowsWith } from '../testing/plain.ts';
import { contentModel } from './content.ts';

const trialIn = (...gear) => ({ challenges: { trial: { gear } } });

test.each(
  [
    [{ items: { bow: { class: 'test:monk' } } }, 'in "test:bow": none of the classes has the id "test:monk"'],
    [{ items: { bow: { attack: undefined } } }, 'expected "attack" on a weapon, and only there'],
    [{ items: { vest: { modifiers: [{ stat: 'damage', add: [1, 2] }] } } }, 'expected plain numbers'],
    [{ perks: { lining: null } }, 'in "test:vest": none of the perks has the id "test:lining"'],
    [{ perks: { fifth: null } }, 'in "test:weapon-0": none of the perks has the id "test:fifth"'],
    [{ perks: { a: {} } }, 'answer to the id "test:a"'],
    [{ shots: { arrow: null } }, 'in "test:bow": none of the shots has the id "test:arrow"'],
    [{ rarities: { epic: null } }, 'the content needs 5 rarities'],
    [
      { rarities: { epic: { levelCap: 5 } } },
      'the rarity "test:epic" has a lower cap than the one before it',
    ],
    [{ attributes: { 'ring-3': null } }, 'needs 4 attributes for the slot "ring"'],
    [{ economies: { economy: null } }, 'the content needs an economy'],
    [{ classes: { ranger: { startsWith: ['test:vest'] } } }, '"test:ranger" needs to start with a weapon'],
    [{ classes: { ranger: { startsWith: ['test:wand'] } } }, 'needs to start with items of its own'],
    [{ classes: { ranger: { startsWith: ['test:bow', 'test:sling'] } } }, 'no more than one item in a slot'],
    [{ characters: { scout: null } }, '"test:ranger" needs a character at class level 1'],
    [{ abilities: { a: { text: 'Deals 5 more.' } } }, 'the text of "test:a" has a number of its own'],
    [
      { abilities: { a: { rules: [{ on: 'hit', actions: [{ do: 'afflict', status: 'test:wet' }] }] } } },
      'in "test:a": none of the statuses has the id "test:wet"',
    ],
    [{ enemies: { ogre: null } }, 'in "test:meadow": none of the enemies has the id "test:ogre"'],
    [{ chapters: { mire: { roster: [] } } }, 'expected an enemy for room 1'],
    [{ chapters: { mire: { rarities: [0, 0, 0, 0, 0] } } }, 'expected some rarity to have a weight'],
    [{ layouts: { angel: null } }, 'the chapter "test:meadow" needs a layout with the use "angel"'],
    [{ layouts: { lawn: { rows: rowsWith().slice(1) } } }, 'expected 16 rows of 11 tiles'],
    [
      { layouts: { lawn: { rows: rowsWith({ 0: '.....#.....' }) } } },
      '"test:lawn" needs floor where the door is',
    ],
    [{ layouts: { lawn: { rows: rowsWith({ 14: '.....~.....' }) } } }, 'needs floor where the entrance is'],
    [{ layouts: { angel: { rows: rowsWith({ 6: '.....#.....' }) } } }, 'needs floor where the angel is'],
    [{ layouts: { lawn: { rows: rowsWith({ 7: '~~~~~#~~~~~' }) } } }, '"test:lawn" cannot be walked to'],
    [trialIn(piece('bow')), 'in "test:trial": the item "test:bow" is not of hag\'s class'],
    [trialIn(piece('wand'), piece('wand')), 'in "test:trial": two items are in one slot'],
    [trialIn(piece('wand', { level: 11 })), 'the item "test:wand" is past its level cap'],
    [trialIn(piece('wand', { points: { 'test:weapon-0': 3 } })), 'cannot have 3 points in "test:weapon-0"'],
    [trialIn(piece('wand', { points: { 'test:ring-0': 1 } })), 'cannot have 1 point in "test:ring-0"'],
    [
      trialIn(piece('wand', { attachment: 'test:plates' })),
      '"test:plates" does not fit the item "test:wand"',
    ],
    [{ challenges: { trial: { abilities: Array(3).fill('test:vigour') } } }, 'cannot be taken that often'],
  ].map(([changes, cause]) => [cause, changes]),
)('content is refused: %s', (cause, changes) => {
  expect(() => plainWith(changes)).toThrow(
    expect.toSatisfy((error) => error instanceof BadInput && error.message.includes(cause)),
  );
});

test('a mistake in a pack is named by its file, its line and its field', () => {
  const text = '{ "abilities": [\n  { "id": "mine:aim", "name": "Aim",\n    "family": "shoot" }\n] }';
  expect(() => contentModel.load([{ name: 'mine.json', text }])).toThrow(
    'mine.json, line 3, abilities[0].family',
  );
});

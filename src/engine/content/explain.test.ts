import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { BadInput } from '../core/bad-input.ts';
import { entryFields, idOf } from './fields.ts';
import { defineContent } from './model.ts';
import { BadEntry } from './problems.ts';

const action = z.discriminatedUnion('do', [
  z.strictObject({
    do: z.literal('heal'),
    amount: z.union([z.number().min(0).max(9), z.array(z.number()).max(3)]),
  }),
  z.strictObject({ do: z.literal('afflict'), status: idOf('statuses', '') }),
]);

const model = defineContent({
  game: 'test',
  kinds: {
    weapons: z.strictObject({
      ...entryFields,
      value: z.int().min(1).max(99),
      kind: z.enum(['melee', 'ranged']).optional(),
      reach: z.number().positive().max(5).optional(),
      cursed: z.boolean().optional(),
      actions: z.array(action).optional(),
    }),
    statuses: z.strictObject(entryFields),
  },
  packs: [
    {
      name: 'base.json',
      text: `{ "weapons": [{ "id": "base:club", "name": "Club", "value": 2 }],
        "statuses": [{ "id": "base:venom", "name": "Venom", "formerIds": ["base:poison"] }] }`,
    },
  ],
  shippedHashes: [],
  link({ weapons }) {
    const heavy = weapons.all.find(({ value }) => value === 99);
    if (heavy) throw new BadEntry(heavy, 'nobody can lift it', ['value']);
    if (weapons.all.length > 2) throw new BadInput('the rack is full');
    return weapons;
  },
});

/** The changed fields are on line 3. */
function axeWith(change: object, name = 'mod.json', id = 'mod:axe') {
  const rest = Object.entries({ id, name: 'Axe', value: 3 }).filter(([field]) => !(field in change));
  const inner = (fields: object) => JSON.stringify(fields).slice(1, -1);
  const fields = [inner(Object.fromEntries(rest)), inner(change)].filter(Boolean);
  return { name, text: `{ "weapons": [\n{ ${fields.join(',\n')} }\n] }` };
}

function refusalOf(...packs): string {
  try {
    model.load(packs);
  } catch (error) {
    if (error instanceof BadInput) return error.message;
    throw error;
  }
  throw new Error('the packs were accepted');
}

const doing = (one: unknown) => ({ actions: [one] });
const afflicting = (status: string) => doing({ do: 'afflict', status });

test.each([
  [{ value: '3' }, 'value: expected a whole number from 1 to 99, not "3"'],
  [{ value: 2.5 }, 'value: expected a whole number from 1 to 99, not 2.5'],
  [{ value: 100 }, 'value: expected a whole number from 1 to 99, not 100'],
  [{ value: null }, 'value: expected a whole number from 1 to 99, not null'],
  [{ reach: 0 }, 'reach: expected a number above 0 and up to 5, not 0'],
  [{ cursed: 'yes' }, 'cursed: expected true or false, not "yes"'],
  [{ name: ['Axe'] }, 'name: expected a text between double quotes, not a list'],
  [{ name: '' }, 'name: expected at least 1 character, not 0'],
  [{ kind: 'magic' }, 'kind: expected "melee" or "ranged", not "magic"'],
  [{ kind: 'mele' }, 'kind: expected "melee" or "ranged", not "mele". Did you mean "melee"?'],
  [{ actions: {} }, 'actions: expected a list in [ ], not an object'],
  [{ curssed: true }, 'curssed: there is no such field here. Did you mean "cursed"?'],
  [{ value: undefined, vaule: 3 }, 'vaule: there is no such field here. Did you mean "value"?'],
  [doing('heal'), 'actions[0]: expected an object in { } with "do", not "heal"'],
  [doing({ do: 'heel' }), 'actions[0].do: expected "heal" or "afflict", not "heel". Did you mean "heal"?'],
  [doing({}), 'actions[0].do: it is missing: expected "heal" or "afflict"'],
  [
    doing({ do: 'heal' }),
    'actions[0].amount: it is missing: expected a number from 0 to 9, or a list in [ ]',
  ],
  [doing({ do: 'heal', amount: [1, 'x'] }), 'actions[0].amount[1]: expected a number, not "x"'],
  [doing({ do: 'heal', amount: [1, 2, 3, 4] }), 'actions[0].amount: expected at most 3 items, not 4'],
  [
    doing({ do: 'heal', amount: 1, status: 'base:venom' }),
    'actions[0].status: there is no such field here: expected "do" or "amount"',
  ],
  [
    afflicting('base:vemon'),
    'actions[0].status: none of the statuses has the id "base:vemon". Did you mean "base:venom"?',
  ],
  [
    afflicting('base:club'),
    'actions[0].status: none of the statuses has the id "base:club", which is one of the weapons',
  ],
  [afflicting('base:frostbite'), 'actions[0].status: none of the statuses has the id "base:frostbite"'],
  [
    afflicting('venom'),
    'actions[0].status: expected a pack name, a colon and a name, like "mypack:war-axe", not "venom". Did you mean "base:venom"?',
  ],
])('%j is told once, by its line and its field', (change, message) => {
  expect(refusalOf(axeWith(change))).toBe(`mod.json, line 3, weapons[0].${message}`);
});

test('mistakes are told in the order of the file', () => {
  const text = '{ "statuses": 1,\n"about": 2,\n"weapons": 3 }';
  expect(refusalOf({ name: 'mod.json', text }).match(/line \d, \w+/g)).toEqual([
    'line 1, statuses',
    'line 2, about',
    'line 3, weapons',
  ]);
});

test("another game's pack is told only that", () => {
  expect(refusalOf({ name: 'mod.json', text: '{ "game": "chess", "pawns": [] }' })).toBe(
    'mod.json, line 1, game: expected a pack for "test", but this one is for "chess"',
  );
});

test('an id may be a former one, or one from another pack', () => {
  const frost = { name: 'frost.json', text: '{ "statuses": [{ "id": "ice:frost", "name": "Frost" }] }' };
  expect(model.load([axeWith(afflicting('base:poison'))]).content.all).toHaveLength(2);
  expect(model.load([frost, axeWith(afflicting('ice:frost'))]).content.all).toHaveLength(2);
});

describe("what the game's own linking refuses", () => {
  test('is laid on the last pack that holds the entry', () => {
    const packs = [axeWith({}, 'a.json'), axeWith({ value: 99 }, 'b.json'), { name: 'c.json', text: '{}' }];
    expect(refusalOf(...packs)).toBe('b.json, line 3, weapons[0].value: nobody can lift it');
  });

  test('names all the packs, if no one entry is to blame', () => {
    expect(refusalOf(axeWith({}, 'a.json'), axeWith({}, 'b.json', 'mod:saw'))).toBe(
      'a.json and b.json: the rack is full',
    );
  });
});

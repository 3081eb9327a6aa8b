import { describe, expect, test } from 'vitest';
import * as z from 'zod';
import { BadInput } from '../core/bad-input.ts';
import { entryFields, rangeField } from './fields.ts';
import { defineContent } from './model.ts';

const BASE = `{ "weapons": [
  { "id": "base:club", "name": "Club", "value": 2 },
  { "id": "base:sword", "name": "Sword", "value": 5, "formerIds": ["base:blade"] }
] }`;

function modelOf(shippedHashes = [], check = undefined) {
  return defineContent({
    game: 'test',
    kinds: {
      weapons: z.strictObject({ ...entryFields, value: z.int().min(1) }),
      traps: z.strictObject({ ...entryFields, damage: rangeField(1, 9) }),
    },
    packs: [{ name: 'base.json', text: BASE }],
    shippedHashes,
    link: (catalogues) => catalogues,
    check,
  });
}

const loadWith = (text) => modelOf().load([{ name: 'mod.json', text }]);
const weaponsWith = (text) => loadWith(text).content.weapons.all.map(({ name, value }) => `${name} ${value}`);

function refusalOf(text) {
  try {
    loadWith(text);
  } catch (error) {
    if (error instanceof BadInput) return error.message;
    throw error;
  }
  throw new Error('the pack was accepted');
}

describe('a pack typed by hand', () => {
  const PLAIN = '{\n"weapons": [\n{ "id": "mod:epee", "name": "Épée", "value": 4 }\n]\n}';

  test.each([
    ['nothing unusual', PLAIN],
    ['comments', `// [ {\n${PLAIN.replace('[', '[ /* ] " */')} // end`],
    ['trailing commas', PLAIN.replace('4 }', '4, },').replace(']', '],')],
    ['a byte-order mark', `\uFEFF${PLAIN}`],
    ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
    ['no-break spaces', `// "\n${PLAIN.replaceAll(' ', '\u00a0')}`],
    ['escaped accents', PLAIN.replace('É', '\\u00c9')],
  ])('may have %s', (_, text) => {
    expect(weaponsWith(text)).toEqual(['Club 2', 'Sword 5', 'Épée 4']);
    expect(loadWith(text).hash).toBe(loadWith(PLAIN).hash);
  });

  test('keeps a no-break space that is inside a name', () => {
    expect(weaponsWith(PLAIN.replace('Épée', 'Épée\u00a0!'))).toContain('Épée\u00a0! 4');
  });

  test.each(['\n', '\r\n', '\r'])('has its lines counted when they end in %j', (ending) => {
    const text = `\uFEFF${PLAIN}`.replace('4', '"4"').replaceAll('\n', ending);
    expect(refusalOf(text)).toMatch(
      /^mod\.json, line 3, weapons\[0\]\.value: .*expected a whole number from 1/,
    );
  });
});

describe('a mistake is named', () => {
  const onLine3 = (entry) => `{\n"weapons": [\n${entry}\n]\n}`;

  test.each([
    [
      'a missing field',
      '{ "id": "mod:a", "name": "A" }',
      /line 3, weapons\[0\]\.value: .*expected a whole number from 1/,
    ],
    [
      'a low value',
      '{ "id": "mod:a", "name": "A",\n"value": 0 }',
      /line 4, weapons\[0\]\.value: expected a whole number from 1, not 0/,
    ],
    [
      'a stray field',
      '{ "id": "mod:a", "name": "A", "value": 1,\n"vaule": 1 }',
      /line 4, weapons\[0\]\.vaule/,
    ],
    [
      'a bare id',
      '{ "id": "axe", "name": "A", "value": 1 }',
      /line 3, weapons\[0\]\.id: expected a pack name/,
    ],
    ['a missing comma', '{ "id": "mod:a" "name": "A" }', /line 3: comma expected/],
    ['a repeated field', '{ "value": 1,\n"value": 2 }', /line 4: "value" is given twice/],
    ['a repeated kind', '],\n"weapons": [', /line 4: "weapons" is given twice/],
    ['an unknown kind', '],\n"wepons": [', /line 4, wepons: there is no such field/],
    ['a prototype', '],\n"__proto__": [', /line 4, __proto__: there is no such field/],
    [
      'a repeated id',
      '{ "id": "mod:a", "name": "A", "value": 1 },\n{ "id": "mod:a", "name": "B", "value": 2 }',
      /line 4, weapons\[1\]\.id: "mod:a" is used twice/,
    ],
    [
      'a backwards range',
      '],\n"traps": [{ "id": "mod:pit", "name": "Pit", "damage": { "min": 5, "max": 2 } }',
      /line 4, traps\[0\]\.damage: expected min to be no more than max/,
    ],
  ])('%s', (_, entry, message) => {
    expect(refusalOf(onLine3(entry))).toMatch(message);
  });

  test('ten at a time', () => {
    expect(refusalOf(onLine3('{},'.repeat(50))).split('\n')).toHaveLength(10);
  });

  test.each([
    ['nothing but a comment', '// to do', 'mod.json: it is empty'],
    ['a list in place of a pack', '[]', 'mod.json, line 1: expected an object'],
    ['deep nesting', '['.repeat(100_000), 'mod.json: it is nested more than 32 levels deep'],
    [
      'nesting behind stray brackets',
      '[},'.repeat(100_000),
      'mod.json: it is nested more than 32 levels deep',
    ],
    ['too much text', ' '.repeat(4_000_001), 'mod.json: it is longer than 4000000 characters'],
    ['a flood of mistakes', onLine3('{},'.repeat(150_000)), 'mod.json: it holds more than 150000 values'],
  ])('%s', (_, text, message) => {
    expect(refusalOf(text)).toContain(message);
  });
});

describe('ids', () => {
  test('an entry replaces an earlier one with its id, in its place', () => {
    const text = '{ "weapons": [{ "id": "base:club", "name": "Cudgel", "value": 3 }] }';
    expect(weaponsWith(text)).toEqual(['Cudgel 3', 'Sword 5']);
  });

  test('a former id finds the renamed entry, and an unknown one is named', () => {
    const { weapons } = modelOf().load().content;
    expect(weapons.get('base:blade').id).toBe('base:sword');
    expect(weapons.find('base:whip')).toBeUndefined();
    expect(() => weapons.get('base:whip')).toThrow('none of the weapons has the id "base:whip"');
  });

  test("an entry cannot take another's former id", () => {
    const text = '{ "weapons": [{ "id": "base:blade", "name": "Blade", "value": 3 }] }';
    expect(refusalOf(text)).toBe(
      'mod.json, line 1, weapons[0].id: two weapons answer to the id "base:blade"',
    );
  });
});

describe('a bundle', () => {
  const { bundle, hash } = modelOf().load();

  test('lists every kind, and loads again from JSON under the same hash', () => {
    expect(Object.keys(bundle)).toEqual(['weapons', 'traps']);
    expect(modelOf().fromBundle(JSON.parse(JSON.stringify(bundle))).hash).toBe(hash);
  });

  test('is modded unless a release shipped it', () => {
    const released = modelOf([hash]);
    expect(released.fromBundle(bundle).modded).toBe(false);
    expect(released.fromBundle({ ...bundle, weapons: bundle.weapons.slice(1) }).modded).toBe(true);
  });

  test('goes through the slow checks unless a release shipped it', () => {
    const released = modelOf([hash], () => {
      throw new BadInput('too slow');
    });
    expect(released.fromBundle(bundle).hash).toBe(hash);
    expect(() => released.fromBundle({ ...bundle, weapons: bundle.weapons.slice(1) })).toThrow('too slow');
  });

  test('is checked as strictly as a pack', () => {
    const weapons = [{ id: 'mod:a', name: 'A', value: -1 }];
    expect(() => modelOf().fromBundle({ weapons })).toThrow('the content is not valid at weapons[0].value');
  });
});

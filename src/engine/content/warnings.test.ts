// What every game's warnings share. Each game's own are in suite/packs/warnings.test.ts.

import { expect, test } from 'vitest';
import * as z from 'zod';
import { entryFields, homeIn, idOf, spriteField } from './fields.ts';
import { defineContent } from './model.ts';

const PICTURE = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'/>";
const named = (id: string, fields = {}) => ({ id, name: 'Name', ...fields });

const model = defineContent({
  game: 'test',
  kinds: {
    worlds: z.strictObject({ ...entryFields, boss: idOf('beasts', '').optional() }),
    beasts: z.strictObject({
      ...entryFields,
      sprite: spriteField.optional(),
      summons: idOf('beasts', '').optional(),
      livesIn: homeIn('worlds', '').optional(),
    }),
  },
  packs: [{ name: 'base.json', text: JSON.stringify({ worlds: [named('base:world')] }) }],
  shippedHashes: [],
  link: (catalogues) => catalogues,
  review: { pictures: ['wolf'], onlyIfNamed: { beasts: 'Give it a home' }, lastIsPlayed: ['worlds'] },
});

const sourceOf = (pack: object) => ({ name: 'mod.json', text: JSON.stringify(pack) });
const warningsOf = (pack: object, ...earlier: object[]) =>
  model.inspect(sourceOf(pack), earlier.map(sourceOf)).warnings;
const placesWarnedOf = (pack: object) => warningsOf(pack).map((warning) => warning.split(/, |: /)[2]);
const AT_HOME = { livesIn: 'base:world' };

test('an entry is in play through its home, or through a chain from one that is', () => {
  const beasts = [
    named('m:c'),
    named('m:b', { summons: 'm:c' }),
    named('m:a', { ...AT_HOME, summons: 'm:b' }),
  ];
  expect(warningsOf({ beasts })).toEqual([]);
});

test('entries that name only one another are not', () => {
  expect(
    warningsOf({ beasts: [named('m:a', { summons: 'm:b' }), named('m:b', { summons: 'm:a' })] }),
  ).toEqual([
    'mod.json, line 1, beasts[0]: nothing brings "m:a" into play. Give it a home',
    'mod.json, line 1, beasts[1]: nothing brings "m:b" into play. Give it a home',
  ]);
});

test('where only the last is played, the others bring nothing into play', () => {
  const worlds = [named('m:first', { boss: 'm:a' }), named('m:last', { boss: 'm:b' })];
  expect(placesWarnedOf({ worlds, beasts: [named('m:a'), named('m:b')] })).toEqual([
    'worlds[0]',
    'beasts[0]',
  ]);
});

test("a pack is not warned of an earlier one's entries", () => {
  expect(warningsOf({}, { beasts: [named('m:a')] })).toEqual([]);
});

test('a picture is used as a sprite, as a pose of one, or to redraw a built-in one', () => {
  const art = Object.fromEntries(['bear', 'bear-hurt', 'wolf', 'moose'].map((name) => [name, PICTURE]));
  expect(placesWarnedOf({ art, beasts: [named('m:a', { ...AT_HOME, sprite: 'bear' })] })).toEqual([
    'art.moose',
  ]);
});

test('fifty are told, and then that there are more', () => {
  const strays = (length: number) => ({ beasts: Array.from({ length }, (_, at) => named(`m:n${at}`)) });
  expect(warningsOf(strays(50))).toHaveLength(50);
  expect(warningsOf(strays(60)).slice(50)).toEqual(['mod.json: there are more warnings than these']);
});

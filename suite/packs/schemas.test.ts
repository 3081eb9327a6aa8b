// `npm run schemas` writes the files that these tests compare.

import Ajv from 'ajv';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { packFrom } from '../../src/engine/content/pack-schema.ts';
import { BadInput } from '../../src/engine/core/bad-input.ts';
import { RELEASED_GAMES } from '../games.ts';
import { exampleFor, GUIDE_PACKS } from './examples.ts';
import { jsonSchemaOf } from './json-schema.ts';
import { referenceOf } from './reference.ts';

function* fieldsIn(schema: unknown, path = ''): Generator<[string, { description?: string }]> {
  if (typeof schema !== 'object' || schema === null) return;
  for (const [key, inner] of Object.entries(schema)) {
    if (key === 'properties') for (const name of Object.keys(inner)) yield [`${path}/${name}`, inner[name]];
    yield* fieldsIn(inner, `${path}/${key}`);
  }
}

describe.each(RELEASED_GAMES)('$id', ({ id, game, loaded }) => {
  const schema = jsonSchemaOf(game);

  test('the shipped schema and reference are current', async () => {
    await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot(
      `../../schemas/${id}.schema.json`,
    );
    await expect(referenceOf(id, game.content.kinds, schema)).toMatchFileSnapshot(
      `../../docs/modding-reference/${id}.md`,
    );
  });

  test('every field has a description', () => {
    const fields = [...fieldsIn(schema)];
    expect(fields.length).toBeGreaterThan(100);
    expect(fields.filter(([, { description }]) => !description).map(([path]) => path)).toEqual([]);
  });

  test("an editor is offered the game's own pictures", () => {
    const [enemy] = loaded.bundle.enemies;
    const sprites = [...fieldsIn(schema.properties.enemies)].find(([path]) => path.endsWith('/sprite'))[1];
    expect(sprites.examples).toContain(enemy.sprite);
  });

  test('a validator takes the good packs that the game takes, and refuses the bad', () => {
    const ajv = new Ajv({
      keywords: ['allowComments', 'allowTrailingCommas'],
      strictTuples: false,
      inlineRefs: false,
      code: { optimize: false },
    });
    const isValid = ajv.compile(schema);
    const typed = [exampleFor(id), ...GUIDE_PACKS.filter(({ game }) => game === id)].map(({ text }) =>
      parse(text),
    );
    for (const pack of [packFrom(loaded.bundle), ...typed])
      expect(isValid(pack) || isValid.errors).toBe(true);

    const [enemy] = loaded.bundle.enemies;
    const badPacks = [
      { enemys: [] },
      { game: 'chess' },
      { art: { 'mine:axe': 7 } },
      { enemies: enemy },
      ...[{ id: 'bare' }, { name: undefined }, { name: '' }, { sprite: 7 }, { weight: -1 }, { helth: 1 }].map(
        (change) => ({
          enemies: [{ ...enemy, ...change }],
        }),
      ),
    ];
    for (const text of badPacks.map((pack) => JSON.stringify(pack))) {
      expect(isValid(JSON.parse(text)), text).toBe(false);
      expect(() => game.content.load([{ name: 'bad.json', text }]), text).toThrow(BadInput);
    }
  });
});

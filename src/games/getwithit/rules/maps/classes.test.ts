import { expect, test } from 'vitest';
import { fixture } from '../../testing/maps/fixtures.ts';
import { CLASSES, MAP_PROPERTIES } from './classes.ts';

const { propertyTypes } = JSON.parse(fixture('../../content/levels/getwithit.tiled-project').text);
const tables = { level: { properties: MAP_PROPERTIES }, ...CLASSES };
const typeNamed = (name) => propertyTypes.find((type) => type.name === name);

test('the Tiled project offers every class, and no other', () => {
  const offered = propertyTypes.filter(({ type }) => type === 'class').map(({ name }) => name);
  expect(offered).toEqual(Object.keys(tables));
});

test.each(Object.entries(tables))(
  '%s has the same defaults and choices in the project',
  (name, { properties }) => {
    const { members } = typeNamed(name);
    expect(Object.fromEntries(members.map((member) => [member.name, member.value]))).toEqual(
      Object.fromEntries(Object.entries(properties).map(([key, { fallback }]) => [key, fallback])),
    );
    for (const member of members.filter(({ propertyType }) => propertyType)) {
      expect(`one of ${typeNamed(member.propertyType).values.join(', ')}`).toBe(
        properties[member.name].expected,
      );
    }
  },
);

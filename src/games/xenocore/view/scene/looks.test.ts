import { expect, test } from 'vitest';
import { ARENA_DISCS, ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { everythingIn, lacking } from '../../../../stage/testing/looks.ts';
import { xenocore } from '../../rules/game.ts';
import { art } from '../art.ts';
import { AMBIENCE } from '../backdrop/backdrop.ts';
import { DISCS } from './discs.ts';
import { LOOKS } from './looks.ts';
import { ELEMENT_COLOURS } from './palette.ts';

const { content, bundle } = xenocore.content.load();

test('every status and zone has a look of its own', () => {
  expect(
    lacking(
      LOOKS.statuses,
      content.statuses.all.map(({ look }) => look),
    ),
  ).toEqual([]);
  expect(
    lacking(
      LOOKS.zones,
      content.zones.all.map(({ look }) => look),
    ),
  ).toEqual([]);
});

test("every shot and strike has one, but for the enemies' orbs and the boomerang's plain darts and shocks", () => {
  const strikes = everythingIn(bundle).filter((action) => action.do === 'strike');
  expect(
    lacking(
      LOOKS.shots,
      content.shots.all.map(({ look }) => look),
    ).sort(),
  ).toEqual(['dart', 'orb']);
  expect(
    lacking(
      LOOKS.strikes,
      strikes.map(({ look }) => look),
    ),
  ).toEqual(['shock']);
});

test('every picture that a look or the content names can be drawn', () => {
  const drawable = { ...Object.fromEntries(art.shipped), ...ARENA_SHAPES, ...ARENA_DISCS, ...DISCS };
  const named = everythingIn([LOOKS, bundle]).flatMap(({ sprite, glyph, disc }) => [sprite, glyph, disc]);
  const others = [...Object.values(LOOKS.sprites), ...Object.values(LOOKS.pickups)];
  expect(lacking(drawable, [...named.filter(Boolean), ...others])).toEqual([]);
});

test("each element's effect shows its glyph, in the colour of its cards", () => {
  for (const { tag, colour, sprite } of content.elements.all) {
    expect(ELEMENT_COLOURS[tag]).toBe(colour);
    expect(LOOKS.statuses[tag] ?? LOOKS.zones[tag]).toMatchObject({ colour, glyph: sprite });
  }
});

test('no two regions look alike, and no two enemies', () => {
  expect(content.regions.map(({ look }) => look).sort()).toEqual(Object.keys(AMBIENCE).sort());
  expect(new Set(content.enemies.map(({ sprite }) => sprite)).size).toBe(content.enemies.length);
});

import { expect, test } from 'vitest';
import { ARENA_DISCS, ARENA_SHAPES } from '../../../../stage/arena/shapes.ts';
import { everythingIn, lacking } from '../../../../stage/testing/looks.ts';
import { ROOM_KINDS } from '../../rules/content-schema.ts';
import { spelltanks } from '../../rules/game.ts';
import { art } from '../art.ts';
import { AMBIENCE } from '../backdrop/backdrop.ts';
import { shotSounds } from '../sounds/shots.ts';
import { LOOKS } from './looks.ts';
import { DISCS, SHAPES } from './shapes.ts';
import { MARKS } from './spell-looks.ts';

const { content, bundle } = spelltanks.content.load();
const looksOf = (entries) => entries.map(({ look }) => look);

test.each(['statuses', 'zones', 'shots'])('each of the %s has a look of its own', (kind) => {
  expect(lacking(LOOKS[kind], looksOf(content[kind].all))).toEqual([]);
});

test('so has every strike and every dungeon', () => {
  const strikes = everythingIn(bundle).filter((action) => action.do === 'strike');
  expect(lacking(LOOKS.strikes, looksOf(strikes))).toEqual([]);
  expect([...looksOf(content.dungeons), 'range'].sort()).toEqual(Object.keys(AMBIENCE).sort());
});

test('every projectile has a picture and a sound that no other has', () => {
  const looks = looksOf(content.projectiles.map(({ shot }) => shot));
  expect(new Set(looks.map((look) => LOOKS.shots[look].sprite)).size).toBe(looks.length);
  expect(lacking(shotSounds, looks)).toEqual([]);
});

test('every spell can be seen on its shot, but for those that change only the price or the reload', () => {
  const SEEN_IN_FLIGHT =
    'fan abreast burst mirror home guide curve weave spiral accelerate ghost orbit return';
  const shows = ({ op, size = 1, speed = 1, time = 1 }) =>
    SEEN_IN_FLIGHT.split(' ').includes(op) || size !== 1 || speed !== 1 || time !== 1;
  const unseen = content.spells.filter(
    ({ icon, isTrigger, operations }) => !(icon in MARKS || isTrigger || operations.some(shows)),
  );
  expect(unseen.map(({ name }) => name)).toEqual(['Rapid', 'Thrift', 'Rebate']);
});

test('every picture that a look, a tank or a door needs can be drawn', () => {
  const drawable = {
    ...Object.fromEntries(art.shipped),
    ...ARENA_SHAPES,
    ...ARENA_DISCS,
    ...SHAPES,
    ...DISCS,
  };
  const named = everythingIn([LOOKS, MARKS]).flatMap(({ sprite, glyph, disc }) => [sprite, glyph, disc]);
  const tanks = content.bodies.all.flatMap(({ sprite, phases }) => [
    sprite,
    ...phases.map((phase) => phase.sprite ?? sprite),
  ]);
  expect(
    lacking(drawable, [
      ...named.filter(Boolean),
      ...Object.values({ ...LOOKS.sprites, ...LOOKS.pickups }),
      ...tanks.flatMap((name) => [`hull-${name}`, `turret-${name}`]),
      ...ROOM_KINDS.map((kind) => `room-${kind}`),
    ]),
  ).toEqual([]);
});

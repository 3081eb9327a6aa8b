import { expect, test } from 'vitest';
import { STAND_IN } from '../../../stage/art.ts';
import { ROOM_KINDS } from '../rules/content-schema.ts';
import { spelltanks } from '../rules/game.ts';
import { art } from './art.ts';
import { portraitOf } from './portraits.ts';
import { hazardPicture } from './words.ts';

const { content } = spelltanks.content.load();

test("each preset has a portrait of its own, and a pack's unknown sprite has the stand-in for a turret", () => {
  const portraits = [
    ...content.presets.all.map(({ body }) => portraitOf(body)),
    portraitOf({ sprite: 'none' }),
  ];
  expect(new Set(portraits).size).toBe(portraits.length);
  expect(decodeURIComponent(portraits.at(-1))).toContain(STAND_IN);
});

test('each hazard, fitting and kind of room has a picture', () => {
  const pictures = [
    ...content.dungeons.map(({ hazard }) => [hazard.id, hazardPicture(hazard)]),
    ...content.fittings.all.map(({ id, sprite }) => [id, art.find(sprite)]),
    ...ROOM_KINDS.map((kind) => [kind, art.find(`room-${kind}`)]),
  ];
  expect(pictures.filter(([, picture]) => !picture || picture === STAND_IN)).toEqual([]);
});

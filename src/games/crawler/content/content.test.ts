// These go through whatever content is loaded, so a new entry is tested as soon as it is written.

import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { contentModel } from '../rules/content.ts';
import type { ItemType } from '../rules/content-schema.ts';
import { generateRoom } from '../rules/generate.ts';
import { directionTo } from '../rules/grid.ts';
import { HERO_STATS } from '../rules/language.ts';
import { survey } from '../rules/survey.ts';
import type { Thing } from '../rules/things.ts';
import { nextSafeTile } from '../rules/walking.ts';
import { at, board, content, contentWith, potion, sword, type TestRun } from '../testing/board.ts';
import { seeds, wholeNumbers } from '../testing/chance.ts';

const figuresOf = ({ hero, board, enemies }: TestRun) => ({
  health: hero.health,
  gold: hero.gold,
  tile: board.heroTile,
  enemies,
});

describe('every entry changes how a scene plays out', () => {
  test.each(content.weapons.all)('$name makes a fight cheaper', ({ id, value }) => {
    const marked: Thing = { kind: 'weapon', id, value: value.min, boost: 0 };
    const healthAfter = (room: string) => board(room, { marked }).move('right', 'right').hero.health;
    expect(healthAfter('@ X 15')).toBeGreaterThan(healthAfter('@ . 15'));
  });

  test.each(content.enemies.all)('$name hurts a hero who goes through it', ({ id, kind }) => {
    const value = kind === 'mirror' ? 0 : 5;
    const marked: Thing = { kind: 'enemy', id, value: kind === 'dice' ? null : value, worth: value };
    const healthAfter = (room: string, seed: string) =>
      board(room, { marked, seed, bag: [sword(1)] }).move('right', 'right').hero.health;
    expect(seeds(10).some((seed) => healthAfter('@ . X', seed) < healthAfter('@ . .', seed))).toBe(true);
  });

  test.each<ItemType>(content.items.all)('$name changes health or gold', ({ kind, id, value: { min } }) => {
    const marked: Thing = kind === 'gold' ? { kind, id, value: min } : { kind, id, value: min, boost: 0 };
    const play = (room: string) => {
      const run = board(room, { marked, health: 10 }).move('right');
      run.attempt({ type: 'use', slot: 0 });
      return figuresOf(run.move('right', 'right', 'right', 'right'));
    };
    expect(play('@ X 5 . . D')).not.toEqual(play('@ . 5 . . D'));
  });

  test.each(content.passives.all)('$name changes health or position', ({ id, price }) => {
    /** Takes a sword, fights, drinks, and then takes one step of a safe walk past a hidden mine. */
    function play(seed: string, buying: boolean) {
      const room = `
        @ X s3 9 . .
        . . .  * . .`;
      const run = board(room, { seed, marked: { kind: 'passive', id }, health: 10, bag: [potion(3)] });
      run.hero.gold = buying ? price : 0;
      run.move('right').attempt({ type: 'buy', replace: null });
      run.move('right', 'right').use(0);
      const next = nextSafeTile(run.board, survey(run.board), at(4, 0));
      const direction = next === undefined ? undefined : directionTo(run.board.heroTile, next);
      return figuresOf(direction ? run.move(direction) : run);
    }
    const trials = seeds(200);
    expect(trials.map((seed) => play(seed, true))).not.toEqual(trials.map((seed) => play(seed, false)));
  });
});

test('every stat is granted by some passive', () => {
  const granted = content.passives.all.flatMap(({ modifiers }) => modifiers.map(({ stat }) => stat));
  expect(new Set(granted)).toEqual(new Set(HERO_STATS));
});

test('every sprite that the content names is drawn', () => {
  const files = Object.keys(import.meta.glob('../art/*.svg'));
  const { weapons, enemies, items, passives, sceneries } = content;
  const sprites = [
    ...[...weapons.all, ...enemies.all, ...items.all, ...passives.all].map(({ sprite }) => sprite),
    ...sceneries.all.flatMap(({ obstacles, hanging }) => [...obstacles, hanging]),
  ];
  expect(sprites.filter((sprite) => !files.includes(`../art/${sprite}.svg`))).toEqual([]);
});

test.each([
  ['dagger', 'melee'],
  ['sword', 'melee'],
  ['bow', 'ranged'],
  ['mace', 'melee'],
  ['shield', 'melee'],
  ['crossbow', 'ranged'],
  ['legendary', 'melee'],
])('the %s is %s', (name, kind) => {
  expect(content.weapons.get(`crawler:${name}`).kind).toBe(kind);
});

describe('a pack', () => {
  test('adds a weapon, an enemy and an item that rooms then hold', () => {
    const look = { name: 'New', sprite: 'rat' };
    const value = { min: 3, max: 4 };
    const modded = contentWith({
      weapons: [{ ...look, id: 'pack:axe', kind: 'melee', value }],
      enemies: [{ ...look, id: 'pack:imp', kind: 'ordinary', typicalValue: 4 }],
      items: [{ ...look, id: 'pack:tonic', kind: 'potion', value, roomPercent: 30 }],
    });
    const things = wholeNumbers(1, 60).flatMap((room) => generateRoom(modded, 'test', room).things);
    const ids = things.map((thing) => thing && 'id' in thing && thing.id);
    expect(ids).toEqual(expect.arrayContaining(['pack:axe', 'pack:imp', 'pack:tonic']));
  });

  test.each(['weapons', 'enemies', 'passives', 'dungeons', 'sceneries'])('cannot do without %s', (kind) => {
    const { bundle } = contentModel.load();
    expect(() => contentModel.fromBundle({ ...bundle, [kind]: [] })).toThrow(BadInput);
  });
});

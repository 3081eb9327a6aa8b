import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { done } from '../../testing/camps.ts';
import { stillshot } from '../game.ts';
import { PLAIN_SETUP } from '../state.ts';
import { bank } from './banking.ts';
import { campOf, outfitOf, playedClass, switchClass, withCamp, withFinds } from './camp.ts';
import { setupFor } from './courses.ts';
import { attach } from './customising.ts';
import { dormantCamps, dormantCharacters, dormantItems } from './dormancy.ts';
import { bagOf, equip, equippedItems, setLocked, strongerThanWorn, upgrade } from './inventory.ts';
import { merge, mergeAll } from './merging.ts';
import { EMPTY_PROFILE } from './profile-format.ts';

const withPack = stillshot.content.load([
  { name: 'snow', text: readFileSync('examples/packs/stillshot.json', 'utf8') },
]).content;
const without = stillshot.content.load().content;
const MITTEN = 'snow:lost-mitten';

/** An archer with three mittens and three spare bows. The first mitten is worn, and has been upgraded. */
function archer() {
  const finds = [MITTEN, 'stillshot:bow'].flatMap((id) =>
    Array(3).fill({ type: withPack.items.get(id), rarity: 0 }),
  );
  const found = { ...withFinds(campOf(EMPTY_PROFILE, withPack.firstClass), finds), coins: 9000 };
  const { id } = found.items.find(({ type }) => type === MITTEN);
  const camp = done(equip(withPack, done(upgrade(withPack, found, id)), id));
  return { camp, mittens: camp.items.filter(({ type }) => type === MITTEN) };
}

test('gear from a pack that is off is dormant: neither worn, nor in the bag, nor suggested', () => {
  const { camp, mittens } = archer();
  expect(dormantItems(withPack, camp)).toEqual([]);
  expect(dormantItems(without, camp)).toEqual(mittens);
  const awake = [
    ...bagOf(without, camp),
    ...strongerThanWorn(without, camp),
    ...outfitOf(without, camp).pieces,
  ];
  expect(awake.map(({ type }) => type)).not.toContain(MITTEN);
});

test('no deed reaches it', () => {
  const { camp, mittens } = archer();
  const ids = mittens.map(({ id }) => id);
  const deeds = [
    merge(without, camp, ids),
    equip(without, camp, ids[1]),
    upgrade(without, camp, ids[1]),
    setLocked(without, camp, ids[1], true),
    attach(without, camp, ids[1], undefined),
  ];
  expect(deeds.filter((deed) => deed.camp)).toEqual([]);
});

test('it comes back whole and still worn, after a merge of everything and a run', () => {
  const { camp, mittens } = archer();
  const profile = withCamp(EMPTY_PROFILE, done(mergeAll(without, camp)));
  const state = stillshot.start(without, { seed: 'a', setup: setupFor(profile, PLAIN_SETUP, without) });
  const later = campOf(bank(profile, without, state), withPack.firstClass);
  expect(later.items).toHaveLength(camp.items.length - 2);
  expect(later.items.filter(({ type }) => type === MITTEN)).toEqual(mittens);
  expect(equippedItems(withPack, later)).toContainEqual(mittens[0]);
});

test('if other gear is put on meanwhile, it comes back in the bag', () => {
  const { camp, mittens } = archer();
  const changed = done(equip(without, camp, bagOf(without, camp)[0].id));
  expect(bagOf(withPack, changed)).toContainEqual(mittens[0]);
});

test("a pack's class keeps its camp while the first class is played, and is played again with the pack", () => {
  const snowballer = withPack.classes.get('snow:snowballer');
  const camp = { ...campOf(EMPTY_PROFILE, snowballer), coins: 77 };
  const profile = withCamp(switchClass(EMPTY_PROFILE, snowballer), camp);
  expect(playedClass(without, profile)).toBe(without.firstClass);
  const state = stillshot.start(without, { seed: 'a', setup: setupFor(profile, PLAIN_SETUP, without) });
  const later = bank(profile, without, state);
  expect(dormantCamps(without, later)).toEqual([camp]);
  expect(campOf(later, playedClass(withPack, later))).toEqual(camp);
});

test('a chosen character who is gone is dormant, and the first of the class goes in their place', () => {
  const camp = { ...archer().camp, character: 'gone:yeti' };
  expect(dormantCharacters(without, camp)).toEqual(['gone:yeti']);
  expect(outfitOf(without, camp).character).toBe(without.firstClass.characters[0].id);
});

// Random play in the menus, beside a ledger that is kept by the rules as the manual gives them.

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sum } from '../../../../engine/core/maths.ts';
import { sampleOrFull } from '../../../../engine/testing/counts.ts';
import { RANGER, WITCH } from '../../testing/camps.ts';
import { outing } from '../../testing/outing.ts';
import { plain } from '../../testing/plain.ts';
import { attributesOf } from '../gear/pieces.ts';
import { bank } from './banking.ts';
import { campOf, outfitOf, playedClass, switchClass, withCamp } from './camp.ts';
import { attach, movePoint } from './customising.ts';
import { equip, setLocked, slotOf, unequip, upgrade } from './inventory.ts';
import { merge, mergeAll, readyMerges } from './merging.ts';
import { EMPTY_PROFILE, profileFormat } from './profile-format.ts';

const CLASSES = [RANGER, WITCH];
const nth = (list, at) => list[at % list.length];
/** An item stands for all the commons that went into it. */
const commonsIn = ({ rarity }) => 3 ** rarity;
/** 100 for the first upgrade, and 50 more for each after. */
const costOf = ({ level }) => 100 * (level - 1) + 25 * (level - 1) * (level - 2);

/** Each is given the camp, one of its items, and two more numbers to choose by. */
const DEEDS = {
  upgrade: (camp, { id }) => upgrade(plain, camp, id),
  upgradeFully(camp, item) {
    const deed = upgrade(plain, camp, item.id);
    return deed.camp ? { camp: DEEDS.upgradeFully(deed.camp, item).camp ?? deed.camp } : deed;
  },
  mergeAny: (camp, { id }, one, two) =>
    merge(plain, camp, [id, nth(camp.items, one).id, nth(camp.items, two).id]),
  mergeAlike(camp, { id, type, rarity }, one) {
    const alike = camp.items.filter((other) => other.type === type && other.rarity === rarity);
    return merge(plain, camp, [id, nth(alike, one).id, nth(alike, one + 1).id]);
  },
  mergeAll: (camp) => mergeAll(plain, camp),
  equip: (camp, { id }) => equip(plain, camp, id),
  unequip: (camp, _, one) => unequip(camp, nth(camp.equipped, one)),
  lock: (camp, { id, locked }) => setLocked(plain, camp, id, !locked),
  customise(camp, item, one, two) {
    const attribute = nth(attributesOf(plain, slotOf(plain, item)), one);
    let deed = { camp };
    for (let press = 0; press <= two % 11 && deed.camp; press++) {
      const next = movePoint(plain, deed.camp, item.id, attribute, one % 5 ? 1 : -1);
      deed = next.camp || press === 0 ? next : deed;
    }
    return deed;
  },
  attach: (camp, { id }, one) => attach(plain, camp, id, nth([...plain.attachments.all, undefined], one)),
};

const { state: BLANK_RUN } = outing();

function afterADrop(profile, ledger, [one, two, three]) {
  const heroClass = playedClass(plain, profile);
  const find = { type: nth(heroClass.items, one), rarity: nth([0, 0, 0, 1, 2, 3], two) };
  const finds = Array(1 + (three % 4)).fill(find);
  const money = 100 * (one % 50);
  ledger.coins += money;
  ledger.commons[find.type.id] = (ledger.commons[find.type.id] ?? 0) + sum(finds, commonsIn);
  const outfit = outfitOf(plain, campOf(profile, heroClass));
  return bank(profile, plain, { ...BLANK_RUN, outfit, finds, money, cleared: three % 9 });
}

function faultsIn(camp, before, ledger) {
  const ids = camp.items.map(({ id }) => id);
  const isNew = ({ id }) => !before.items.some((old) => old.id === id);
  const commonsOf = (type) => sum(camp.items, (item) => (item.type === type ? commonsIn(item) : 0));
  const worn = camp.items.filter(({ id }) => camp.equipped.includes(id));
  const pointsOf = ({ points }) => Object.values(points);
  const faults = {
    'coins were made or lost': camp.coins + sum(camp.items, costOf) !== ledger.coins,
    'items were made or lost': plain.items.all.some(({ id }) => commonsOf(id) !== (ledger.commons[id] ?? 0)),
    'an id is used twice': new Set(ids).size < ids.length,
    'an id came back': camp.items.some((item) => isNew(item) && item.id < before.nextItemId),
    'a level is past its cap': camp.items.some(({ level, rarity }) => level > 10 * (rarity + 1)),
    'points are past a cap': camp.items.some(
      (item) => Math.max(...pointsOf(item)) > 2 * (item.rarity + 1) || sum(pointsOf(item), Number) > 10,
    ),
    'an attachment is in the wrong slot': camp.items.some(
      (item) => item.attachment && plain.attachments.get(item.attachment).slot !== slotOf(plain, item),
    ),
    'a kept item was used up': before.items.some(
      ({ id, locked }) => (locked || before.equipped.includes(id)) && !ids.includes(id),
    ),
    'a slot has two items, or one that is gone':
      new Set(worn.map((item) => slotOf(plain, item))).size !== camp.equipped.length,
  };
  return Object.keys(faults).filter((fault) => faults[fault]);
}

function frozen(data) {
  if (typeof data === 'object' && data && !Object.isFrozen(data))
    Object.values(Object.freeze(data)).forEach(frozen);
  return data;
}

const step = fc.tuple(
  fc.constantFrom('drop', 'drop', 'drop', 'switchClass', ...Object.keys(DEEDS)),
  fc.array(fc.noBias(fc.nat(999)), { minLength: 3, maxLength: 3 }),
);

test('whatever is done in the menus, the books balance and every rule of gear holds', () => {
  const succeeded = new Set();
  const property = fc.property(fc.array(step, { minLength: 60, maxLength: 120 }), (steps) => {
    const ledgers = new Map([
      [RANGER, { coins: 0, commons: { 'test:bow': 1, 'test:vest': 1 } }],
      [WITCH, { coins: 0, commons: { 'test:wand': 1 } }],
    ]);
    let profile = EMPTY_PROFILE;
    for (const [name, numbers] of steps) {
      const played = playedClass(plain, profile);
      const other = CLASSES.find((heroClass) => heroClass !== played);
      const [before, untouched] = [played, other].map((heroClass) => campOf(profile, heroClass));
      if (name === 'drop') profile = afterADrop(profile, ledgers.get(played), numbers);
      else if (name === 'switchClass') profile = switchClass(profile, other);
      else {
        const { camp } = DEEDS[name](before, nth(before.items, numbers[0]), numbers[1], numbers[2]);
        if (!camp) continue;
        succeeded.add(name);
        profile = withCamp(profile, camp);
      }
      const camp = campOf(frozen(profile), played);
      expect(faultsIn(camp, before, ledgers.get(played)), name).toEqual([]);
      expect(JSON.stringify(campOf(profile, other))).toBe(JSON.stringify(untouched));
      expect(profileFormat.schema.safeParse(profile).error).toBeUndefined();
      if (name === 'mergeAll') expect(readyMerges(plain, camp)).toEqual([]);
    }
  });
  fc.assert(property, { seed: 1, numRuns: sampleOrFull(25, 2000) });
  expect([...succeeded].sort()).toEqual(Object.keys(DEEDS).sort());
});

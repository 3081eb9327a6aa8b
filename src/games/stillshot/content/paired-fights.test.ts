// Every part of everything that a hero can hold does what it is for, beside a twin who lacks only that part.

import { describe, expect, test } from 'vitest';
import { startingOutfit } from '../rules/gear/hero.ts';
import { usableCards } from '../rules/offers.ts';
import { leads } from '../testing/bouts.ts';
import { partsOf, supportFor } from '../testing/parts.ts';
import { outfitWith, proving } from '../testing/proving.ts';

const isShipped = ({ id }) => id.startsWith('stillshot:');
const byName = (entries) => entries.filter(isShipped).map((entry) => [entry.name, entry]);
const hintOf = ({ modifiers, rules, operations }) => JSON.stringify([modifiers, rules, operations]);
const measuresOf = (perk) => [...new Set(partsOf(perk).flatMap(({ measures }) => measures))];
const ability = (name) => proving.abilities.get(`stillshot:${name}`);
const itemFor = (slot) => proving.firstClass.items.find((item) => item.slot === slot);
const START = startingOutfit(proving.firstClass);

function sideWith(outfit, perk, ...cards) {
  return { outfit, build: [...supportFor(outfit, perk), ...cards] };
}

/** The names of its parts that do not help or, for a penalty, that do not hurt. */
function idleParts(side, perk, { isPenalty = false } = {}) {
  if (!perk) return [];
  const idle = partsOf(perk).filter(({ measures, remove }) => {
    const pair = [side, { ...side, alter: remove }];
    return !leads(...(isPenalty ? pair.toReversed() : pair), measures, hintOf(perk));
  });
  return partsOf(perk).length === 0 ? [perk.name] : idle.map(({ name }) => name);
}

const idleInGear = (outfit, perk) => idleParts(sideWith(outfit, perk), perk);

test.each(byName(proving.items.all))('the item %s helps, and so does the bonus of each rarity', (_, item) => {
  const bonuses = item.bonuses.flatMap(({ rarity, perk }) => idleInGear(outfitWith(item, { rarity }), perk));
  expect([...idleInGear(outfitWith(item, { rarity: 2, level: 30 }), item), ...bonuses]).toEqual([]);
});

test.each(byName(proving.attributes.all))('%s helps, as do its bonus and its ability', (_, attribute) => {
  const wardedVest = outfitWith(itemFor('armour'), { points: { 'stillshot:protection': 1 } }).pieces[0];
  function idleAt(points, rarity, perk) {
    const outfit = outfitWith(itemFor(attribute.slot), { rarity, points: { [attribute.id]: points } });
    const restores = partsOf(perk).some(({ measures }) => measures.includes('wards'));
    return idleInGear(
      restores ? { ...outfit, pieces: outfit.pieces.toSpliced(1, 0, wardedVest) } : outfit,
      perk,
    );
  }
  const idle = [idleAt(2, 0, attribute), idleAt(5, 2, attribute.bonus), idleAt(10, 4, attribute.ability)];
  expect(idle.flat()).toEqual([]);
});

test.each(byName(proving.attachments.all))(
  'the attachment %s gives its gain, and takes its penalty',
  (_, it) => {
    const side = sideWith(outfitWith(itemFor(it.slot), { attachment: it.id }), it);
    expect([...idleParts(side, it), ...idleParts(side, it.penalty, { isPenalty: true })]).toEqual([]);
  },
);

test.each(byName(proving.abilities.all))('the ability %s helps, and more at each rank', (_, type) => {
  const first = sideWith(START, type, { type, rank: 0 });
  expect([...idleParts(first, type), ...idleParts(first, type.penalty, { isPenalty: true })]).toEqual([]);
  const at = (rank) => ({ ...first, build: first.build.with(-1, { type, rank }) });
  for (let rank = 1; rank < type.most; rank++)
    expect(leads(at(rank), at(rank - 1), measuresOf(type), hintOf(type)), `rank ${rank}`).toBe(true);
});

test.each(byName(proving.items.all.filter(({ attack }) => attack)))(
  'with the %s, each change to its shots that is offered deals more',
  (_, weapon) => {
    const outfit = outfitWith(weapon);
    const cards = usableCards(proving, { outfit, build: [] }).filter(
      ({ type }) => type.operations.length > 0,
    );
    const idle = cards.filter(({ type }) => {
      const side = { outfit, build: [{ type, rank: 0 }] };
      const plain = { ...side, alter: (held) => (held === type ? { ...held, operations: [] } : held) };
      return !leads(side, plain, ['harm'], hintOf(type));
    });
    expect([cards.length >= 8, idle.map(({ type }) => type.name)]).toEqual([true, []]);
  },
);

describe.each(byName(proving.classes.all))('the %s', (_, heroClass) => {
  const outfit = startingOutfit(heroClass);

  test('gains by its leaning', () => {
    expect(idleInGear(outfit, heroClass)).toEqual([]);
  });

  test.each(byName(heroClass.characters))(
    'has in %s one whose knack, health and speed count',
    (_, character) => {
      const own = { ...outfit, character: character.id };
      const { body } = character;
      expect(partsOf(body).length > 0 ? idleInGear(own, body) : []).toEqual([]);
      for (const other of heroClass.characters) {
        const pair = [own, { ...outfit, character: other.id }].map((worn) => ({ outfit: worn, build: [] }));
        if (body.health > other.body.health) expect(leads(...pair, ['health'], 'damageTaken')).toBe(true);
        if (body.speed > other.body.speed) expect(leads(...pair, ['pace'], 'damageTaken')).toBe(true);
      }
    },
  );
});

test("the levels of a class and a character, and every hero's instincts, help", () => {
  const { classes, characters, instincts } = proving.economy;
  const outfit = { ...START, classLevel: classes.most, characterLevel: characters.most };
  expect([classes.perk, characters.perk, instincts].flatMap((perk) => idleInGear(outfit, perk))).toEqual([]);
});

describe('what a card says', () => {
  const holding = (outfit, ...names) => ({
    outfit,
    build: names.map((name) => ({ type: ability(name), rank: 0 })),
  });
  const legendary = (name, points = {}) =>
    outfitWith(proving.items.get(`stillshot:${name}`), { rarity: 4, points });

  test('of Orbit Shield and of Frost is so: they spare the hero', () => {
    for (const name of ['orbit-shield', 'frost'])
      expect(leads(holding(START, name), holding(START), ['health'], 'erase'), name).toBe(true);
  });

  test.each([
    ['owl', 'falcon-ring'],
    ['wolf', 'wolf-ring'],
  ])('of the %s is so even beside the one that a %s gives', (name, ring) => {
    expect(leads(holding(legendary(ring), name), holding(legendary(ring)), ['harm'])).toBe(true);
  });
});

test('no side leads its twin, and a penalty is never taken for a gain', () => {
  const side = { outfit: START, build: [{ type: ability('glass-cannon'), rank: 0 }] };
  const [{ remove }] = partsOf(ability('glass-cannon').penalty);
  const measures = ['harm', 'health', 'wards', 'pace', 'experience', 'money'];
  expect(leads(side, side, measures, '', 1)).toBe(false);
  expect(leads(side, { ...side, alter: remove }, measures, '', 1)).toBe(false);
});

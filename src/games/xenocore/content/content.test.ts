import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { sum } from '../../../engine/core/maths.ts';
import { figuresIn } from '../../../engine/effects/words.ts';
import { contentModel } from '../rules/content.ts';
import type { Upgrade } from '../rules/content-types.ts';
import { cardsOf, waresOf } from '../rules/offers.ts';
import { ACTIONS } from '../rules/pad.ts';
import { armourPercent, waveCount } from '../rules/waves.ts';
import { partWays } from '../testing/bouts.ts';
import { withAllItMakes } from '../testing/builds.ts';
import { bundle, content, dataOf, idOf, must } from '../testing/content.ts';
import { newRun } from '../testing/scene.ts';

const UPGRADES = content.upgrades.all;
const ELEMENTS = content.elements.all;

describe('the upgrades', () => {
  const ofExactly = (...ids: string[]) =>
    UPGRADES.filter(({ elements }) => elements.toSorted().join() === ids.toSorted().join());

  test('there are 140 or more, 16 of them for the boomerang', () => {
    expect(UPGRADES.length).toBeGreaterThanOrEqual(140);
    expect(ofExactly()).toHaveLength(16);
  });

  test.each(ELEMENTS)('$name has one for each action, and 8 on its theme', ({ id }) => {
    expect(
      ofExactly(id)
        .map(({ slot }) => slot ?? 'theme')
        .sort(),
    ).toEqual([...ACTIONS, ...Array(8).fill('theme')].sort());
  });

  test('each of the 28 pairs of elements has a duo', () => {
    const pairs = ELEMENTS.flatMap((one, index) =>
      ELEMENTS.slice(index + 1).map((other) => [one.id, other.id]),
    );
    expect(pairs.map((pair) => ofExactly(...pair).length)).toEqual(Array(28).fill(1));
  });

  test("most of the boomerang's widen the area that it hurts", () => {
    const widens = ({ modifiers, operations, rules }: Upgrade) =>
      modifiers.some(({ stat }) => stat === 'area') ||
      operations.some(({ op }) => op !== 'home') ||
      rules.some(({ actions }) => actions.some((action) => ['strike', 'zone', 'fire'].includes(action.do)));
    expect(ofExactly().filter(widens).length).toBeGreaterThan(8);
  });

  test('at most a fifth are bare stat changes, even counting those with a condition', () => {
    const bare = UPGRADES.filter(({ rules, operations }) => rules.length + operations.length === 0);
    expect(bare.length).toBeLessThanOrEqual(UPGRADES.length / 5);
  });

  test("the slot upgrades aside, no two differ only in a number or an element's name", () => {
    const elementNames = new RegExp(ELEMENTS.map(({ tag }) => tag).join('|'), 'g');
    const blurred = (key: string, value: unknown) => {
      if (key === 'look' || key === 'tags') return undefined;
      return typeof value === 'number' || (Array.isArray(value) && typeof value[0] === 'number') ? 0 : value;
    };
    const shapeOf = ({ modifiers, rules, operations }: Upgrade) =>
      JSON.stringify([modifiers, rules, operations], blurred).replace(elementNames, 'element');
    const themed = UPGRADES.filter(({ slot }) => !slot);
    const shapes = themed.map(shapeOf);
    const twins = themed.filter(
      (type) => shapes.indexOf(shapeOf(type)) !== shapes.lastIndexOf(shapeOf(type)),
    );
    expect(twins.map(({ name }) => name)).toEqual([]);
    expect(new Set(UPGRADES.map(({ name }) => name)).size).toBe(UPGRADES.length);
  });

  test('each step of rarity changes a number of each, or of something that it makes', () => {
    const figuresOf = (type: Upgrade, rank: number) =>
      JSON.stringify(withAllItMakes(type, rank).map(({ sentences }) => figuresIn(sentences.flat())));
    const flat = UPGRADES.filter((type) => new Set([0, 1, 2].map((rank) => figuresOf(type, rank))).size < 3);
    expect(flat.map(({ name }) => name)).toEqual([]);
  });
});

test('there are at least 24 layouts for fights, all different, with cover and hazards', () => {
  const fights = content.layouts.all.filter(({ use }) => use === 'fight').map(({ rows }) => rows.join(''));
  expect(new Set(fights).size).toBeGreaterThanOrEqual(24);
  expect(fights.filter((tiles) => !/[#~]/.test(tiles))).toEqual([]);
  expect(fights.filter((tiles) => tiles.includes('^')).length).toBeGreaterThan(fights.length / 2);
});

test('the story has passages for waking and for the ending', () => {
  const told = (when: string) => content.passages.all.filter((passage) => passage.when === when).length;
  expect(told('waking')).toBeGreaterThan(5);
  expect(told('ending')).toBeGreaterThan(0);
});

describe('the hardships', () => {
  const NAMES = content.hardships.all.map(({ id }) => id.replace('xenocore:', ''));

  function termsOf(hardships: string[]) {
    const { state } = newRun('hard', hardships);
    return [
      waveCount(content, state),
      armourPercent(content, state),
      cardsOf(content, state).length,
      sum(waresOf(content, { ...state, room: 7 }), ({ price }) => price),
    ];
  }

  function matters(name: string, beside: string[]): boolean {
    const hardships = [...beside, name];
    return (
      termsOf(hardships).join() !== termsOf(beside).join() || partWays({ hardships }, { hardships: beside })
    );
  }

  test('there are at least 8', () => {
    expect(NAMES.length).toBeGreaterThanOrEqual(8);
  });

  test.each(NAMES)('%s changes the game, alone and on top of all the others', (name) => {
    expect(matters(name, [])).toBe(true);
    expect(
      matters(
        name,
        NAMES.filter((other) => other !== name),
      ),
    ).toBe(true);
  });

  test('one named twice counts once, and an unknown one is passed over', () => {
    const { state } = newRun('hard', ['high-tide', 'drought', 'high-tide']);
    expect(state.hardships.map(({ id }) => id)).toEqual([idOf('high-tide')]);
  });
});

describe('content that a run could not be played with is refused, naming the cause', () => {
  const FLOOR = '.'.repeat(25);
  const rowsWith = (changed: Record<number, string>) =>
    Array.from({ length: 12 }, (_, row) => changed[row] ?? FLOOR);
  const walledStall = `${'.'.repeat(9)}#######${'.'.repeat(9)}`;
  const roster = [{ enemy: idOf('melee'), weight: 1, threat: 1 }];
  const afflicting = [{ on: 'hit', actions: [{ do: 'afflict', status: 'xenocore:frost' }] }];

  test.each([
    ['upgrades', 'hoard', { elements: ['xenocore:fire'] }, ['xenocore:hoard', 'xenocore:fire']],
    ['upgrades', 'hoard', { elements: [idOf('rust'), idOf('rust')] }, ['two different elements']],
    ['upgrades', 'hoard', { rules: afflicting, text: undefined }, ['xenocore:hoard', 'xenocore:frost']],
    ['upgrades', 'hoard', { energy: 10 }, ['"energy" on a spell']],
    ['upgrades', 'quake', { rules: [], text: undefined }, ['a rule on "spell"']],
    ['upgrades', 'hoard', { id: idOf('melee') }, ['two', 'xenocore:melee']],
    ['regions', 'marsh', { boss: 'xenocore:dragon' }, ['xenocore:marsh', 'xenocore:dragon']],
    ['regions', 'marsh', { boss: idOf('ghost') }, ['xenocore:marsh', 'xenocore:ghost']],
    ['regions', 'marsh', { hazard: 'xenocore:lava' }, ['xenocore:marsh', 'xenocore:lava']],
    ['regions', 'marsh', { roster: [{ ...roster[0], fromFight: 2 }] }, ['xenocore:marsh', 'its first fight']],
    [
      'regions',
      'marsh',
      { roster: [{ ...roster[0], guardsBoss: false }] },
      ['xenocore:marsh', "its boss's room"],
    ],
    ['layouts', 'traders-glade', { use: 'fight' }, ['xenocore:marsh', 'a layout for a shop']],
    ['layouts', 'twin-pools', { region: 'xenocore:marhs' }, ['xenocore:twin-pools', 'xenocore:marhs']],
    ['layouts', 'twin-pools', { rows: rowsWith({}).slice(1) }, ['12 rows of 25']],
    ['layouts', 'twin-pools', { rows: rowsWith({ 0: `#${FLOOR.slice(1)}` }) }, ['the top row']],
    [
      'layouts',
      'twin-pools',
      { rows: rowsWith({ 5: '~'.repeat(25) }) },
      ['xenocore:twin-pools', 'walked to'],
    ],
    [
      'layouts',
      'traders-glade',
      { rows: rowsWith(Object.fromEntries([3, 4, 5, 6, 7].map((row) => [row, walledStall]))) },
      ['xenocore:traders-glade', 'stall'],
    ],
    ['days', 'the-long-day', { regions: ['xenocore:moon'] }, ['xenocore:the-long-day', 'xenocore:moon']],
    ['days', 'the-long-day', { hero: idOf('melee') }, ['xenocore:the-long-day', 'xenocore:melee']],
    ['days', 'the-long-day', { boomerang: 'xenocore:stick' }, ['xenocore:the-long-day', 'xenocore:stick']],
    ['days', 'the-long-day', { rarityWeights: [0, 0, 0] }, ['rarityWeights', 'above 0']],
  ])('%s: %s with %j', (kind, name, changes, causes) => {
    const entries = must(bundle[kind]).map((entry) =>
      (entry as { id: string }).id === idOf(name) ? { ...dataOf(kind, name), ...changes } : entry,
    );
    let refusal: unknown;
    try {
      contentModel.fromBundle(JSON.parse(JSON.stringify({ ...bundle, [kind]: entries })));
    } catch (error) {
      refusal = error;
    }
    expect(refusal).toBeInstanceOf(BadInput);
    for (const cause of causes) expect(String(refusal)).toContain(cause);
  });

  test('too few elements, or no day', () => {
    expect(() => contentModel.fromBundle({ ...bundle, days: [] })).toThrow('needs a day');
    const elements = must(bundle.elements).slice(0, 3);
    expect(() => contentModel.fromBundle({ ...bundle, elements })).toThrow('needs 4 elements');
  });
});

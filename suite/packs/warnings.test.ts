// The table of warnings in docs/modding.md, row by row, in each game that a row applies to.

import { describe, expect, test } from 'vitest';
import { packFrom } from '../../src/engine/content/pack-schema.ts';
import { RELEASED_GAMES } from '../games.ts';

const PICTURE = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 9 9'><rect/></svg>";
const HEAL = { do: 'heal', amount: 1 };
const ON_KILL = { on: 'kill', actions: [HEAL] };

/** A case is a list, what a new entry changes from that list's first, the field warned of, and the reason. */
type Case = [kind: string, change: object, field: string, reason: string];

const unnamed = (kind: string, advice: string): Case => [kind, {}, '', `into play. .*${advice}`];

/** `kind` is what a hero can hold, and `plain` is the rest of what makes such an entry do only as its rules say. */
function idleRules(kind: string, plain: object = {}): Case[] {
  const ruled = (rule: object) => ({ ...plain, rules: [ON_KILL, { ...ON_KILL, ...rule }] });
  return [
    [kind, ruled({ on: 'bounce' }), '.rules[1].on', 'nothing raises "bounce" on a hero'],
    [kind, ruled({ percent: 0 }), '.rules[1].percent', 'with no chance'],
    [kind, ruled({ actions: [] }), '.rules[1].actions', 'with no actions'],
    [kind, ruled({ if: { tag: 'custard' } }), '.rules[1]', 'waits for something with the tag "custard"'],
  ];
}

const IN_AN_ARENA: Case[] = [
  unnamed('enemies', '"appearsIn"'),
  [
    'enemies',
    { rules: [{ on: 'clear', actions: [HEAL] }] },
    '.rules[0].on',
    'nothing raises "clear" on an enemy',
  ],
  ['enemies', { sprite: 'custard' }, '.sprite', 'there is no picture "custard"'],
  unnamed('statuses', '"afflict"'),
  unnamed('zones', '"zone"'),
  unnamed('shots', '"fire"'),
  ['zones', { rules: [ON_KILL] }, '.rules[0].on', 'nothing raises "kill" on a zone'],
  ['statuses', { look: 'custard' }, '.look', 'there is no look "custard"'],
];

const NOTHING = { modifiers: [], rules: [], operations: [] };

const CASES: Record<string, Case[]> = {
  crawler: [
    ['weapons', { weight: 0 }, '.weight', 'its weight is 0'],
    ['enemies', { weight: 0 }, '.weight', 'its weight is 0'],
    ['passives', { weight: 0 }, '.weight', 'its weight is 0'],
    ['weapons', { value: { min: 90, max: 99 } }, '.value', 'no room can afford it'],
    ['enemies', { typicalValue: 99 }, '.typicalValue', 'no enemy is worth more than'],
    ['items', { roomPercent: 0 }, '.roomPercent', 'it has no chance'],
    ['passives', { rules: [{ ...ON_KILL, percent: 0 }] }, '.rules[0]', 'with no chance'],
    ['weapons', { sprite: 'dager' }, '.sprite', 'there is no picture "dager".* Did you mean "dagger"'],
  ],
  xenocore: [
    ...IN_AN_ARENA,
    ...idleRules('upgrades'),
    unnamed('allies', '"summon"'),
    unnamed('regions', '"regions" of the day'),
    ['upgrades', NOTHING, '', 'it does nothing'],
    [
      'upgrades',
      { rules: [{ ...ON_KILL, if: { tag: 'thorw' } }] },
      '.rules[0]',
      'never offered. Did you mean "throw"',
    ],
    ['elements', {}, '', 'no upgrade is of this element alone'],
  ],
  spelltanks: [
    ...IN_AN_ARENA,
    ...idleRules('fittings'),
    unnamed('fittings', "campaign's fittings"),
    unnamed('dummies', '"targets"'),
    ['spells', { operations: [] }, '', 'it does nothing'],
    [
      'spells',
      { rules: [{ on: 'hurt', actions: [HEAL] }] },
      '.rules[0].on',
      'nothing raises "hurt" on a shot',
    ],
    ['guns', {}, '', 'nothing fires it'],
  ],
  stillshot: [
    ...IN_AN_ARENA,
    ...idleRules('abilities'),
    unnamed('perks', '"bonuses"'),
    ['abilities', { weight: 0 }, '.weight', 'its weight is 0'],
    ['abilities', { notFor: ['weapon'] }, '.notFor', 'rules out every weapon'],
    ['attachments', { classLevel: 99 }, '.classLevel', 'it is never unlocked'],
  ],
  fold: [
    ...IN_AN_ARENA.slice(1),
    ...idleRules('relics'),
    unnamed('enemies', 'a phase of a boss'),
    unnamed('bosses', '"bosses" of a floor'),
    unnamed('floors', '"floors" of the fold'),
    ['relics', { weight: 0 }, '.weight', 'it is never offered'],
  ],
  getwithit: [...IN_AN_ARENA, unnamed('traps', '"appearsIn"')],
};

/** For a game that has none of its own to copy. */
const PLAIN = {
  statuses: { look: 'plain', seconds: 1 },
  zones: { look: 'plain', seconds: 1, radius: 50 },
  shots: { look: 'plain', damage: 1, speed: 100, range: 100, radius: 4 },
};

describe.each(RELEASED_GAMES)('$id', ({ id, game, loaded: { bundle } }) => {
  const warningsOf = (pack: object) =>
    game.content.inspect({ name: 'mod.json', text: JSON.stringify(pack) }).warnings;

  // Each look at a pack links the whole game, so all of a game's cases share one.
  const art = { 'mine:unused': PICTURE, 'mine:scripted': PICTURE.replace('<rect/>', '<script/>') };
  const lists: Record<string, object[]> = {};
  const cases = CASES[id].map(([kind, change, field, reason], at) => {
    // Its own wording may name figures that the change takes away.
    const { text: _text, ...first } = bundle[kind][0] ?? PLAIN[kind];
    lists[kind] ??= [];
    const place = `${kind}[${lists[kind].length}]${field}`;
    lists[kind].push({ ...first, id: `mine:new-${at}`, name: 'New', formerIds: [], ...change });
    return { place, reason };
  });
  let warnings: string[] | undefined;

  test.each([
    ...cases,
    { place: 'art.mine:unused', reason: 'nothing uses this picture' },
    { place: 'art.mine:scripted', reason: 'any "script" in it is left out' },
  ])('warns at $place: $reason', ({ place, reason }) => {
    warnings ??= warningsOf({ ...lists, art });
    const there = warnings.filter((warning) => warning.startsWith(`mod.json, line 1, ${place}: `));
    expect(there).toContainEqual(expect.stringMatching(reason));
  });

  test("the game's own content, given as a pack, has no warning", () => {
    expect(warningsOf(packFrom(bundle))).toEqual([]);
  });
});

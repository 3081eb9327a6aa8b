import { describe, expect, test } from 'vitest';
import { describeTraits } from '../effects/describe.ts';
import { Language } from '../effects/language.ts';
import { factsOf, isLive } from '../effects/reach.ts';
import { describeHeld, glossaryOf, passageOf, termsIn } from './glossary.ts';
import { ARENA_VOCABULARY } from './language/vocabulary.ts';
import { contentOf } from './testing/content.ts';

const BURN = { do: 'afflict', status: 'test:burn' };
const HIT = { do: 'damage', amount: [4, 6] };
const ENTRIES = {
  statuses: {
    burn: {
      tags: ['fire'],
      seconds: [2, 3],
      rules: [{ on: 'pulse', every: 0.5, actions: [{ ...HIT, to: 'self' }] }],
    },
  },
  shots: { spark: { tags: ['spark'], rules: [{ on: 'hit', actions: [BURN] }] } },
};
const textOf = (words) => words.map((piece) => piece.text ?? piece.id ?? piece).join('');
const holding = (...gear) => contentOf({ ...ENTRIES, gear: { ...gear } });
const cardOf = (data, rank = 1) => textOf(passageOf(describeHeld(holding(data).gear[0], rank)));

test.each([
  [{ modifiers: [{ stat: 'damage', increase: [10, 20], if: { tag: 'fire' } }] }, '+20% damage with Fire.'],
  [
    {
      modifiers: [
        { stat: 'speed', add: -5 },
        { stat: 'area', multiply: 0.5 },
      ],
    },
    '−5 move speed. ×0.5 area.',
  ],
  [
    { modifiers: [{ stat: 'damage', add: { per: 'coins', times: -1, plus: -2 } }] },
    '−1 damage for each coin held, plus 2.',
  ],
  [{ operations: [{ op: 'pierce', count: [1, 2], tag: 'spark' }] }, 'Your Spark pierces 2.'],
  [
    { rules: [{ on: 'kill', percent: 25, cooldown: 2, pickOne: true, actions: [HIT, BURN] }] },
    'On a kill: 25% chance to deal 6 damage to the enemy or inflict test:burn on the enemy. Once every 2 s.',
  ],
  [{ text: 'Sting for {1}.', rules: [{ on: 'hit', actions: [HIT] }] }, 'Sting for 6.'],
])('%j reads as "%s"', (data, text) => expect(cardOf(data)).toBe(text));

test('a card explains each entry that it names, once, at its own rank', () => {
  const content = holding({ rules: [{ on: 'hit', actions: [BURN, BURN] }] });
  const terms = termsIn(content, describeHeld(content.gear[0], 1), 1);
  expect(terms.map((term) => textOf(passageOf(term)))).toEqual([
    'Lasts 3 s. Every 0.5 s: deal 6 damage to it.',
  ]);
});

test('a placeholder means the same figure at every rank', () => {
  const strike = {
    do: 'strike',
    look: 'slam',
    amount: 9,
    count: [1, 2],
    at: { foes: 'nearest', count: [1, 3] },
  };
  const data = { text: '{1} {2} {3}', rules: [{ on: 'hit', actions: [strike] }] };
  expect([cardOf(data, 0), cardOf(data, 1)]).toEqual(['1 1 9', '3 2 9']);
});

test('a game gives coins their name', () => {
  const language = new Language({ ...ARENA_VOCABULARY, nouns: { coin: 'pearl', coins: 'pearls' } });
  const rules = [
    {
      on: 'kill',
      if: { coins: 5 },
      actions: [{ do: 'gain', what: 'coin', amount: { per: 'coins', times: 2 } }],
    },
  ];
  const [sentence] = describeTraits(language.linkTraits('gear', { id: 'a', modifiers: [], rules }), {
    rank: 0,
    self: 'you',
  });
  expect(textOf(sentence)).toBe('On a kill with 5 pearls or more: gain 2 pearls for each pearl held.');
});

test.each([
  [{ text: 'Sting for 6.' }, 'the text of "test:0" has a number of its own'],
  [{ text: 'Sting for {1}.' }, 'uses {1}, but there are 0 figures'],
  [
    { text: 'Hush.', rules: [{ on: 'hit', actions: [{ do: 'erase', radius: [0, 90] }] }] },
    'some ranks have more',
  ],
  [
    { rules: [{ on: 'hit', actions: [{ do: 'zone', zone: 'test:bog' }] }] },
    'in "test:0": none of the zones has the id "test:bog"',
  ],
  [{ modifiers: [{ stat: 'damage', add: 1, increase: 1 }] }, 'exactly one of'],
])('%j is refused', (data, message) => expect(() => holding(data)).toThrow(message));

describe('a card would do nothing', () => {
  function works(...gear) {
    const content = holding(...gear);
    const cards = content.gear.map((type) => describeHeld(type, 0).sentences);
    const facts = factsOf(cards.flat(), glossaryOf(content));
    return cards[0].every((sentence) => isLive(sentence, facts));
  }
  const onHit = (action, more) => ({ rules: [{ on: 'hit', actions: [action], ...more }] });

  test.each([
    [
      'a status, even one that a shot brings',
      onHit(HIT, { if: { against: ['fire'] } }),
      onHit({ do: 'fire', shot: 'test:spark' }),
    ],
    [
      'a chance for luck to raise',
      { modifiers: [{ stat: 'luck', increase: 9 }] },
      onHit(HIT, { percent: 5 }),
    ],
    [
      'a use for energy',
      onHit({ do: 'gain', what: 'energy', amount: 1 }),
      onHit({ do: 'pay', what: 'energy', amount: 1 }),
    ],
    [
      'a chance to dodge',
      { rules: [{ on: 'dodge', actions: [HIT] }] },
      { modifiers: [{ stat: 'dodgePercent', add: 5 }] },
    ],
  ])('without %s', (_, card, partner) => expect([works(card), works(card, partner)]).toEqual([false, true]));

  test('if it waits for a status, and the tag is only ever on damage', () => {
    const scorch = onHit({ ...HIT, tags: ['fire'] });
    expect(
      [{ against: ['fire'] }, { tag: 'fire' }].map((tests) => works(onHit(HIT, { if: tests }), scorch)),
    ).toEqual([false, true]);
  });
});

import { expect, test } from 'vitest';
import { entry } from '../effects/words.ts';
import { factsOfHolding, worksGiven } from './prospects.ts';
import { contentOf } from './testing/content.ts';

const content = contentOf({
  shots: { arrow: { tags: ['weapon'] } },
  statuses: { burn: { tags: ['fire'] } },
  gear: {
    torch: {
      rules: [{ on: 'hit', if: { tag: 'weapon' }, actions: [{ do: 'afflict', status: 'test:burn' }] }],
    },
    bellows: {
      modifiers: [
        { stat: 'speed', increase: 10 },
        { stat: 'damage', increase: 10, if: { against: ['fire'] } },
      ],
    },
  },
});
const [torch, bellows] = content.gear;
const BOW = entry('shots', 'test:arrow');

test.each([
  ['nothing', [], [], [false, false]],
  ['a bow', BOW, [], [true, false]],
  ['a torch that nothing sets off', [], [torch], [false, false]],
  ['a bow and a torch', BOW, [torch], [true, true]],
])('a thing works only if every part of it would, given %s', (_, innate, held, working) => {
  const facts = factsOfHolding(content, innate, held);
  expect([torch, bellows].map((type) => worksGiven(facts, type))).toEqual(working);
});

import { describe, expect, test } from 'vitest';
import { factsOf, isLive } from './reach.ts';
import { entry, faultInWording, figure, gives, listed, needs, renamed, reworded, say } from './words.ts';

const textOf = (words) => words.map((piece) => piece.text ?? piece).join('');
const generated = say`Deal ${figure(12)} within ${figure(2 / 3, ' m')}${false}${undefined}.`;

test('words leave out what is missing, and round figures to hundredths', () => {
  expect(textOf(generated)).toBe('Deal 12 within 0.67 m.');
});

test('a list has commas, and one last word', () => {
  expect(
    [['a'], ['a', 'b'], ['a', 'b', 'c']].map((items) =>
      textOf(
        listed(
          items.map((item) => [item]),
          'or',
        ),
      ),
    ),
  ).toEqual(['a', 'a or b', 'a, b or c']);
});

test('only a noun that stands by itself is renamed', () => {
  expect(textOf(renamed(say`coin a ${'coin'}`, new Map([['coin', 'pearl']])))).toBe('coin a pearl');
});

test("an author's wording takes its figures from the generated one", () => {
  expect(textOf(reworded('{2} of fire, for {1}', generated))).toBe('0.67 m of fire, for 12');
});

test.each([
  ['Deal {1}.', undefined],
  ['Deal 12.', 'has a number of its own, where it should have a placeholder like {1}'],
  ['Deal {3}.', 'uses {3}, but there are 2 figures'],
  ['Deal {0}.', 'uses {0}, but there are 2 figures'],
])('the fault of "%s" is %s', (text, fault) => expect(faultInWording(text, generated)).toBe(fault));

describe('what sentences can bring about', () => {
  const turning = (from, to) => say`${needs(from)}${gives(to)}`;

  test('follows needs in any order, and leaves out a circle that nothing starts', () => {
    const sentences = [
      turning('smoke', 'tears'),
      turning('fire', 'smoke'),
      gives('fire'),
      turning('hen', 'egg'),
      turning('egg', 'hen'),
    ];
    const facts = factsOf(sentences, () => []);
    expect(facts).toEqual(new Set(['fire', 'smoke', 'tears']));
    expect(sentences.map((sentence) => isLive(sentence, facts))).toEqual([true, true, true, false, false]);
  });

  test('includes what their entries do, even ones that make each other, but not those of an idle sentence', () => {
    const glossary = (_, id) => [gives(id), entry('list', id === 'hen' ? 'egg' : 'hen')];
    const idle = say`${needs('luck')}${entry('list', 'goose')}`;
    expect(factsOf([entry('list', 'hen'), idle], glossary)).toEqual(new Set(['hen', 'egg']));
  });
});

test('a tag that is waited for is renamed too, and still waits for the same thing', () => {
  const words = renamed(needs('weapon', 'Weapon'), new Map([['Weapon', 'your bow']]));
  expect(words).toEqual(needs('weapon', 'your bow'));
});

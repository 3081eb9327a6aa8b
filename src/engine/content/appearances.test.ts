import { expect, test } from 'vitest';
import { arrivalsIn } from './appearances.ts';
import { Catalogue } from './catalogue.ts';

const MARSH = { id: 'test:marsh', name: 'Marsh', formerIds: ['test:bog'] };

function arrivalsOf(...places) {
  const enemies = places.map((appearsIn, at) => ({
    id: `test:${at}`,
    name: 'Foe',
    formerIds: [],
    appearsIn,
  }));
  return arrivalsIn(MARSH, new Catalogue('enemies', enemies), 'region');
}

test('a home gets each mention of its id or a former one, in order, with the rest of what is said there', () => {
  const arrivals = arrivalsOf(
    undefined,
    [
      { region: 'test:hive', threat: 1 },
      { region: 'test:marsh', threat: 2 },
    ],
    [
      { region: 'test:bog', threat: 3 },
      { region: 'test:marsh', threat: 4 },
    ],
  );
  expect(arrivals).toEqual([
    { id: 'test:1', place: { threat: 2 } },
    { id: 'test:2', place: { threat: 3 } },
    { id: 'test:2', place: { threat: 4 } },
  ]);
});

test('a home takes 100, and the one after that is blamed', () => {
  const crowd = (count: number) => Array(count).fill([{ region: 'test:marsh' }]);
  expect(arrivalsOf(...crowd(100))).toHaveLength(100);
  expect(() => arrivalsOf(...crowd(102))).toThrow(
    expect.objectContaining({
      id: 'test:100',
      path: ['appearsIn'],
      message: 'more than 100 would be added to "test:marsh"',
    }),
  );
});

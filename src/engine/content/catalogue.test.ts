import { expect, test } from 'vitest';
import { answersTo, Catalogue } from './catalogue.ts';

const SWORD = { id: 'test:sword', name: 'Sword', formerIds: ['test:blade'] };
const AXE = { id: 'test:axe', name: 'Axe', formerIds: [] };

test('an entry answers to its id and its former ones, and to no other', () => {
  const stored = ['test:sword', 'test:blade', 'test:axe', null];
  expect(stored.map((id) => answersTo(SWORD, id))).toEqual([true, true, false, false]);
});

test('a linked catalogue keeps the order, the former ids and the name of the kind', () => {
  const linked = new Catalogue('weapons', [SWORD, AXE]).map((it) => ({ ...it, letters: it.name.length }));
  expect(linked.all.map(({ letters }) => letters)).toEqual([5, 3]);
  expect(linked.get('test:blade')).toBe(linked.all[0]);
  expect(() => linked.get('test:bow')).toThrow('none of the weapons has the id "test:bow"');
});

import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Part, partsIn, type Row, sparesBeside } from '../../rules/gun/parts.ts';
import { idIn, rowIn, wordsOf } from '../../testing/names.ts';
import { plain } from '../../testing/plain.ts';
import { added, cleared, moved, partAt, type Refusal, type Source, type Target } from './edits.ts';
import { shelvesOf } from './spares.ts';

const named = (name: string) => plain.parts.get(idIn(plain, name));
const spare = (name: string): Source => ({ kind: 'stock', part: named(name) });
const from = (place: number): Source => ({ kind: 'row', place });
const onto = (place: number): Target => ({ kind: 'onto', place });
const before = (place: number): Target => ({ kind: 'before', place });
const STOCK: Target = { kind: 'stock' };

function outcomeOf(result: Row | Refusal): string {
  return typeof result === 'string' ? result : wordsOf(result);
}

test.each([
  ['a spare fills an empty slot', 'dart _ _', spare('fan'), onto(2), 'dart _ fan'],
  ['a spare replaces a part', 'dart home _', spare('fan'), onto(1), 'dart fan _'],
  ['a spare squeezes in', 'dart home far _ ring', spare('fan'), before(1), 'dart fan home far ring'],
  [
    'with no room on the right, it pushes left',
    'dart _ home far',
    spare('fan'),
    before(3),
    'dart home fan far',
  ],
  ['a full gun has no room', 'dart home far', spare('fan'), before(2), 'full'],
  ['a part moves to an empty slot', 'dart fan _', from(1), onto(2), 'dart _ fan'],
  ['two parts swap', 'dart fan home far', from(1), onto(3), 'dart far home fan'],
  ['a part moves right, between two', 'dart fan home far _', from(1), before(3), 'dart home fan far _'],
  ['a part moves left, between two', 'dart fan home far _', from(3), before(1), 'dart far fan home _'],
  ['a part moves to the very end', 'dart fan home far', from(1), before(4), 'dart home far fan'],
  ['a part dropped beside itself stays', 'dart fan home _', from(1), before(2), 'dart fan home _'],
  ['a part is removed, and the rest stay put', 'dart fan home', from(1), STOCK, 'dart _ home'],
  ['a projectile replaces the first', 'dart fan', spare('slug'), onto(0), 'slug fan'],
  ['a projectile pushes the first along', 'dart fan _', spare('slug'), before(0), 'slug dart fan'],
  ['the first swaps with a projectile', 'dart fan slug', from(0), onto(2), 'slug fan dart'],
  ['a spell cannot come first', 'dart _', spare('fan'), onto(0), 'needsProjectile'],
  ['nor be swapped there', 'dart fan', from(0), onto(1), 'needsProjectile'],
  ['the first cannot be removed', 'dart slug', from(0), STOCK, 'needsProjectile'],
])('%s', (_, gun, source, target, expected) => {
  expect(outcomeOf(moved(rowIn(plain, gun), source, target))).toBe(expected);
});

test('adding takes the first free slot, if there is one', () => {
  expect(outcomeOf(added(rowIn(plain, 'dart home _ far _'), named('fan')))).toBe('dart home fan far _');
  expect(outcomeOf(added(rowIn(plain, 'dart home'), named('fan')))).toBe('full');
});

test('clearing keeps the first projectile, and every slot', () => {
  expect(wordsOf(cleared(rowIn(plain, 'slug fan _ dart')))).toBe('slug _ _ _');
});

describe('in any sequence of edits', () => {
  const first = rowIn(plain, 'dart _ _ _ _');
  const owned = 'dart slug slug fan fan fan home on-hit'.split(' ').map(named);
  const idsOf = (parts: readonly (Part | null)[]) => parts.flatMap((part) => part?.id ?? []).sort();
  const sparesOf = (row: Row) =>
    shelvesOf(plain, owned, row)
      .flatMap(({ spares }) => spares)
      .flatMap(({ part, count }): Part[] => Array(count).fill(part));
  const edit = fc.record({
    isSpare: fc.boolean(),
    which: fc.nat(),
    kind: fc.constantFrom('stock', 'onto', 'before'),
    place: fc.nat(first.length - 1),
  });

  test('no part is made or lost, and nothing leaves the gun unless it is removed or replaced', () => {
    const keepsEveryPart = fc.property(fc.array(edit, { minLength: 30, maxLength: 60 }), (edits) => {
      let row = first;
      for (const { isSpare, which, kind, place } of edits) {
        const spares = sparesOf(row);
        const part = isSpare ? spares[which % spares.length] : undefined;
        const source: Source = part ? { kind: 'stock', part } : from(which % row.length);
        const result = moved(row, source, { kind, place });
        if (typeof result === 'string') continue;

        const came = part && kind !== 'stock' ? part : null;
        const replaced = part && kind === 'onto' ? (row[place] ?? null) : null;
        const removed = !part && kind === 'stock' ? partAt(row, source) : null;
        expect(idsOf([...result, replaced, removed])).toEqual(idsOf([...row, came]));
        expect(idsOf([...partsIn(result), ...sparesOf(result)])).toEqual(idsOf(owned));
        expect(sparesBeside(owned, result), 'the rules accept it').toBeDefined();
        expect(result).toHaveLength(first.length);
        row = result;
      }
    });
    fc.assert(keepsEveryPart, { seed: 1, numRuns: 60 });
  });
});

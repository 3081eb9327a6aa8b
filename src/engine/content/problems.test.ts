import { expect, test } from 'vitest';
import { anyOf, nearest, quoted } from './problems.ts';

const KNOWN = ['base:sword', 'base:swords', 'base:bow', 'base:morning-star', 'mine:venom', 'maxHealth'];

test.each([
  ['a letter lost', 'base:swod', 'base:sword'],
  ['two letters swapped', 'mine:vemon', 'mine:venom'],
  ['the wrong case', 'MAXHEALTH', 'maxHealth'],
  ['no pack name', 'bow', 'base:bow'],
  ['the wrong pack name', 'somewhere:venom', 'mine:venom'],
  ['several slips in a long name', 'base:mornin_starr', 'base:morning-star'],
  ['two slips in a short name', 'base:axw', undefined],
  ['nothing alike but the pack name', 'base:trebuchet', undefined],
])('the nearest word to one with %s', (_, typed, meant) => {
  expect(nearest(typed, KNOWN)).toBe(meant);
});

test("a file's text is quoted on one line, and cut at 100 characters", () => {
  expect(quoted('a\nb\u001b')).toBe('"a\uFFFDb\uFFFD"');
  expect(quoted('x'.repeat(101))).toBe(`"${'x'.repeat(100)}…"`);
});

test('choices read as a sentence', () => {
  expect([['a'], ['a', 'b'], ['a', 'b', 'c']].map(anyOf)).toEqual(['"a"', '"a" or "b"', '"a", "b" or "c"']);
});

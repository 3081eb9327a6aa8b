import { expect, test } from 'vitest';
import { Strain } from './strain.ts';

const FOR_ANY_RULE = 500_000;
const WITH_VITAL_RULES = 750_000;

function inTickAfter(work: number): Strain {
  const strain = new Strain();
  strain.startTick();
  strain.bears(work);
  return strain;
}

test('optional work stops at its limit, and vital work goes on to its own', () => {
  expect(inTickAfter(FOR_ANY_RULE - 1).bears(1)).toBe(true);
  expect(inTickAfter(FOR_ANY_RULE).bears(1)).toBe(false);
  expect(inTickAfter(WITH_VITAL_RULES - 1).bears(1, true)).toBe(true);
  expect(inTickAfter(WITH_VITAL_RULES).bears(1, true)).toBe(false);
});

test('a refusal costs 1 whatever was asked for, so that endless asking ends too', () => {
  const strain = inTickAfter(WITH_VITAL_RULES - 2);
  strain.bears(1000);
  expect(strain.isSpent).toBe(false);
  strain.bears(1000);
  expect(strain.isSpent).toBe(true);
});

test.each(['startTick', 'endTick'])('nothing is carried past %s', (boundary) => {
  const strain = inTickAfter(WITH_VITAL_RULES);
  strain[boundary]();
  expect([strain.bears(FOR_ANY_RULE - 1), strain.bears(1), strain.bears(1)]).toEqual([true, true, false]);
});

test('a question has the whole allowance between ticks, and only what is left within one', () => {
  const strain = inTickAfter(WITH_VITAL_RULES);
  strain.startQuestion();
  expect(strain.bears(1)).toBe(false);
  strain.endTick();
  strain.bears(WITH_VITAL_RULES);
  strain.startQuestion();
  expect(strain.bears(1)).toBe(true);
});

import { expect, test } from 'vitest';
import { openStream, pickOne, rollPercent } from '../core/random.ts';
import { Edges } from './edges.ts';
import { isClear } from './intervals.ts';

function edgesOf(runs: [picks: string, outcome: number][]): Edges {
  const edges = new Edges();
  for (const [picks, outcome] of runs) {
    edges.add(
      picks.split(' ').map(([id, depth]) => ({ id, depth: Number(depth) })),
      outcome,
    );
  }
  return edges;
}

test('takers are compared with those who picked something else at the same depth', () => {
  const edges = edgesOf([
    ['a1', 6],
    ['a1', 8],
    ['b1', 2],
    ['b1', 4],
    ['b2', 100],
  ]);
  // The four at depth 1 have a variance of 20 / 3, and each side has two.
  const margin = 1.96 * Math.sqrt((20 / 3) * (1 / 2 + 1 / 2));
  expect(edges.of('a')).toEqual({
    value: 4,
    low: expect.closeTo(4 - margin),
    high: expect.closeTo(4 + margin),
  });
  expect(edges.of('b').value).toBe(-4);
});

test('a run counts once, where it first took the upgrade', () => {
  const edges = edgesOf([
    ['a1 a1 b1 a2', 9],
    ['b1 b2', 3],
    ['c2', 0],
  ]);
  expect(edges.of('a').value).toBe(9 - 3);
});

test('there is no edge with no takers, no peers, or nothing to tell runs apart', () => {
  const edges = edgesOf([
    ['a1 b2', 5],
    ['a1 c2', 5],
  ]);
  expect(['z', 'a', 'b'].map((id) => edges.of(id))).toEqual([null, null, null]);
});

/** Each of ten rooms kills one run in five, or one in twenty with the shield. No other upgrade does anything. */
function playToy(seed: string, runs: number): Edges {
  const stream = openStream(seed, 'toy');
  const edges = new Edges();
  for (let run = 0; run < runs; run++) {
    const picks = [];
    let depth = 1;
    for (; depth <= 10; depth++) {
      if (rollPercent(stream, picks.some(({ id }) => id === 'shield') ? 5 : 20)) break;
      const offered = depth < 7 ? ['shield', 'early', 'w', 'x', 'y', 'z'] : ['late', 'x', 'y', 'z'];
      picks.push({ id: pickOne(stream, offered), depth });
    }
    edges.add(picks, depth);
  }
  return edges;
}

test('an upgrade that helps has an edge, and one that only survivors see has none', () => {
  const edges = playToy('toy', 3000);
  expect(edges.of('shield').low).toBeGreaterThan(1);
  expect(Math.abs(edges.of('late').value)).toBeLessThan(0.15);
});

test('a useless upgrade seems clear about one time in twenty', () => {
  const studies = Array.from({ length: 400 }, (_, study) => playToy(`study ${study}`, 100));
  const alarms = studies.filter((edges) => isClear(edges.of('late'))).length;
  expect(alarms).toBeGreaterThan(400 * 0.02);
  expect(alarms).toBeLessThan(400 * 0.08);
});

import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { inOrder } from './in-order.ts';

async function afterTurns(turns: number): Promise<number> {
  for (let turn = 0; turn < turns; turn++) await setImmediate();
  return turns * 10;
}

test('results come in order, though later tasks finish first', async () => {
  const seen = [];
  for await (const pair of inOrder([5, 1, 3, 0], 3, afterTurns)) seen.push(pair);
  expect(seen).toEqual([5, 1, 3, 0].map((turns) => [turns, turns * 10]));
});

test('it fills its window, and takes no more tasks than that ahead of the reader', async () => {
  let taken = 0;
  function* endless() {
    while (true) yield taken++ % 3;
  }
  const ahead = [];
  for await (const _ of inOrder(endless(), 4, afterTurns)) {
    if (ahead.push(taken - ahead.length) === 50) break;
  }
  expect(new Set(ahead)).toEqual(new Set([4]));
});

test('a failure is thrown in its turn', async () => {
  const seen = [];
  const work = (turns) => (turns < 0 ? Promise.reject(new Error(`${turns}`)) : afterTurns(turns));
  const read = async () => {
    for await (const [task] of inOrder([3, -1, -2], 3, work)) seen.push(task);
  };
  await expect(read()).rejects.toThrow('-1');
  expect(seen).toEqual([3]);
});

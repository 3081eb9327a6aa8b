import { expect, test } from 'vitest';
import { inPortal, type Outing, onBoard, slime } from '../../testing/outing.ts';
import { Windfalls } from './windfalls.ts';

function afterAStep(outing: Outing): Windfalls {
  const windfalls = new Windfalls(outing.state.scene);
  windfalls.notice(outing.walk('right').events);
  return windfalls;
}

test('what relics give for a step on the board is shown', () => {
  const outing = onBoard({ cards: ['fold:inkpot', 'fold:lodestone'], row: [null] });
  expect(afterAStep(outing).latest.value?.gains).toEqual([
    { kind: 'gold', amount: 1 },
    { kind: 'energy', amount: 15 },
  ]);
});

test('gold from the floor is left for the board to show', () => {
  const outing = onBoard({ row: [{ kind: 'gold', value: 9 }] });
  expect(afterAStep(outing).latest.value).toBeUndefined();
  expect(outing.arena.coins).toBe(9);
});

test('a boon is announced, and stays on show', () => {
  const windfalls = afterAStep(onBoard({ cards: ['fold:tally-stick'], row: [slime(2)] }));
  const boon = { type: { name: 'Blooded' }, stacks: 1 };
  expect(windfalls.latest.value?.gains).toMatchObject([{ kind: 'boon', boon }]);
  expect(windfalls.boons.value).toMatchObject([boon]);
});

test('standing in a shaft is no windfall', () => {
  const outing = inPortal('shaft', { cards: ['fold:lodestone'] });
  const windfalls = new Windfalls(outing.state.scene);
  for (let tick = 0; tick < 60; tick++) {
    outing.tick();
    expect(windfalls.notice([])).toBe(false);
  }
});

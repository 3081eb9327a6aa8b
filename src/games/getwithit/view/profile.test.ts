import { expect, test } from 'vitest';
import { getwithit } from '../rules/game.ts';
import { profileRules, standingOf, withProgress } from './profile.ts';
import { leadOf, stopwatchOf } from './times.ts';

const { content } = getwithit.content.load();
const [first, second, third] = content.levels.all;
const { empty, bank } = profileRules;

function finished(ticks: number, coins: number, rest = {}) {
  const climb = { level: first, coinsTaken: Array(coins).fill(0) };
  return {
    depth: 1,
    stage: { kind: 'done' },
    climb,
    lap: { ticks, checkpointTicks: [], trail: [ticks] },
    splits: [],
    ...rest,
  };
}

test('finishing a level opens the next, and no other', () => {
  const profile = withProgress(empty, content, finished(900, 0));
  expect([second, third].map((level) => standingOf(profile, level) !== undefined)).toEqual([true, false]);
});

test('the quickest lap is the ghost, with its labels, and the most coins are kept apart from it', () => {
  const laps = [finished(900, 3), finished(700, 1, { isAssisted: true }), finished(800, 5)];
  const profile = laps.reduce((kept, state) => withProgress(kept, content, state), empty);
  expect(standingOf(profile, first)).toMatchObject({
    mostCoins: 5,
    best: { ticks: 700, trail: [700], labels: ['Assisted'] },
  });
});

test('keeping a level twice is keeping it once', () => {
  const once = withProgress(empty, content, finished(900, 3));
  expect(bank(once, content, finished(900, 3), 'abandoned')).toEqual(once);
});

test("a player's own map earns nothing, even under the id of one of the game's", () => {
  expect(bank(empty, content, finished(1, 9, { map: first }), 'won')).toEqual(empty);
});

test('only a run through every level sets the best whole run', () => {
  const won = (levels: number) =>
    bank(empty, content, finished(9, 0, { tick: 50, splits: Array(levels).fill({}) }), 'won');
  expect([won(6), won(2)]).toMatchObject([
    { wins: 1, bestRun: { ticks: 50 } },
    { wins: 1, bestRun: null },
  ]);
});

test('times are cut short as a stopwatch cuts them', () => {
  expect([stopwatchOf(67 * 60 + 21), stopwatchOf(59, 1), leadOf(30, 120), leadOf(123, 120)]).toEqual([
    '1:07.35',
    '0:00.9',
    '−1.50',
    '+0.05',
  ]);
});

test('a lap with packs is labelled, and never takes the place of one without, however quick', () => {
  const modded = withProgress(empty, content, finished(100, 9), true);
  expect(standingOf(modded, first)).toMatchObject({ mostCoins: 9, best: { ticks: 100, labels: ['Modded'] } });
  const plain = withProgress(modded, content, finished(900, 2));
  expect(standingOf(plain, first)).toMatchObject({ mostCoins: 2, best: { ticks: 900, labels: [] } });
  expect(withProgress(plain, content, finished(50, 9), true)).toEqual(plain);
});

import { expect, test, vi } from 'vitest';
import { drifter, drifterAutoplay, REACH_TICKS, ROCK_TICKS } from '../testing/drifter.ts';
import { LOAD_SILK, resistance } from '../testing/rafting.ts';
import { simulate, simulateRecorded } from './simulate.ts';

function simulationOf(decide, { stallTicks = 1000, game = drifter } = {}) {
  const autoplay = { setup: { lastReach: 2 }, stallTicks, createBot: () => ({ decide }) };
  return { game, autoplay, loaded: game.content.load(), bot: 'expert' };
}

const dodge = (state) => (state.ticksInReach === REACH_TICKS ? LOAD_SILK : [-state.rockSide]);
const ram = (state) => [state.rockSide];

test('a bot that dodges eight rocks wins, and its events are passed on', () => {
  const emit = vi.fn();
  expect(simulate(simulationOf(dodge), 'river', () => emit)).toMatchObject({
    seed: 'river',
    outcome: 'won',
    depth: 2,
    score: 8 + 10,
    ticks: 2 * REACH_TICKS,
  });
  expect(emit).toHaveBeenCalledTimes(8);
});

test('a bot that hits three rocks loses', () => {
  expect(simulate(simulationOf(ram), 'river')).toMatchObject({ outcome: 'lost', ticks: 3 * ROCK_TICKS });
});

test('a run stalls once it has gained nothing for the stated time', () => {
  const dodgeOnlyTheFirst = (state) => (state.tick < ROCK_TICKS ? dodge(state) : ram(state));
  const result = simulate(simulationOf(dodgeOnlyTheFirst, { stallTicks: 50 }), 'river');
  expect(result).toMatchObject({ outcome: 'stalled', score: 1, ticks: ROCK_TICKS + 50 });
});

test.each([
  [1 / 256, 3 * ROCK_TICKS, 'lost'],
  [1 / 1024, 50, 'stalled'],
])('a boss that loses %f of its health a tick lets a run last %i ticks', (rate, ticks, outcome) => {
  const simulation = simulationOf(ram, { stallTicks: 50 });
  simulation.autoplay.bossShareLeft = ({ tick }) => 1 - tick * rate;
  expect(simulate(simulation, 'river')).toMatchObject({ outcome, ticks });
});

test.each([
  ['are refused', LOAD_SILK],
  ['take no time', resistance(0)],
])('a bot whose inputs %s stalls instead of hanging', (_, input) => {
  const simulation = simulationOf(() => input);
  expect(simulate(simulation, 'river')).toMatchObject({ outcome: 'stalled', ticks: 0 });
});

test('recording does not change a run', () => {
  const simulation = { ...simulationOf(ram), autoplay: drifterAutoplay, bot: 'novice' };
  expect(simulateRecorded(simulation, 'river').result).toEqual(simulate(simulation, 'river'));
});

test("a finished run's state is disposed of", () => {
  const game = { ...drifter, dispose: vi.fn() };
  simulate(simulationOf(ram, { game }), 'river');
  expect(game.dispose).toHaveBeenCalledOnce();
});

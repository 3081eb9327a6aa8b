import { expect, test } from 'vitest';
import { QUICKEST_DECISION_TICKS } from '../../../engine/bots/skill.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import { getwithit } from '../rules/game.ts';
import { area, box, content, FLOOR, Yard } from '../testing/yard.ts';
import { autoplay } from './autoplay.ts';

/** Returns the inputs. */
function letPlay(name, yard: Yard, mostSeconds = 20) {
  const bot = autoplay.createBot(name, content, openStream('yard', 'bot'));
  const inputs = [];
  while (!yard.state.outcome && yard.state.tick < ticksIn(mostSeconds)) {
    inputs.push(bot.decide(yard.state));
    yard.send(inputs.at(-1));
  }
  getwithit.dispose(yard.state);
  return inputs;
}

test('with no route, the expert gets over a step, a wall, spikes and a cliff to the goal', () => {
  const yard = new Yard({
    rocks: [FLOOR, box(4, -1, 50, 0), box(9, -4, 50, 0), box(30, -9, 50, 0)],
    traps: [{ ...area(15, -4.6, 23, -4), trap: 'getwithit:spikes' }],
    goal: area(38, -12, 40, -9),
  });
  letPlay('expert', yard);
  expect(yard.state.outcome).toBe('won');
});

test('from a pit under the route, he goes back to it, away from the goal', () => {
  const yard = new Yard({
    rocks: [FLOOR, box(-20, -3, -8, 0), box(-5, -6, 0, -5), box(3, -9, 20, 0)],
    start: { x: 2, y: 0 },
    goal: area(8, -12, 10, -9),
    route: [
      { x: -9, y: -3 },
      { x: -3.5, y: -6, move: 'vault' },
      { x: -1, y: -6 },
      { x: 4.5, y: -9, move: 'vault' },
    ],
  });
  letPlay('expert', yard);
  expect(yard.state.outcome).toBe('won');
});

test.each(['random', 'novice', 'expert'])('%s changes its keys at most ten times a second', (name) => {
  const keys = letPlay(name, new Yard(), 5).map(([move, jump]) => `${move} ${jump}`);
  const changes = keys.flatMap((held, tick) => (held === keys[tick - 1] ? [] : [tick]));
  const spans = changes.slice(1).map((tick, at) => tick - changes[at]);
  expect(Math.min(...spans)).toBeGreaterThanOrEqual(QUICKEST_DECISION_TICKS);
});

test.each([
  ['random', 1],
  ['novice', 10],
])('%s quits a hopeless level at death number %i', (name, deaths) => {
  const yard = new Yard({ rocks: [box(20, -1, 21, 0)], goal: area(20, -4, 22, -1) }, { settleTicks: 0 });
  letPlay(name, yard);
  expect(yard.state).toMatchObject({ outcome: 'lost', deaths });
});

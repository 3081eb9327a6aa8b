import { expect, test } from 'vitest';
import { Logbook } from '../../../engine/balance/logbook.ts';
import { HEALTH_OF_A_HEART } from '../rules/tuning.ts';
import { area, box, content, Yard } from '../testing/yard.ts';
import { observer } from './observer.ts';

const SPIKES = 'getwithit:rusted-spikes';

function notesOfWalkingInto(level) {
  const { state, events } = new Yard(level).until((yard) => yard.state.stage.kind === 'dead', { move: 1 });
  const log = new Logbook(() => state.depth);
  events.forEach(observer.watch(content, state, log).hear);
  return log.notes;
}

test('a death is noted though the run goes on, with what took the five hearts', () => {
  const { deaths, suffered } = notesOfWalkingInto({ traps: [{ ...area(8, -0.6, 60, 0), trap: SPIKES }] });
  expect(deaths).toEqual([{ cause: SPIKES, depth: 1 }]);
  expect([...suffered]).toEqual([[SPIKES, 5 * HEALTH_OF_A_HEART]]);
});

test('a fall is a cause of death, and no damage', () => {
  const { deaths, suffered } = notesOfWalkingInto({ rocks: [box(-1, 0, 1, 1)] });
  expect(deaths).toEqual([{ cause: 'The abyss', depth: 1 }]);
  expect(suffered.size).toBe(0);
});

import { expect, test, vi } from 'vitest';
import { HEROES } from '../../../../engine/arena/events.ts';
import { openPage } from '../../../../platform/testing/page.ts';
import { content, Yard } from '../../testing/yard.ts';

await openPage();
// Pixi asks which browser it is in as it loads.
vi.stubGlobal('navigator', { userAgent: '' });
const { foeHurt } = await import('./hurts.ts');

test.each([
  { tags: ['hammer'], stops: 1 },
  { tags: ['fire'], stops: 0 },
])('damage tagged $tags is shown as a number, and stops play $stops times', ({ tags, stops }) => {
  const stage = {
    content,
    climb: new Yard().state.climb,
    foes: { hurt() {} },
    effects: { bloom() {}, burst() {}, shake() {} },
    numbers: { add: vi.fn() },
    shows: () => true,
    hitStop: vi.fn(),
  };
  foeHurt(stage, { type: 'hurt', bodyId: 2, x: 0, y: 0, by: HEROES, blow: 3, tags });
  expect(stage.numbers.add).toHaveBeenCalledOnce();
  expect(stage.hitStop).toHaveBeenCalledTimes(stops);
});

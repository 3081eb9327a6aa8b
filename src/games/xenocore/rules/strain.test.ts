import { expect, test, vi } from 'vitest';
import { sum } from '../../../engine/core/maths.ts';
import { isOver, SKIRMISH, script, startBout } from '../testing/bouts.ts';
import { cardOf, content } from '../testing/content.ts';

/** Half of what a tick allows to rules that are not vital. */
const HALF_THE_STRAIN = 250_000;

test('a hero with every upgrade at once, at its rarest, stays far from the limit on strain', () => {
  const build = content.upgrades.all.map((upgrade) => cardOf(upgrade, 2));
  const room = startBout({ ...SKIRMISH, vigour: 1000 }, build);
  const bears = vi.spyOn(room.world.queue.strain, 'bears');
  let peak = 0;
  while (!isOver(room, { seconds: 3 })) {
    room.tick(script(room));
    peak = Math.max(
      peak,
      sum(bears.mock.calls, ([work]) => work),
    );
    bears.mockClear();
  }
  expect(peak).toBeGreaterThan(0);
  expect(peak).toBeLessThan(HALF_THE_STRAIN);
});

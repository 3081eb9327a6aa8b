import { createRequire } from 'node:module';
import { expect, test, vi } from 'vitest';
import { ignoreEvent } from '../../../engine/runs/run.ts';

const RAPIER = '@dimforge/rapier2d-deterministic-compat';

test('twenty restarts leak no WebAssembly memory', async () => {
  // Other tests share the module, and room that they had freed would hide a leak. Its CommonJS twin is unused.
  vi.doMock(RAPIER, () => ({ default: createRequire(import.meta.url)(RAPIER) }));
  const { getwithit } = await import('./game.ts');
  vi.doUnmock(RAPIER);
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  await getwithit.load();
  const { memory } = (await instantiate.mock.results[0].value).instance.exports;
  const { content } = getwithit.content.load();
  const premise = { seed: 'leak', setup: { oneLife: false } };
  const playAndRetry = (state) => {
    for (const input of [
      [],
      { type: 'skipDialogue' },
      ...Array(20).fill([100, 0, 0, 600]),
      { type: 'retry' },
    ]) {
      getwithit.step(content, state, input, ignoreEvent);
    }
    getwithit.save(state);
    return state;
  };
  const restart = () => getwithit.dispose(playAndRetry(getwithit.start(content, premise)));
  const growthOver = (times: number, action: () => unknown) => {
    const before = memory.buffer.byteLength;
    for (let count = 0; count < times; count++) action();
    return memory.buffer.byteLength - before;
  };

  // The allocator takes some time to settle on the most room that it needs.
  growthOver(40, restart);
  expect(growthOver(20, restart)).toBe(0);
  const abandon = () => playAndRetry(getwithit.start(content, premise));
  expect(growthOver(20, abandon), 'the measure sees worlds that are not freed').toBeGreaterThan(0);
});

import { createRequire } from 'node:module';
import { expect, test, vi } from 'vitest';
import { ignoreEvent } from '../../../engine/runs/run.ts';

const RAPIER = '@dimforge/rapier2d-deterministic-compat';

test('twenty restarts, and as many reloads, leak no WebAssembly memory', async () => {
  // Other tests share the module, and room that they had freed would hide a leak. Its CommonJS twin is unused.
  vi.doMock(RAPIER, () => ({ default: createRequire(import.meta.url)(RAPIER) }));
  const { getwithit } = await import('./game.ts');
  vi.doUnmock(RAPIER);
  const instantiate = vi.spyOn(WebAssembly, 'instantiate');
  await getwithit.load();
  const { memory } = (await instantiate.mock.results[0].value).instance.exports;
  const { content } = getwithit.content.load();
  let state = getwithit.start(content, { seed: 'leak', setup: { oneLife: false } });
  const restart = (frees: boolean) => {
    for (const input of [{ type: 'skipDialogue' }, { type: 'retry' }, ...Array(30).fill([100, 0, 0, 600])]) {
      getwithit.step(content, state, input, ignoreEvent);
    }
    const left = state;
    state = getwithit.restore(content, getwithit.save(left));
    if (frees) getwithit.dispose(left);
  };
  const growthOver = (restarts: number, frees: boolean) => {
    const before = memory.buffer.byteLength;
    for (let count = 0; count < restarts; count++) restart(frees);
    return memory.buffer.byteLength - before;
  };

  growthOver(5, true);
  expect(growthOver(20, true)).toBe(0);
  expect(growthOver(20, false), 'the measure sees worlds that are not freed').toBeGreaterThan(0);
});

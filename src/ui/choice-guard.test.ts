import { afterEach, expect, test, vi } from 'vitest';
import { ChoiceGuard } from './choice-guard.ts';

afterEach(() => vi.restoreAllMocks());

/** Of presses this long after a choice appears, those that it heeds. */
function heeded(...timesMs: number[]): number[] {
  const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
  const guard = new ChoiceGuard();
  return timesMs.filter((timeMs) => {
    clock.mockReturnValue(timeMs);
    guard.notePress();
    return !guard.isUp;
  });
}

test('mashing is ignored for as long as it lasts, and the first press after a gap of 400 ms counts', () => {
  expect(heeded(150, 300, 450, 800, 1199, 1599)).toEqual([1599]);
});

test('once one press has counted, quick ones do too', () => {
  expect(heeded(400, 450, 500)).toEqual([400, 450, 500]);
});

import { expect, test } from 'vitest';
import { Detail } from './detail.ts';

function after(detail: Detail, seconds: number, hertz: number): number {
  for (let frame = 0; frame < seconds * hertz; frame++) detail.noteFrame(1000 / hertz);
  return detail.of(100);
}

test.each([50, 60, 144, 240])('a display that keeps up at %i Hz has everything', (hertz) => {
  expect(after(new Detail(), 10, hertz)).toBe(100);
});

test('late frames leave a quarter within two seconds, and it comes back over eight', () => {
  const detail = new Detail();
  expect([after(detail, 2, 30), after(detail, 4, 60), after(detail, 4.1, 60)]).toEqual([25, 63, 100]);
});

test('one long stall costs next to nothing', () => {
  const detail = new Detail();
  detail.noteFrame(10_000);
  expect(detail.of(100)).toBe(98);
});

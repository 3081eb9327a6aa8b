import { expect, test } from 'vitest';
import { FixedStep } from './fixed-step.ts';

function over(clock, seconds, hertz, speed = 1, eachFrame = () => {}) {
  const total = { ticks: 0, elapsedMs: 0 };
  for (let frame = 0; frame < seconds * hertz; frame++) {
    eachFrame();
    const { ticks, elapsedMs } = clock.advance(1000 / hertz, speed);
    total.ticks += ticks;
    total.elapsedMs += elapsedMs;
  }
  return total;
}

test.each([30, 60, 144, 240])('ten seconds at %i Hz are 600 ticks, or 300 at half speed', (hertz) => {
  expect(Math.abs(over(new FixedStep(), 10, hertz).ticks - 600)).toBeLessThanOrEqual(1);
  expect(Math.abs(over(new FixedStep(), 10, hertz, 0.5).ticks - 300)).toBeLessThanOrEqual(1);
});

test('a frame between ticks says how far between', () => {
  expect(new FixedStep().advance(25, 1)).toEqual({ ticks: 1, alpha: expect.closeTo(0.5), elapsedMs: 25 });
});

test('a stall of ten seconds is played as a tenth of one', () => {
  expect(new FixedStep().advance(10_000, 1).elapsedMs).toBe(100);
});

test('hit-stops do not stack', () => {
  const clock = new FixedStep();
  for (const ms of [40, 80, 40]) clock.hitStop(ms);
  expect(over(clock, 1, 100).elapsedMs).toBe(1000 - 80);
});

test('hit-stop takes at most 120 ms of a second, however many blows land', () => {
  const clock = new FixedStep();
  for (let second = 0; second < 5; second++) {
    const frozenMs = 1000 - over(clock, 1, 100, 1, () => clock.hitStop(80)).elapsedMs;
    expect(frozenMs).toBeGreaterThan(0);
    expect(frozenMs).toBeLessThanOrEqual(120);
  }
});

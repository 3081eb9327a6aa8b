import { describe, expect, test } from 'vitest';
import { area, box, FLOOR, Yard } from '../testing/yard.ts';

const isGrounded = ({ knight }) => knight.footing === 'ground';
const LEDGE = [box(-10, 0, 2, 1), box(-60, 30, 60, 31)];

test('he runs at 6 m/s either way, and stops within half a metre', () => {
  const yard = new Yard().play(20, { move: 1 });
  expect(yard.knight.vx).toBeCloseTo(6, 1);
  const { x } = yard.knight;
  expect(yard.play(20, { move: 0 }).knight.x - x).toBeLessThan(0.5);
  expect(yard.play(20, { move: -1 }).knight.vx).toBeCloseTo(-6, 1);
});

test('a held jump rises 1.6 m, and a tapped one under half of that', () => {
  expect(new Yard().play(60, { jump: true }).peak).toBeCloseTo(1.6, 1);
  const { peak } = new Yard().play(3, { jump: true }).play(60, { jump: false });
  expect(peak).toBeGreaterThan(0.3);
  expect(peak).toBeLessThan(0.8);
});

test('holding jump jumps once', () => {
  expect(new Yard().play(200, { jump: true }).heard('jumped')).toHaveLength(1);
});

test.each([
  [6, 1],
  [7, 0],
])('a jump on tick %i after leaving a ledge jumps %i times, since coyote time is 0.1 s', (tick, jumps) => {
  const yard = new Yard({ rocks: LEDGE }).until((now) => !isGrounded(now), { move: 1 });
  expect(
    yard
      .play(tick - 1)
      .play(5, { jump: true })
      .heard('jumped'),
  ).toHaveLength(jumps);
});

test.each([
  [5, 1],
  [6, 0],
])('a jump pressed %i ticks before it can be made jumps %i times', (early, jumps) => {
  const dropped = () => new Yard({ start: { x: 0, y: -3 } }, { settleTicks: 0 });
  const landing = dropped().until(isGrounded).state.tick;
  expect(
    dropped()
      .play(landing - early)
      .play(20, { jump: true })
      .heard('jumped'),
  ).toHaveLength(jumps);
});

test('a jump that clips a ceiling by 0.2 m goes round it, and one that is well under it does not', () => {
  const under = (edge: number) =>
    new Yard({ rocks: [FLOOR, box(edge, -6, 9, -2)] })
      .play(30, { aim: { x: -1, y: 0 } })
      .play(60, { jump: true }).peak;
  expect(under(0.35 - 0.2)).toBeGreaterThan(1.6 * 0.9);
  expect(under(-1)).toBeCloseTo(2 - 1.4, 1);
});

test('a step of 0.3 m is walked up, and one of 0.6 m is not', () => {
  const reached = (step: number) =>
    new Yard({ rocks: [FLOOR, box(2, -step, 30, 0)] }).play(60, { move: 1 }).height;
  expect(reached(0.3)).toBeCloseTo(0.3, 1);
  expect(reached(0.6)).toBeCloseTo(0, 1);
});

test('he stays on his feet over the seams of a floor made of many rocks', () => {
  const yard = new Yard({ rocks: Array.from({ length: 30 }, (_, at) => box(at - 3, 0, at - 2, 2)) }).play(
    200,
    { move: 1 },
  );
  expect(yard.heard('landed')).toEqual([]);
  expect(yard.knight.x).toBeGreaterThan((200 / 60) * 6 * 0.9);
});

describe('slopes', () => {
  const ramp = (rise: number) =>
    new Yard({
      rocks: [
        FLOOR,
        [
          { x: 2, y: 0 },
          { x: 22, y: -20 * rise },
          { x: 22, y: 0 },
        ],
      ],
    });

  test.each([0.1, 0.5, 1, 1.2])(
    'he walks up a rise of %f at full speed, stands on it, and walks down without leaving it',
    (rise) => {
      const yard = ramp(rise).play(100, { move: 1 });
      expect(Math.hypot(yard.knight.vx, yard.knight.vy)).toBeGreaterThan(5.7);
      const { x } = yard.play(20, { move: 0 }).knight;
      yard.events.length = 0;
      expect(yard.play(180).knight.x).toBeCloseTo(x, 1);
      expect(yard.play(50, { move: -1 }).knight.x).toBeLessThan(x - 2.5);
      expect(yard.heard('landed')).toEqual([]);
    },
  );

  test('he cannot walk up one of 63°', () => {
    expect(ramp(2).play(200, { move: 1 }).peak).toBeLessThan(0.5);
  });

  test('a long sliver, and an outline with corners in a line, are solid', () => {
    const sliver = [
      { x: -100, y: 0.3 },
      { x: 0, y: 0 },
      { x: 100, y: 0.3 },
    ];
    const lined = [0, 1, 2, 3]
      .map((at) => ({ x: at * 0.3 - 0.45, y: 0 }))
      .concat([
        { x: 0.45, y: 2 },
        { x: 0, y: 1 },
        { x: -0.45, y: 2 },
      ]);
    for (const rock of [sliver, lined]) expect(new Yard({ rocks: [rock] }).play(60).height).toBeCloseTo(0, 1);
  });
});

test('no fall hurts', () => {
  expect(new Yard({ start: { x: 0, y: -80 } }).until(isGrounded).health).toBe(100);
});

describe('shifting ground', () => {
  test('a mover carries him there and back', () => {
    const movers = [{ ...area(-2, -3, 2, -2.5), travel: { x: 10, y: -6 }, seconds: 6 }];
    const yard = new Yard({ start: { x: 0, y: -3 }, movers }, { settleTicks: 0 }).play(180);
    expect([yard.knight.x, yard.height]).toEqual([expect.closeTo(10, 0), expect.closeTo(9, 1)]);
    yard.play(180);
    expect([yard.knight.x, yard.height]).toEqual([expect.closeTo(0, 0), expect.closeTo(3, 1)]);
  });

  test('one that comes down on him crushes him', () => {
    const yard = new Yard({ movers: [{ ...area(-2, -4, 2, -3), travel: { x: 0, y: 3 }, seconds: 4 }] });
    expect(yard.until(({ health }) => health === 0).state.climb.hurtBy).toBe('crushed');
  });

  const bridge = () =>
    new Yard(
      { start: { x: 0, y: -5 }, crumbling: [area(-1, -5, 1, -4.5), area(3, -5, 4, -4.5)] },
      { settleTicks: 0 },
    );

  test('crumbling ground holds for 0.9 s after a touch, and is back 2.5 s later', () => {
    const yard = bridge().play(54);
    expect(yard.height).toBeCloseTo(5, 1);
    expect(yard.play(60).height).toBeCloseTo(0, 1);
    expect(yard.play(89).heard('regrown')).toEqual([]);
    expect(yard.play(3).heard('regrown')).toEqual([{ type: 'regrown', index: 0 }]);
    expect(yard.heard('cracked')).toHaveLength(1);
  });

  test('it does not come back while he is in its place', () => {
    const yard = new Yard({ start: { x: 0, y: -1 }, crumbling: [area(-1, -1, 1, -0.5)] }).play(400);
    expect(yard.heard('regrown')).toEqual([]);
    expect(yard.play(40, { move: 1 }).heard('regrown')).toHaveLength(1);
  });
});

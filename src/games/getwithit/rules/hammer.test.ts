import { describe, expect, test } from 'vitest';
import { distance } from '../../../engine/arena/geometry.ts';
import { openStream, rollFraction, rollInt } from '../../../engine/core/random.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { area, box, FLOOR, Yard } from '../testing/yard.ts';
import { knightParts } from './knight-shape.ts';
import { isClear } from './solids.ts';

const JUMP = 1.6;
const isGrounded = ({ knight }) => knight.footing === 'ground';

/** A person's hand: slow, always off its mark, and trembling. The figures are metres, each 64 px of a 720 px view. */
function handOf(seed: number) {
  const stream = openStream('hand', 'hand', seed);
  const within = (most: number) => (rollFraction(stream) * 2 - 1) * most;
  const shake = () => ({ x: within(0.06), y: within(0.06) });
  const slowness = 1 + rollFraction(stream);
  return (yard: Yard, x: number, y: number, ticks: number) =>
    yard.sweep(x + within(0.3), y + within(0.3), Math.round(ticks * slowness), shake);
}

const idealHand = (yard: Yard, x: number, y: number, ticks: number) => yard.sweep(x, y, ticks);

/** How many of 40 imprecise hands do it. */
function successesOf(attempt: (hand: typeof idealHand) => boolean): number {
  return Array.from({ length: 40 }, (_, seed) => attempt(handOf(seed))).filter(Boolean).length;
}

test.each([
  [{ x: 1.5, y: 0 }, 1.5],
  [{ x: -9, y: -12 }, 2.3],
  [{ x: 0.03, y: -0.04 }, 0.4],
])('it points at %o and reaches %f m, within a third of a second', (aim, reach) => {
  const { knight, hammer } = new Yard().play(20, { aim });
  const share = reach / Math.hypot(aim.x, aim.y);
  expect(distance(hammer, { x: knight.x + aim.x * share, y: knight.y + aim.y * share })).toBeLessThan(0.06);
});

test('it starts to answer on the very tick that the pointer moves', () => {
  const yard = new Yard();
  expect(yard.play(1, { aim: { x: 0, y: -2 } }).hammer.speed).toBeGreaterThan(7);
});

test('with no aim it holds its pose', () => {
  const { knight, hammer } = new Yard().play(30, { aim: { x: 2, y: 0 } }).play(60, { aim: { x: 0, y: 0 } });
  expect(hammer.x - knight.x).toBeCloseTo(2, 1);
});

describe('a vault', () => {
  test('reaches 2.5 jump heights', () => {
    const yard = new Yard().sweep(0, 0.4, 20).play(15);
    expect(yard.sweep(0, 2.3, 6).play(50).peak).toBeGreaterThanOrEqual(2.5 * JUMP);
  });

  test('goes straight up when the pointer is flicked down through the knight', () => {
    const yard = new Yard().sweep(0, 3, 8).play(45);
    expect(yard.peak).toBeGreaterThanOrEqual(2.5 * JUMP);
    expect(Math.abs(yard.knight.x)).toBeLessThan(0.5);
  });

  test('takes a wall of 3.6 m in shaky hands', () => {
    const clears = (hand) => {
      const yard = hand(new Yard({ rocks: [FLOOR, box(2, -3.6, 40, 0)] }), 0, -1.8, 15).play(10);
      hand(yard, 0, 3, 10).play(14, { move: 1 });
      return hand(yard, 0, -1.5, 20).play(60).height > 3.5;
    };
    expect(successesOf(clears)).toBeGreaterThanOrEqual(36);
  });

  test('is not cut short by air control, or by letting go of jump', () => {
    const flung = (controls) => {
      const yard = new Yard().sweep(3, -0.5, 20).play(15).sweep(0, 3.5, 12);
      yard.until(({ hammer, height }) => hammer.contact === 'none' && height > 2.5);
      const { vx } = yard.play(8).knight;
      return { vx, later: yard.play(15, controls).knight.vx, peak: yard.play(15).peak };
    };
    const [free, steered] = [flung({}), flung({ move: 1, jump: true })];
    expect(free.vx).toBeGreaterThan(6);
    expect(free.later).toBeCloseTo(free.vx, 0);
    expect(steered.later).toBeCloseTo(free.later, 1);
    expect(steered.peak).toBeCloseTo(free.peak, 1);
  });
});

describe('a hook', () => {
  const hooks = (wall: number, pullTicks: number) => (hand) => {
    const yard = hand(new Yard({ rocks: [FLOOR, box(2, -wall, 60, 0)] }), 0, -2.6, 10).play(40, { move: 1 });
    if (wall > 2.5) yard.play(12, { jump: true });
    for (const [x, y, ticks] of [
      [1.1, -2.4, 5],
      [1.1, 0.9, pullTicks],
      [-0.6, 1.2, pullTicks / 2],
      [-0.9, -0.6, 15],
    ])
      hand(yard, x, y, ticks);
    return yard.play(60).height > wall - 0.1;
  };

  test.each([20, 50, 120])('pulls him up a ledge that he cannot jump, in a pull of %i ticks', (ticks) => {
    expect([2.3, 3.6].map((wall) => hooks(wall, ticks)(idealHand))).toEqual([true, true]);
  });

  test('does so in shaky hands', () => {
    expect(successesOf(hooks(3.2, 30))).toBeGreaterThanOrEqual(36);
  });

  test('holds him where he hangs', () => {
    const yard = new Yard({ rocks: [FLOOR, box(2, -2.3, 60, 0)] }).sweep(0, -2.3, 10).play(40, { move: 1 });
    const { height } = yard.sweep(0.9, -2.1, 10).sweep(0.9, -1, 40).play(30, { move: 0 });
    expect(height).toBeGreaterThan(0.6);
    expect(yard.play(600).height).toBeCloseTo(height, 1);
  });
});

describe('a push off a wall', () => {
  const pushes = (hand) => {
    const yard = hand(new Yard({ rocks: [FLOOR, box(-3, -30, -1, 0)] }), -0.5, 0, 20).play(12, {
      jump: true,
    });
    hand(yard, -2.2, 2, 5).play(25);
    return yard.peak > JUMP + 0.7 && yard.knight.x > 1.5;
  };

  test('throws him up and away', () => {
    expect(pushes(idealHand)).toBe(true);
  });

  test('does so in shaky hands', () => {
    expect(successesOf(pushes)).toBeGreaterThanOrEqual(36);
  });
});

describe('spikes 24 m across', () => {
  const field = () => new Yard({ traps: [{ ...area(2, -0.6, 26, 0), trap: 'getwithit:spikes' }] });
  const isOver = ({ knight }) => knight.x > 27;

  test('are pogoed over by thrusts alone', () => {
    const yard = field()
      .sweep(0, 0.4, 20)
      .play(10)
      .play(14, { aim: { x: 0, y: 2.3 } });
    for (let tick = 0; tick < 900 && !isOver(yard); tick++) {
      const isDrawnIn = yard.knight.vy > 0 && yard.height > 1.7;
      yard.play(1, { move: 1, aim: { x: 0, y: isDrawnIn ? 1.6 : 2.3 } });
    }
    expect([isOver(yard), yard.health]).toEqual([true, 100]);
  });

  test('are crossed by shaky hands that hold the hammer down and keep jumping', () => {
    const crosses = (hand) => {
      const yard = hand(field(), 0, 3, 40).play(60);
      for (let hop = 0; hop < 80 && !isOver(yard); hop++) {
        yard.play(0, { move: 1, jump: hop % 3 > 0 });
        hand(yard, 0, 3, 6);
      }
      return isOver(yard) && yard.health === 100;
    };
    expect(successesOf(crosses)).toBeGreaterThanOrEqual(36);
  });
});

test.each([
  [3, 1],
  [2, 2],
  [0, 3],
  [-3, 1],
])('a pointer left lying low, at (%i, %i), does not stop him walking', (x, y) => {
  const yard = new Yard().sweep(x, y, 90).play(30);
  const before = yard.knight.x;
  expect(yard.play(120, { move: 1 }).knight.x - before).toBeGreaterThan(10);
});

describe.each([-0.6, -0.3, 0, 0.3, 0.8])('a pointer left lying ahead, %f m below his centre,', (y) => {
  const running = (rock) =>
    new Yard({ rocks: [FLOOR, rock] }).sweep(2.3, y, 60).play(20).play(0, { move: 1 });

  test('does not stop him running up a ramp', () => {
    const ramp = [
      { x: 5, y: 0 },
      { x: 45, y: -12 },
      { x: 45, y: 0 },
    ];
    expect(running(ramp).play(240).knight.x).toBeGreaterThan(18);
  });

  test.each([1, 1.4])('nor jumping up a step of %f m', (step) => {
    const yard = running(box(6, -step, 60, 0)).play(80);
    for (let jump = 0; jump < 2; jump++) yard.play(30, { jump: true }).play(30, { jump: false });
    expect(yard.knight.x).toBeGreaterThan(7);
  });
});

test('a head that is caught above a thin roof can be drawn back', () => {
  const yard = new Yard({ rocks: [FLOOR, box(1, -2.3, 20, -2.1)] }).sweep(0, -2.3, 10).play(60, { move: 1 });
  yard.play(100, { move: 0, aim: { x: 0, y: -0.1 } });
  expect(yard.heard('snappedBack')).toHaveLength(1);
  expect(distance(yard.knight, yard.hammer)).toBeCloseTo(0.4, 1);
  expect(yard.until(isGrounded).height).toBeCloseTo(0, 1);
});

test('minutes of random flicks neither tunnel through walls of 0.1 m nor wedge', () => {
  const walls = [box(-5, 0, 5, 0.1), box(-5.1, -8, -5, 0.1), box(5, -8, 5.1, 0.1), box(-5.1, -8.1, 5.1, -8)];
  const crook = [
    { x: 3, y: -5 },
    { x: 5, y: -4 },
    { x: 4.4, y: -5 },
    { x: 5, y: -6 },
  ];
  const yard = new Yard({
    rocks: [...walls, box(-3, -3, -1, -2.9), box(2, -2, 2.1, 0), box(-4.3, -1.5, -4.2, 0), crook],
  });
  const { solids } = yard.state.climb.level;
  const stream = openStream('flicks', 'hand');
  const anywhere = () => (rollFraction(stream) * 2 - 1) * 3;
  const faults = new Set<string>();
  const playTick = () => {
    yard.play(1);
    const circles = [{ x: yard.hammer.x, y: yard.hammer.y, radius: 0.28 }, ...knightParts(yard.knight)];
    // Contacts give a little: 8 cm is 5 px, which the ink round the head hides.
    if (!circles.every((circle) => isClear(solids, circle, 0.08))) faults.add('in rock');
    if (circles.some(({ x, y }) => Math.abs(x) > 5 || y > 0 || y < -8)) faults.add('through a wall');
  };

  for (let spell = 0; spell < sampleOrFull(24, 360); spell++) {
    for (const end = yard.state.tick + 600; yard.state.tick < end; ) {
      yard.play(0, {
        move: rollInt(stream, -1, 1),
        jump: rollInt(stream, 0, 3) === 0,
        aim: { x: anywhere(), y: anywhere() },
      });
      for (let ticks = rollInt(stream, 1, 20); ticks > 0; ticks--) playTick();
    }
    yard.play(70, { move: 0, jump: false, aim: { x: 0, y: -0.1 } });
    if (distance(yard.knight, yard.hammer) > 0.95) faults.add('not drawn back');
  }
  expect([...faults]).toEqual([]);
});

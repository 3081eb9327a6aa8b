import { describe, expect, test } from 'vitest';
import { bearing, distance } from './geometry.ts';
import { scene } from './testing/scene.ts';

const ROW = '.............\n';
/** `a` starts 144 to the right of the hero, and walks at 2 a tick. */
const OPEN = `${ROW.repeat(6)}......@..a...\n${ROW.repeat(6)}`;

function walker(phase, room = OPEN, more = {}) {
  return scene({ room, enemies: { a: { speed: 120, phases: [{ moves: [], ...phase }], ...more } } });
}

/** Where `a` is after each of so many thirds of a second. */
function track(staged, count) {
  return Array.from({ length: count }, () => {
    const { x, y } = staged.play(20).the('a');
    return { x, y };
  });
}

describe('a circler', () => {
  const CIRCLE = { steer: 'circle', near: 100, far: 150 };

  test('goes right round its target, and keeps its distance', () => {
    const staged = walker(CIRCLE);
    const places = track(staged, 27);
    const quarters = places.map((place) => Math.floor(bearing(staged.hero, place) / (Math.PI / 2)));
    expect([...new Set(quarters)]).toEqual([0, 1, -2, -1]);
    for (const place of places)
      expect(Math.abs(distance(place, staged.hero) - 16 - 125)).toBeLessThan(25 + 4);
  });

  test('turns back at a wall', () => {
    const places = track(walker(CIRCLE, `${ROW.repeat(6)}......@..a...`), 3);
    expect(places.at(-1).y).toBeLessThan(312 - 60);
  });
});

test('a roamer keeps on the move, all over the room', () => {
  const places = track(walker({ steer: 'roam', near: 200 }), 90);
  const quarters = new Set(places.map(({ x, y }) => `${x < 312}${y < 312}`));
  const moves = places.slice(1).filter((place, at) => distance(place, places[at]) > 10);
  expect([quarters.size, moves.length > 80]).toEqual([4, true]);
});

test('a creature stands still through a move, unless the move is mobile', () => {
  const walked = (mobile) =>
    456 -
    walker({ steer: 'chase', near: 0, moves: [{ windUp: 1, mobile }] })
      .play(31)
      .the('a').x;
  // It sets off on tick 2, and gathering speed costs it a tick and a half.
  expect([false, true].map(walked)).toEqual([0, expect.closeTo((30 - 1.5) * 2, 1)]);
});

test('a guard stays up through a move, unless it is one that is lowered', () => {
  const lost = (lowersGuard, within) => {
    const phases = [{ steer: 'chase', near: 3000, moves: [{ windUp: 1, within }] }];
    const staged = scene({ shots: { bolt: {} }, enemies: { a: { guardDegrees: 90, lowersGuard, phases } } });
    return staged.fire().play(20).lost('a')[0];
  };
  expect([lost(false, 3000), lost(true, 3000), lost(true, 1)]).toEqual([0, 10, 0]);
});

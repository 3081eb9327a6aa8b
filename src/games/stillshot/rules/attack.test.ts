import { describe, expect, test } from 'vitest';
import { openStream, rollInt } from '../../../engine/core/random.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { piece, wearing } from '../testing/camps.ts';
import { LEFT, outing, RIGHT, STAND } from '../testing/outing.ts';
import { plainWith, rowsWith } from '../testing/plain.ts';

const shotsOf = (run) => run.seen('fired').map(({ tick }) => tick);
const lossOf = ({ maxHealth, health }) => maxHealth - health;

function facingAPost(plan, ...abilities) {
  const run = outing(plan).skipTo(1, ...abilities);
  run.place('post', 0, 200);
  return run;
}

/** The hero is in column 5 of row 14. */
function inRoom(rows) {
  const layouts = { field: { rows: rowsWith(rows) }, glade: null, lawn: null };
  return outing({ loaded: plainWith({ layouts }) }).skipTo(1);
}

describe('standing still', () => {
  test('attacks after three ticks, and then at the pace of the weapon', () => {
    expect(shotsOf(facingAPost().play(100))).toEqual([3, 33, 63, 93]);
  });

  test('attacks the closest enemy, and marks it', () => {
    const run = outing().skipTo(1);
    const posts = [run.place('post', 0, 200), run.place('post', -150, 0), run.place('post', 160, 0)];
    run.play(30);
    expect([posts.map(lossOf), run.hero.targetId]).toEqual([[0, 20, 0], posts[1].id]);
  });

  test('turns to the next closest once that one is dead', () => {
    const run = outing().skipTo(1);
    const [, post] = [run.place('dummy', 100, 0), run.place('post', 0, 200)];
    expect([run.play(60).foes, lossOf(post)]).toEqual([[post], 20]);
  });

  test('attacks nothing in an empty room', () => {
    expect(shotsOf(outing().play(60))).toEqual([]);
  });
});

describe('moving', () => {
  test.each([
    ['at full speed', LEFT],
    ['by the least tilt', [1, 0]],
    ['into a wall', [0, 100]],
    ['with every button down', [100, 0, 0, -200, 255]],
  ])('%s never attacks, though the target is marked', (_, held) => {
    const run = facingAPost().play(120, held);
    expect([shotsOf(run), run.hero.targetId]).toEqual([[], run.foes[0].id]);
  });

  test('with a gap of two ticks between keys looses nothing', () => {
    expect(shotsOf(facingAPost().play(40, LEFT).play(2).play(40, RIGHT))).toEqual([]);
  });
});

describe('an enemy behind a wall', () => {
  test('is passed over for a further one in sight, and chosen once there is no other', () => {
    const run = inRoom({ 13: '.....#.....' });
    const [hidden, dummy] = [run.place('post', 0, 96), run.place('dummy', 200, 0)];
    expect(run.play(1).hero.targetId).toBe(dummy.id);
    expect([run.play(60).hero.targetId, lossOf(hidden)]).toEqual([hidden.id, 0]);
  });

  test('is not one across water', () => {
    const run = inRoom({ 13: '.....~.....' });
    const posts = [run.place('post', 0, 96), run.place('post', 200, 0)];
    run.play(30);
    expect(posts.map(lossOf)).toEqual([20, 0]);
  });
});

describe('the cooldown', () => {
  test('cannot be beaten by any way of stutter-stepping', () => {
    const gaps = [];
    for (let sample = 0; sample < sampleOrFull(10, 300); sample++) {
      const stream = openStream('stutter', 'steps', sample);
      const run = facingAPost();
      for (let step = 0; step < 40; step++)
        run.play(rollInt(stream, 1, 12), STAND).play(rollInt(stream, 1, 3), step % 2 ? LEFT : RIGHT);
      const shots = shotsOf(run);
      gaps.push(...shots.slice(1).map((tick, at) => tick - shots[at]));
    }
    expect(Math.min(...gaps)).toBe(30);
  });

  test('runs on while the hero moves, but no attack is put by', () => {
    expect(shotsOf(facingAPost().play(3).play(97, LEFT).play(40))).toEqual([3, 103, 133]);
  });

  const hasty = (increase) => {
    const abilities = { a: { modifiers: [{ stat: 'haste', increase }] } };
    return facingAPost({ loaded: plainWith({ abilities }) }, 'a');
  };

  test('keeps fractions of a tick, so a bonus of 1% is one more attack in a hundred', () => {
    expect(shotsOf(hasty(1).play(2 + 100 * 30))).toHaveLength(101);
  });

  test('is never more than five times as long', () => {
    expect(shotsOf(hasty(-100).play(200))).toEqual([3, 153]);
  });

  test("is the weapon's own, and an attachment trades damage for it", () => {
    const run = facingAPost({ outfit: wearing(piece('sling', { attachment: 'test:trigger' })) }).play(30);
    expect(shotsOf(run)).toEqual([3, 11, 18, 26]);
    expect(run.seen('hurt')[0].amount).toBeCloseTo(15);
  });
});

test('spikes hurt the hero and no enemy, until the room is cleared', () => {
  const run = inRoom({ 10: '.....^.....', 14: '.....^.....' });
  const post = run.place('post', 0, 192);
  run.play(40, [0, 1]);
  expect([lossOf(run.hero), lossOf(post), run.state.slainBy]).toEqual([14, 0, 'test:spikes']);
  post.health = 0;
  expect(lossOf(run.play(120).hero)).toBe(14);
});

import { describe, expect, test } from 'vitest';
import { sum } from '../../../../engine/core/maths.ts';
import { plainWith } from '../../testing/plain.ts';
import { FIRING, HOME, lane, type Scene, scene } from '../../testing/scene.ts';
import { sightlinesOf } from '../tells.ts';

/** The tank fires from 216 + 28, and a dart touches a post whose centre is 25 away. */
const MUZZLE = 244;

const degrees = (radians: number) => Math.round((radians * 1800) / Math.PI) / 10 + 0;
const headings = ({ shots }: Pick<Scene, 'shots'>) => shots.map(({ vx, vy }) => degrees(Math.atan2(vy, vx)));
const casts = (room: Scene) => room.seen('fired').filter(({ generation }) => generation > 0);

function blowsOnAPost(gun: string): number[] {
  const room = scene(gun);
  const post = room.place('post', 200);
  return room
    .fire()
    .play(2)
    .hitsOn(post)
    .map(({ amount }) => amount);
}

describe('the tank', () => {
  test('drives one way while its turret aims another', () => {
    const controls = { move: { x: 1, y: 0 }, aim: { x: 0, y: -100 } };
    const room = scene().play(0.5, controls).fire(controls);
    expect(room.hero).toMatchObject({ y: HOME.y, vx: expect.closeTo(300 / 60, 1) });
    expect(headings(room)).toEqual([-90]);
  });

  test('cannot fire faster by tapping than by holding', () => {
    const room = scene();
    for (let taps = 0; taps < 30; taps++) room.fire().tick();
    expect(room.seen('fired').map(({ tick }) => tick)).toEqual([1, 31]);
  });
});

describe('slots apply from left to right', () => {
  test.each([
    ['dart plus-five double', [(10 + 5) * 2]],
    ['dart double plus-five', [10 * 2 + 5]],
    ['dart plus-five plus-five', [10 + 5 + 5]],
    ['dart double double', [10 * 2 * 2]],
    ['dart double slug', [10 * 2, 40]],
    ['dart slug double', [10, 40 * 2]],
  ])('%s deals %j', (gun, blows) => {
    expect(blowsOnAPost(gun)).toEqual(blows);
  });

  test('a mirror reflects the curve on its left, and not one on its right', () => {
    expect(headings(scene('dart curve mirror').play(0.5, FIRING))).toEqual([15, -15]);
    expect(headings(scene('dart mirror curve').play(0.5, FIRING))).toEqual([15, 15]);
  });

  test('a second fan fans each shot of the first', () => {
    expect(headings(scene('dart fan fan').fire())).toEqual([-90, -45, 0, -45, 0, 45, 0, 45, 90]);
  });
});

test('a homing, weaving, curving shot does all three', () => {
  function turnOf(gun: string): number | undefined {
    const room = scene(gun);
    room.place('post', 100, 230);
    return headings(room.play(0.2, FIRING))[0];
  }
  // In 12 ticks: 1° a tick toward the post, half a degree of curve, and a quarter swing that starts at 2°.
  const swing = sum([...Array(12).keys()], (tick) => 2 * Math.cos(((tick + 1) * Math.PI) / 24));
  expect(turnOf('dart home')).toBe(12);
  expect(turnOf('dart curve')).toBe(6);
  expect(turnOf('dart weave')).toBeCloseTo(swing, 0);
  expect(turnOf('dart home weave curve')).toBeCloseTo(12 + 6 + swing, 0);
  expect(turnOf('dart curve weave home')).toBe(turnOf('dart home weave curve'));
});

describe('a trigger casts a second projectile, with spells of its own', () => {
  test('on a hit, and not on a miss', () => {
    expect(blowsOnAPost('dart plus-five on-hit slug double')).toEqual([10 + 5, 40 * 2]);
    expect(casts(scene('dart on-hit slug').fire().play(2))).toEqual([]);
  });

  test('on a timer, while the first flies on', () => {
    const room = scene('dart on-timer slug fan').play(0.25, FIRING);
    expect(casts(room)).toMatchObject([{ tick: 15, x: expect.closeTo(MUZZLE + 150) }]);
    expect(room.shots.map(({ damage }) => damage)).toEqual([10, 40, 40, 40]);
    expect(headings(room)).toEqual([0, -45, 0, 45]);
  });

  test('on expiry', () => {
    const room = scene('dart on-expiry slug double').fire();
    expect(room.next('fired')).toMatchObject({ tick: 60, x: expect.closeTo(MUZZLE + 600) });
    expect(room.shots.map(({ damage }) => damage)).toEqual([40 * 2]);
  });

  test('on a bounce, away from the wall', () => {
    const room = scene('dart bounce on-bounce slug plus-five', { layout: lane('@..#') }).fire();
    expect(room.next('fired').x).toBeCloseTo(7 * 48, -1);
    expect(room.shots).toMatchObject([{ damage: 10 }, { damage: 40 + 5, vx: expect.closeTo(-10) }]);
  });

  test('on a kill, and not on a lesser hit', () => {
    expect(blowsOnAPost('dart on-kill slug')).toEqual([10]);
    const room = scene('dart on-kill slug double');
    room.place('jar', 200);
    const post = room.place('post', 400);
    expect(room.fire().play(1).damageTo(post)).toBe(40 * 2);
  });

  test('what is cast may have a trigger too', () => {
    expect(blowsOnAPost('dart on-hit slug on-hit dart double')).toEqual([10, 40, 10 * 2]);
  });

  test('four deep, and no deeper', () => {
    expect(blowsOnAPost(`dart${' on-hit'.repeat(10)}`)).toEqual([10, 10, 10, 10, 10]);
  });
});

describe('own shots', () => {
  test('pass through the tank, and their blasts spare it', () => {
    const room = scene('dart bounce blast', { layout: lane('@.....#') }).fire();
    room.next('struck');
    expect(room.seen('struck')[0]?.x).toBeLessThan(HOME.x - 20);
    expect(room.play(1).hero.health).toBe(100);
  });

  test('harm it if a spell says so', () => {
    expect(
      scene('dart reckless', { layout: lane('@..#') })
        .fire()
        .play(2).hero.health,
    ).toBe(100 - 7);
  });

  test("an enemy's do not harm another enemy", () => {
    const room = scene();
    room.place('post', 150);
    room.place('gunner', 300);
    expect(room.play(1.4).seen('hurt')).toMatchObject([{ bodyId: room.hero.id, amount: 10 + 5 }]);
  });
});

describe('no gun can stall the game', () => {
  const slow = plainWith({ projectiles: { pellet: { reload: 0.1 } } });

  test('a side has 200 shots at most, and those over become damage on those that remain', () => {
    const { shots } = scene('pellet ring ring', { content: slow }).play(1, FIRING);
    expect(shots).toHaveLength(200);
    expect(sum(shots, ({ damage }) => damage)).toBeCloseTo(10 * 8 * 8);
  });

  test("the player's shots never crowd out an enemy's", () => {
    const room = scene('pellet ring ring', { content: slow });
    room.place('gunner', 300);
    expect(room.play(1.4, FIRING).hero.health).toBe(100 - 15);
  });

  test('no shot lives longer than 12 s', () => {
    const room = scene('pellet far far').fire();
    expect(1 + room.until(() => room.shots.length === 0)).toBe(720);
  });
});

describe('a shot that flies two tiles a tick', () => {
  test.each([0, 1, 2, 3, 4])('stops at cover %i tiles off', (gap) => {
    const room = scene('ray', { layout: lane(`@${'.'.repeat(gap)}#`) });
    const post = room.place('post', (gap + 2) * 48);
    expect(room.fire().play(1).damageTo(post)).toBe(0);
    expect(room.seen('shotStopped')).toMatchObject([{ by: 'wall', x: expect.closeTo((5 + gap) * 48, -1) }]);
  });

  test.each([60, 178, 280, 333])('hits the first tank in its way, %i off', (gap) => {
    const room = scene('ray');
    const [behind, inFront] = [room.place('post', gap + 45), room.place('post', gap)];
    room.fire().play(1);
    expect([room.damageTo(inFront), room.damageTo(behind)]).toEqual([10, 0]);
  });
});

test("an enemy's wind-up shows the ways that its shots then take", () => {
  const room = scene();
  const chief = room.place('chief', 0, -200);
  const shown = sightlinesOf(room.content, room.play(0.25).arena, chief);
  expect(shown.map(({ angle, speed }) => [degrees(angle), speed])).toEqual([
    [45, 10],
    [90, 10],
    [135, 10],
  ]);
  room.next('fired');
  expect(headings(room.arena)).toEqual([45, 90, 135]);
  expect(sightlinesOf(room.content, room.arena, chief)).toEqual([]);
});

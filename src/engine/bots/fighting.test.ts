import { describe, expect, test } from 'vitest';
import { foesOf } from '../arena/bodies.ts';
import { FOES, HEROES } from '../arena/events.ts';
import { distance } from '../arena/geometry.ts';
import { intentOf, steerHero } from '../arena/pad.ts';
import { OUTWARD, STUCK, WAITING } from '../arena/state.ts';
import { type Scene, scene } from '../arena/testing/scene.ts';
import { ticksIn } from '../core/game.ts';
import { openStream } from '../core/random.ts';
import { walkingGait } from './courses.ts';
import { dangersIn, eyeOf } from './dangers.ts';
import { flightOf } from './flights.ts';
import { bestStep } from './footwork.ts';
import { type Decision, holding } from './holding.ts';
import { EXPERT, NOVICE } from './skill.ts';
import { aimAt, chooseTarget, isGuardedFrom } from './targets.ts';
import { walk, walkTo } from './walking.ts';

const FLAWLESS = { ...EXPERT, overlookPercent: 0, aimErrorDegrees: 0 };
const stream = () => openStream('bots', 'bot');

function playBy(staged: Scene, seconds: number, decide: (staged: Scene) => Decision): Scene {
  const nextPad = holding(decide);
  return staged.play(ticksIn(seconds), (hero) => steerHero(hero, intentOf(nextPad(staged))));
}

function onFoot(skill, range: number) {
  const notices = eyeOf(skill, stream());
  return ({ world, arena, hero }: Scene) => {
    const foes = foesOf(arena, HEROES);
    const stance = { arena, hero, foes, range, target: foes[0], dangers: dangersIn(arena, notices) };
    return walk(bestStep(stance, walkingGait(world, hero)).heading);
  };
}

describe('on foot', () => {
  test('a bot steps out of a strike that it sees, and is hit by one that it overlooks', () => {
    const slam = { do: 'strike', look: 'slam', amount: 5, at: 'aim', radius: 30 };
    const healthOf = (skill) => {
      const staged = scene();
      Object.assign(staged.the('a'), { aimX: staged.hero.x, aimY: staged.hero.y });
      staged.act(staged.the('a'), staged.hero, slam);
      const range = distance(staged.hero, staged.the('a')) - staged.the('a').radius;
      return playBy(staged, 1, onFoot({ ...skill, reactionTicks: 0 }, range)).hero.health;
    };
    expect([FLAWLESS, { ...FLAWLESS, overlookPercent: 100 }].map(healthOf)).toEqual([100, 95]);
  });

  test('a bot closes to its range', () => {
    const staged = playBy(
      scene({ room: '................ .@............a. ................' }),
      4,
      onFoot(FLAWLESS, 200),
    );
    const target = staged.the('a');
    expect(Math.abs(distance(staged.hero, target) - target.radius - 200)).toBeLessThan(48);
  });

  test('a walk goes round a wall', () => {
    const goal = { x: 264, y: 24 };
    const { hero } = playBy(scene({ room: '@.#... ..#... ......' }), 3, ({ arena }) => walkTo(arena, goal));
    expect(distance(hero, goal)).toBeLessThan(24);
  });
});

test('a danger is noticed only after the reaction time, and one in five never is by a novice', () => {
  const notices = eyeOf(NOVICE, stream());
  const noticedAt = (ageTicks: number) => [...Array(100).keys()].filter((id) => notices(id, ageTicks)).length;
  expect([NOVICE.reactionTicks - 1, NOVICE.reactionTicks, 1000].map(noticedAt)).toEqual([0, 80, 80]);
});

test('a novice attacks the nearest, and an expert one nearly as near that is nearly dead', () => {
  const staged = scene({ room: '.a.@..b.' });
  staged.the('b').health = 1;
  const foes = foesOf(staged.arena, HEROES);
  const chosen = [NOVICE, EXPERT].map((skill) => chooseTarget(staged.arena, foes, skill).type.name);
  expect(chosen).toEqual(['a', 'b']);
});

test('technique leads a target by the time that the shot will take', () => {
  const staged = scene();
  const target = Object.assign(staged.the('a'), { vx: 0, vy: 2 });
  // 144 units at 288 a second take 30 ticks.
  const aimOf = (skill) => aimAt({ hero: staged.hero, skill, stream: stream() }, target, 288);
  expect(aimOf(FLAWLESS)).toEqual({ x: expect.closeTo(144), y: expect.closeTo(60) });
  expect(aimOf({ ...FLAWLESS, hasTechnique: false })).toEqual({
    x: expect.closeTo(144),
    y: expect.closeTo(0),
  });
});

describe('reading a gun', () => {
  const seesAll = () => true;
  const plain = {
    id: 9,
    team: FOES,
    leg: OUTWARD,
    targetId: 0,
    ageTicks: 0,
    radius: 5,
    vx: 4,
    vy: 0,
    speed: 4,
  };
  const shotWith = (change) => ({ ...plain, thrust: 0, curve: 0, spiral: 0, weave: 0, ...change });

  test('a waiting shot is not seen, and one stuck in a wall is taken to stay there', () => {
    const { arena, hero } = scene();
    arena.shots = [WAITING, STUCK].map((leg) => shotWith({ leg, x: hero.x, y: hero.y }));
    expect(dangersIn(arena, seesAll).missiles).toMatchObject([{ vx: 0, vy: 0 }]);
  });

  test('a curving shot is expected to go on turning, and one that has come to rest is given room', () => {
    expect(flightOf(shotWith({}))).toEqual({ vx: expect.closeTo(4), vy: expect.closeTo(0), radius: 5 });
    expect(flightOf(shotWith({ curve: 0.02 })).vy).toBeGreaterThan(0);
    expect(flightOf(shotWith({ thrust: -0.04, speed: 0.1 })).radius).toBeGreaterThan(plain.radius * 2);
  });

  test('a guard covers its arc, and nothing behind it', () => {
    const foe = scene().the('a');
    const guard = { ...foe, facing: 0, type: { ...foe.type, guardDegrees: 90 } };
    const spots = [100, -100].map((across) => ({ x: foe.x + across, y: foe.y + 50 }));
    expect(spots.map((spot) => isGuardedFrom(guard, spot))).toEqual([true, false]);
  });
});

test('a decision is held for its ticks', () => {
  const nextPad = holding((tick: number) => ({ pad: [tick], ticks: 3 }));
  expect([0, 1, 2, 3, 4, 5, 6].flatMap(nextPad)).toEqual([0, 0, 0, 3, 3, 3, 6]);
});

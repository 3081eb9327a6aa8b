import { describe, expect, test } from 'vitest';
import { sum } from '../core/maths.ts';
import { distance, radians } from './geometry.ts';
import { SHOT_OPERATIONS } from './shot-operations.ts';
import { OUTWARD, STUCK, WAITING } from './state.ts';
import { scene } from './testing/scene.ts';

const ASIDE = {
  room: '................\n................\n................\n..@.............\n................\n................\n........a.......',
};
const headingOf = ({ vx, vy }) => Math.atan2(vy, vx);
const near = (values) => values.map((value) => expect.closeTo(value));
const ticksHurt = (staged) => staged.seen('hurt').map(({ tick }) => tick);

/** After one tick. The bolt leaves (120, 168) to the right, at 10 a tick for 60 ticks, and deals 10. */
function flown(operations, staging = {}, bolt = {}) {
  return scene({ shots: { bolt: { ...bolt, operations: [operations].flat() } }, ...staging }).fire();
}

function each(read, operations) {
  return flown(operations, ASIDE).arena.shots.map(read);
}

const CASES = {
  fan() {
    expect(each(headingOf, { op: 'fan', count: 3, degrees: 60 })).toEqual(near([-30, 0, 30].map(radians)));
  },
  abreast() {
    expect(each(({ y }) => y, { op: 'abreast', count: 3, gap: 20 })).toEqual(near([148, 168, 188]));
  },
  flank() {
    const flanks = [30, 90, 180].map((degrees) => ({ op: 'flank', degrees }));
    expect(each(headingOf, flanks)).toEqual(near([0, -30, 30, -90, 90, 180].map(radians)));
    const twins = each(({ damage }) => damage, [{ op: 'abreast', count: 2, gap: 20 }, flanks[0]]);
    expect(twins).toEqual(Array(6).fill(10));
  },
  burst() {
    const staged = flown({ op: 'burst', count: 3, seconds: 0.1 });
    expect(staged.arena.shots.map(({ leg }) => leg)).toEqual([OUTWARD, WAITING, WAITING]);
    expect(ticksHurt(staged.play(30))).toEqual([13, 19, 25]);
  },
  mirror() {
    const [one, other] = flown([{ op: 'curve', degrees: 60 }, { op: 'mirror' }], ASIDE).play(19).arena.shots;
    expect([one, other].map(headingOf)).toEqual(near([20, -20].map(radians)));
    expect([one.x - other.x, (one.y + other.y) / 2]).toEqual(near([0, 168]));
  },
  home() {
    const lost = (degrees) => flown({ op: 'home', degrees }, ASIDE).play(60).lost('a');
    expect([0, 360].flatMap(lost)).toEqual([0, 10]);
  },
  guide() {
    const staged = flown({ op: 'guide', degrees: 120 }, ASIDE);
    staged.hero.aimY = 2000;
    expect(headingOf(staged.play(10).arena.shots[0])).toBeCloseTo(radians(20));
  },
  curve() {
    const [shot] = flown({ op: 'curve', degrees: -60 }, ASIDE).play(19).arena.shots;
    expect(headingOf(shot)).toBeCloseTo(radians(-20));
  },
  weave() {
    const staged = flown({ op: 'weave', degrees: 180 }, ASIDE);
    const [right, left, level] = [11, 24, 12].map((ticks) => headingOf(staged.play(ticks).arena.shots[0]));
    expect([right > 0.3, left < -0.3, level]).toEqual([true, true, expect.closeTo(0)]);
    // At 2 a tick, swinging 3° a tick at most, it is 12 to the right of its line after half a weave.
    const offsets = (centred) => {
      const slow = flown({ op: 'weave', degrees: 180, centred }, ASIDE, { speed: 120 });
      return [23, 24].map((ticks) => slow.play(ticks).arena.shots[0].y - 168);
    };
    // Turning in whole ticks leaves it 1.5° off its line, which is 2.5 by the end.
    const about = (offset) => expect.toSatisfy((found) => Math.abs(found - offset) < 3);
    expect([offsets(false), offsets(true)]).toEqual([
      [about(12), about(0)],
      [about(6), about(-6)],
    ]);
  },
  spiral() {
    const [shot] = flown({ op: 'spiral', degrees: 600 }, ASIDE).play(3).arena.shots;
    expect(headingOf(shot)).toBeCloseTo(radians(10 + 10 / Math.SQRT2 + 10 / Math.sqrt(3) + 5));
  },
  scatter() {
    const headings = each(headingOf, [
      { op: 'fan', count: 24, degrees: 0 },
      { op: 'scatter', degrees: 10 },
    ]);
    expect(new Set(headings).size).toBe(24);
    expect(new Set(headings.map((heading) => Math.floor(heading / radians(10))))).toEqual(new Set([-1, 0]));
  },
  accelerate() {
    const reached = (percent) => flown({ op: 'accelerate', percent }).play(1).arena.shots[0].x;
    expect([600, -600].map(reached)).toEqual(near([120 + 11 + 12.1, 120 + 9 + 8.1]));
  },
  ghost() {
    const staged = flown([{ op: 'ghost' }, { op: 'pierce', count: 1 }], {
      room: '@#a.\n....\n....\n....',
    }).play(30);
    expect([staged.lost('a'), staged.seen('shotStopped')]).toMatchObject([
      [10],
      [{ x: expect.closeTo(191.5) }],
    ]);
  },
  orbit() {
    const staged = flown({ op: 'orbit', radius: 60 }).play(20, (hero) => {
      hero.wishY = 1;
    });
    expect(distance(staged.arena.shots[0], staged.hero)).toBeCloseTo(60);
  },
  return() {
    const staged = flown({ op: 'return', hoverSeconds: 0.5 }).play(200);
    expect(
      staged
        .seen('hurt')
        .map(({ x, tags }) => `${x}${tags}`)
        .join(' '),
    ).toBe('264 360 456 456return 360return 264return');
    expect(staged.seen('shotStopped').map(({ by }) => by)).toEqual(['range', 'owner']);
  },
  pierce() {
    expect(flown({ op: 'pierce', count: 1 }).play(60).lost('a', 'b', 'c')).toEqual([10, 10, 0]);
  },
  bounce() {
    const stops = flown({ op: 'bounce', count: 1 }, ASIDE, { range: 3000 }).play(200).seen('shotStopped');
    expect(stops.map(({ x }) => x)).toEqual(near([767.5, 0.5]));
    const lost = (afresh) =>
      flown(
        [
          { op: 'bounce', count: 1, afresh },
          { op: 'pierce', count: 9 },
        ],
        {},
        { range: 3000 },
      )
        .play(200)
        .lost('a');
    expect([false, true].flatMap(lost)).toEqual([10, 20]);
  },
  ricochet() {
    const room = '@..a....\n........\n...b...c\n........';
    expect(flown({ op: 'ricochet', count: 1 }, { room }).play(60).lost('a', 'b', 'c')).toEqual([10, 10, 0]);
  },
  grind() {
    // At 2 a tick it touches `a`, from 243 to 285, from tick 62 to tick 83.
    const staged = flown({ op: 'grind', seconds: 0.2 }, {}, { speed: 120, radius: 5 }).play(99);
    expect(ticksHurt(staged)).toEqual([62, 72]);
  },
  stick() {
    const staged = flown({ op: 'stick', seconds: 1 }).play(12);
    staged.the('a').y = 60;
    expect(staged.play(1).arena.shots).toMatchObject([{ leg: STUCK, x: expect.closeTo(264 - 16), y: 60 }]);
    expect(
      staged
        .play(59)
        .seen('hurt')
        .map(({ amount }) => amount),
    ).toEqual([10, 2.5, 2.5, 2.5]);
    expect(staged.arena.shots).toEqual([]);
  },
  add() {
    const staged = flown({ op: 'add', damage: 5, knock: 30 }).play(60);
    expect([...staged.lost('a'), staged.the('a').x]).toEqual([15, expect.closeTo(294, 0)]);
  },
  scale() {
    expect(flown({ op: 'scale', damage: 2, size: 3, speed: 0.5, time: 2 }).arena.shots).toMatchObject([
      { damage: 20, radius: 12, speed: 5, ticksLeft: 119 },
    ]);
  },
};
test.each(Object.keys(SHOT_OPERATIONS))('%s', (name) => CASES[name]());

describe('in order', () => {
  test("the shot's own come first, then its spells' from left to right, then those of what is held", () => {
    const plus = { operations: [{ op: 'add', damage: 1 }] };
    const times = { operations: [{ op: 'scale', damage: 2 }] };
    const damageOf = (spells) =>
      scene({ shots: { bolt: times }, spells: { plus, times }, gear: { plus } }).fire({ spells }).arena
        .shots[0].damage;
    expect(
      [
        ['plus', 'times'],
        ['times', 'plus'],
      ].map(damageOf),
    ).toEqual([(20 + 1) * 2 + 1, 20 * 2 + 1 + 1]);
  });

  test('those of what is held have its rank, and heed their tag', () => {
    const operations = [
      { op: 'fan', count: 2, degrees: 10 },
      { op: 'pierce', count: [1, 2] },
      { op: 'bounce', count: 1, tag: 'ice' },
    ];
    const staged = flown(operations.slice(0, 2), { rank: 1, gear: { lens: { operations } } });
    expect(staged.arena.shots).toMatchObject(Array(4).fill({ pierce: 1 + 2, bounces: 0 }));
  });
});

describe('twice over', () => {
  test.each([
    ...['fan', 'abreast', 'burst'].map((op) => [
      { op, count: 3, ...{ fan: { degrees: 9 }, abreast: { gap: 9 }, burst: { seconds: 0.1 } }[op] },
      9,
    ]),
    [{ op: 'mirror' }, 4],
  ])('%j makes %i', (operation, count) => {
    expect(flown([operation, operation]).arena.shots).toHaveLength(count);
  });

  const TWO_DEGREES = expect.closeTo(radians(2), 9);
  test.each([
    [{ op: 'home', degrees: 60 }, { homing: TWO_DEGREES }],
    [{ op: 'guide', degrees: 60 }, { guiding: TWO_DEGREES }],
    [{ op: 'curve', degrees: 60 }, { curve: TWO_DEGREES }],
    [{ op: 'weave', degrees: 60 }, { weave: TWO_DEGREES }],
    [{ op: 'spiral', degrees: 60 }, { spiral: TWO_DEGREES }],
    [{ op: 'accelerate', percent: 60 }, { thrust: 0.02 }],
    [{ op: 'orbit', radius: 30 }, { orbit: 60 }],
    [{ op: 'return', hoverSeconds: 0.5 }, { hoverTicks: 60 }],
    [{ op: 'pierce', count: 2 }, { pierce: 4 }],
    [{ op: 'bounce', count: 2 }, { bounces: 4 }],
    [{ op: 'ricochet', count: 2 }, { ricochets: 4 }],
    [{ op: 'grind', seconds: 0.2 }, { rehitTicks: 8 }],
    [{ op: 'stick', seconds: 1 }, { stickTicks: 120 }],
    [{ op: 'add', damage: 5 }, { damage: 20 }],
    [{ op: 'scale', damage: 3 }, { damage: 90 }],
  ])('%j stacks', (operation, shot) => {
    expect(flown([operation, operation]).arena.shots).toMatchObject([shot]);
  });

  test('a ring fills its own gaps', () => {
    const ring = { op: 'fan', count: 2, degrees: 360 };
    const places = each(({ x, y }) => [x - 120, y - 168], [ring, ring]);
    expect(places).toEqual(
      [
        [10, 0],
        [0, 10],
        [-10, 0],
        [0, -10],
      ].map(near),
    );
  });
});

describe('together', () => {
  const TURNS = [
    { op: 'curve', degrees: 30 },
    { op: 'weave', degrees: 45 },
    { op: 'spiral', degrees: 60 },
    { op: 'home', degrees: 75 },
    { op: 'guide', degrees: 90 },
  ];

  test('turns add up, at any thrust and in an orbit', () => {
    const turned = (operations) => {
      const staged = scene({ shots: { bolt: { operations } }, ...ASIDE });
      staged.hero.aimY = 2000;
      return headingOf(staged.fire().arena.shots[0]);
    };
    const all = sum(TURNS, (turn) => turned([turn]));
    expect(all).toBeCloseTo(radians(0.5 + 0.75 * Math.cos(Math.PI / 24) + 1 + 1.25 + 1.5), 6);
    expect(turned([...TURNS, { op: 'accelerate', percent: 300 }])).toBeCloseTo(all, 6);
    expect(turned([...TURNS, { op: 'orbit', radius: 100 }])).toBeCloseTo(all + 10 / 100, 6);
  });

  test('shots abreast circle abreast', () => {
    const operations = [
      { op: 'orbit', radius: 60 },
      { op: 'abreast', count: 2, gap: 20 },
    ];
    expect(each((shot) => distance(shot, { x: 120, y: 168 }), operations)).toEqual(near([50, 70]));
  });

  test('a shot uses up its piercing before it sticks, and comes back afterwards', () => {
    const staged = flown([
      { op: 'stick', seconds: 0.1 },
      { op: 'pierce', count: 1 },
      { op: 'return', hoverSeconds: 0 },
    ]).play(90);
    expect(staged.lost('a', 'b', 'c')).toEqual([10 + 10, 10 + 2.5 + 10, 0]);
  });
});

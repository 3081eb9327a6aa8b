import { describe, expect, test } from 'vitest';
import { openStream } from '../core/random.ts';
import { STEPS_PER_TICK } from '../effects/queue.ts';
import { sampleOrFull } from '../testing/counts.ts';
import { CROWDED, STEPS_FOR_A_DEED, STEPS_FOR_A_SHOT, STEPS_FOR_A_VOLLEY } from './limits.ts';
import { projectArena } from './saving.ts';
import { placeHazards } from './step.ts';
import { randomGun, randomStaging } from './testing/packs.ts';
import { ruled, scene } from './testing/scene.ts';

const pulsing = (...actions) => ({ on: 'pulse', every: 0.1, actions });
const EVERYONE = { foes: 'all' };
const ONE_OF_EACH = [
  { do: 'fire', shot: 'test:a', from: 'self', count: 5, degrees: 360 },
  { do: 'zone', zone: 'test:a' },
  { do: 'afflict', status: 'test:a', to: EVERYONE },
  { do: 'strike', look: 'slam', amount: 3, radius: 60, seconds: 0.5, scatter: 90 },
  { do: 'summon', creature: 'test:b' },
  { do: 'drop', what: 'energy', amount: 1 },
];

/** The copy, made with cold caches, goes on exactly as the original does. */
function expectTwins(staged, ticks) {
  const twin = staged.restored();
  staged.events.length = 0;
  expect(JSON.stringify(twin.play(ticks).events)).toBe(JSON.stringify(staged.play(ticks).events));
  expect(projectArena(twin.arena)).toEqual(projectArena(staged.arena));
}

test('a busy arena is saved whole', () => {
  const moves = [
    { windUp: 0.4, warnings: ONE_OF_EACH, actions: [{ do: 'charge', distance: 200, seconds: 1, amount: 1 }] },
  ];
  const staged = scene({
    hero: { health: 9999, rules: [{ on: 'hit', nth: 3, percent: 50, cooldown: 0.3, actions: ONE_OF_EACH }] },
    enemies: { a: { phases: [{ steer: 'chase', near: 0, moves }] } },
    shots: {
      a: {
        speed: 200,
        operations: [
          { op: 'home', degrees: 90 },
          { op: 'return', hoverSeconds: 0.2 },
        ],
      },
    },
    zones: { a: { pull: 40, growth: 9 } },
    statuses: { a: { rules: [pulsing({ do: 'damage', amount: 1, to: 'self' })] } },
    waves: [['a']],
  });
  const { arena } = staged.do(...ONE_OF_EACH).play(26);
  const parts = [
    arena.shots,
    arena.zones,
    arena.strikes,
    arena.pickups,
    arena.arrivals,
    staged.the('a').statuses,
  ];
  expect([...parts.map(({ length }) => length > 0), staged.the('a').rush !== null]).not.toContain(false);
  expect(JSON.parse(JSON.stringify(staged.restored().arena))).toEqual(JSON.parse(JSON.stringify(arena)));
  for (const ticks of [1, 20, 90]) expectTwins(staged, ticks);
});

test('a restored shot has its fields in the order of a new one, and so the same shape', () => {
  const staged = scene({ shots: { bolt: {} } }).fire();
  expect(Object.keys(staged.restored().arena.shots[0])).toEqual(Object.keys(staged.arena.shots[0]));
});

test('a save that names what the content lacks is refused', () => {
  const staged = scene();
  staged.the('a').type = 'test:gone';
  expect(() => staged.restored()).toThrow('nothing has the id');
});

describe('content that the schemas allow', () => {
  test.each(Array.from({ length: sampleOrFull(12, 600) }, (_, seed) => seed))(
    'drawn at random (%i) plays, saves, and keeps health whole',
    (seed) => {
      const staged = scene(randomStaging(openStream('packs', 'content', seed)));
      placeHazards(staged.world, staged.content.zones.get('test:b'));
      staged.do(...ONE_OF_EACH).play(sampleOrFull(40, 120), (hero) => {
        if (!Number.isInteger(hero.health + hero.armour))
          throw new Error(`the hero has ${hero.health} health`);
      });
      expectTwins(staged, 10);
      staged.restored();
    },
  );

  test.each(Array.from({ length: sampleOrFull(8, 300) }, (_, seed) => seed))(
    'put on guns at random (%i) keeps count of its shots, and saves',
    (seed) => {
      const stream = openStream('packs', 'guns', seed);
      const staged = scene(randomStaging(stream));
      const { arena, world } = staged;
      arena.maxShots = 40;
      for (let round = 0; round < sampleOrFull(4, 12); round++) {
        staged.fire(randomGun(stream), round, round % 2 === 0 ? staged.hero : arena.bodies.at(-1)).play(8);
        const counts = [0, 1, 2].map((team) => arena.shots.filter((shot) => shot.team === team).length);
        expect(world.liveShots).toEqual(counts);
        expect(Math.max(...counts)).toBeLessThanOrEqual(40);
        staged.restored();
      }
      expectTwins(staged, 10);
    },
  );

  test('cannot make shots without end, by casting and splitting as they start and end', () => {
    const split = { do: 'split', count: 12, degrees: 360, percent: 100, seconds: 0.1, replaces: true };
    const actions = [...Array(7).fill({ do: 'cast', most: 24 }), split];
    const rules = ['start', 'end', 'hit'].map((on) => ({ on, actions }));
    const staged = scene({
      shots: { bolt: { range: 10, rules, operations: [{ op: 'fan', count: 24, degrees: 9 }] } },
    });
    const gunOf = (depth) => ({ payload: depth === 0 ? [] : [gunOf(depth - 1), gunOf(depth - 1)] });
    const { arena } = staged.fire(gunOf(4));
    expect(arena.lastId).toBeLessThan(
      STEPS_PER_TICK / STEPS_FOR_A_SHOT + 24 * (STEPS_PER_TICK / STEPS_FOR_A_VOLLEY),
    );
    staged.restored();
    // Each of five generations flies for 0.1 s at most.
    expect(staged.play(30).arena.shots).toEqual([]);
  });

  test('cannot leave a spent shot for a save to find before the first tick', () => {
    const split = { do: 'split', count: 2, degrees: 9, percent: 50, seconds: 1, replaces: true };
    const staged = scene({
      room: '@..a\n.^..\n....\n....',
      zones: {
        vent: { rules: [{ on: 'start', actions: [{ do: 'fire', shot: 'test:a', toward: 'random' }] }] },
      },
      shots: { a: { rules: [{ on: 'start', actions: [split] }] } },
    });
    placeHazards(staged.world, staged.content.zones.get('test:vent'));
    expect(staged.restored().arena.shots).toHaveLength(2);
  });

  test('cannot multiply strikes without end', () => {
    const barrage = { do: 'strike', look: 'slam', amount: 0.001, radius: 3000, count: 48, at: EVERYONE };
    const staged = scene({
      enemies: { imp: {} },
      ...ruled(...Array(8).fill({ on: 'hit', actions: Array(8).fill(barrage) })),
    });
    for (let imp = 0; imp < 100; imp++) staged.spawn('imp', { x: 600, y: 100 });
    expect(staged.do(barrage).seen('hurt').length).toBeLessThan(STEPS_PER_TICK / STEPS_FOR_A_DEED);
    expect(staged.arena.droppedRules).toBeGreaterThan(0);
  });

  test('cannot overfill a room by summoning, or with shots that fire shots', () => {
    const names = [...'defghijklmnop'];
    const summons = names.map((name) => ({
      do: 'summon',
      creature: `test:${name}`,
      count: 48,
      scatter: 300,
    }));
    const split = { do: 'fire', shot: 'test:a', count: 48, degrees: 360 };
    const staged = scene({
      allies: Object.fromEntries(
        names.map((name, index) => [name, { most: 24, rules: [pulsing(summons[index])] }]),
      ),
      shots: { a: { range: 10, damage: 0, rules: [{ on: 'end', actions: [split] }] } },
    });
    const { arena } = staged
      .do(split, ...summons.slice(0, 6))
      .do(...summons.slice(6))
      .play(9)
      .restored();
    expect(arena.bodies).toHaveLength(CROWDED);
    expect(arena.shots.length).toBeLessThanOrEqual(arena.maxShots);
  });

  test.each([
    [
      'strikes that wander',
      {
        on: 'land',
        actions: [{ do: 'strike', look: 'slam', amount: 0, offset: 3000, toward: 'onward', seconds: 0.02 }],
      },
    ],
    ['pushes that add up', pulsing(...Array(8).fill({ do: 'push', distance: 900, to: EVERYONE }))],
    [
      'zones that open zones',
      pulsing(...Array(8).fill({ do: 'zone', zone: 'test:a', at: { zones: 'fire' } })),
    ],
  ])('cannot outgrow a save with %s', (_, rule) => {
    const staged = scene({
      ...ruled(rule),
      enemies: { a: { weight: 0.1 } },
      zones: { a: { tags: ['fire'], most: 24 } },
    });
    staged.do({ do: 'strike', look: 'slam', amount: 0 }, { do: 'zone', zone: 'test:a' });
    for (let check = 0; check < 3; check++) staged.play(check === 0 ? 5 : 6).restored();
  });

  test('cannot keep pickups on the floor of a cleared room', () => {
    const drop = { do: 'drop', what: 'energy', amount: 1, from: 'self' };
    const staged = scene(ruled({ on: 'collect', actions: [drop] })).do(drop, {
      do: 'damage',
      amount: 1000,
      to: EVERYONE,
    });
    expect(staged.play(60).arena.pickups).toEqual([]);
  });

  test('cannot make more hazards than a save holds', () => {
    const staged = scene({
      room: `@a${'.'.repeat(38)}\n${`${'^'.repeat(40)}\n`.repeat(30)}`,
      zones: { vent: {} },
    });
    placeHazards(staged.world, staged.content.zones.get('test:vent'));
    expect(staged.restored().arena.zones).toHaveLength(128);
  });
});

import { describe, expect, test } from 'vitest';
import { originOf } from './bodies.ts';
import { dealDamage } from './damage.ts';
import { COUNT, modified, ruled, scene } from './testing/scene.ts';

const hit = (amount, more = {}) => ({ do: 'damage', amount, ...more });
const hurtHero = (staged, amount, more) => staged.act(staged.the('a'), staged.hero, hit(amount, more));
const blowOf = (attacker, more) => ({
  origin: originOf(attacker),
  amount: 10,
  knock: 0,
  from: attacker,
  isShot: true,
  ...more,
});

describe('safety', () => {
  test('after a hurt, the grace keeps off everything until it ends', () => {
    const staged = scene({ hero: { graceSeconds: 0.5 } });
    for (let tick = 0; tick < 61; tick++) hurtHero(staged, 1);
    expect(staged.seen('hurt').map(({ tick }) => tick)).toEqual([1, 31, 61]);
  });

  test('a blow that does nothing gives no grace', () => {
    const { world, hero, arena } = scene({ hero: { graceSeconds: 0.5 } });
    dealDamage(world, hero, blowOf(arena.bodies[1], { amount: 0 }));
    expect(hero.safeTicks).toBe(0);
  });

  test('nothing touches the dead, the burrowed or an ally', () => {
    const staged = scene({ allies: { pet: {} } }).do({ do: 'summon', creature: 'test:pet', at: 'self' });
    staged.act(staged.the('b'), undefined, { do: 'burrow', seconds: 1 });
    staged.the('c').health = 0;
    for (const name of ['pet', 'b', 'c']) {
      expect(dealDamage(staged.world, staged.the(name), blowOf(staged.the('a')))).toBe(false);
    }
  });
});

describe('a ward', () => {
  test('stops one whole blow, before armour, and gives the grace', () => {
    const staged = scene({ hero: { graceSeconds: 0.5 } });
    Object.assign(staged.hero, { wards: 2, armour: 5 });
    for (let tick = 0; tick < 61; tick++) hurtHero(staged, 20);
    expect(staged.seen('warded').map(({ tick }) => tick)).toEqual([1, 31]);
    expect(staged.hero).toMatchObject({ wards: 0, armour: 0, health: 85 });
  });

  test('is not spent on a blow that would have done nothing', () => {
    const staged = scene(modified({ stat: 'damageTaken', multiply: 0 }));
    staged.hero.wards = 1;
    expect(hurtHero(staged, 20).hero.wards).toBe(1);
  });

  test('is saved', () => {
    const staged = scene();
    staged.hero.wards = 3;
    expect(staged.restored().hero.wards).toBe(3);
  });
});

test('a guard blocks shots in its arc, but not strikes, nor while it is stunned', () => {
  const staged = scene({ enemies: { a: { guardDegrees: 100 } } });
  const guard = staged.the('a');
  const lands = (degrees, more) => {
    const angle = guard.facing + (degrees * Math.PI) / 180;
    const from = { x: guard.x + Math.cos(angle), y: guard.y + Math.sin(angle) };
    return dealDamage(staged.world, guard, blowOf(staged.hero, { from, ...more }));
  };
  expect([lands(49), lands(-49), lands(51), lands(180), lands(0, { isShot: false })]).toEqual([
    false,
    false,
    true,
    true,
    true,
  ]);
  guard.stunTicks = 1;
  expect(lands(0)).toBe(true);
  expect([staged.seen('blocked').length, ...staged.lost('a')]).toEqual([2, 40]);
});

test('a dodge has its chance, which stops at 60% and can depend on the tags', () => {
  const staged = scene({
    hero: { health: 9999 },
    ...modified({ stat: 'dodgePercent', add: 100, if: { tag: 'fire' } }),
  });
  for (let blow = 0; blow < 20; blow++) hurtHero(staged, 1);
  expect(staged.seen('dodged')).toEqual([]);
  for (let blow = 0; blow < 400; blow++) hurtHero(staged, 1, { tags: ['fire'] });
  expect(Math.abs(staged.seen('dodged').length - 240)).toBeLessThan(40);
  expect(staged.lost('hero')).toEqual([420 - staged.seen('dodged').length]);
});

describe('the amount', () => {
  test("is power, then the attacker's damage, a critical hit, and the victim's damage taken", () => {
    const staged = scene({
      ...modified(
        { stat: 'damage', add: 5 },
        { stat: 'criticalPercent', add: 100 },
        { stat: 'criticalDamage', add: 100 },
      ),
      enemies: { a: { modifiers: [{ stat: 'damageTaken', add: -1, if: { critical: true } }] } },
    });
    staged.hero.power = 2;
    expect(staged.do(hit(10)).seen('hurt')).toMatchObject([{ amount: (10 * 2 + 5) * 3 - 1, critical: true }]);
  });

  test("is doubled by a critical hit, whose chance is the attacker's and the victim's together", () => {
    const enemies = { a: { modifiers: [{ stat: 'exposedPercent', add: 50 }] } };
    const staged = scene({ enemies, ...modified({ stat: 'criticalPercent', add: 50 }) });
    expect(staged.do(...Array(8).fill(hit(10))).lost('a')).toEqual([160]);
  });

  test('keeps its fraction on an enemy, and is whole and at least 1 on the hero', () => {
    expect(scene().do(hit(0.25)).lost('a')).toEqual([0.25]);
    expect([0.25, 2.4, 2.5].flatMap((amount) => hurtHero(scene(), amount).lost('hero'))).toEqual([1, 2, 3]);
  });

  test('is resisted only by the hero', () => {
    const staged = scene();
    staged.arena.resistancePercent = 50;
    expect(hurtHero(staged.do(hit(9)), 9).lost('a', 'hero')).toEqual([9, 5]);
  });
});

describe('armour, health and the push', () => {
  const WALKER = { phases: [{ steer: 'chase', near: 3000, moves: [] }] };

  test('armour is drained first, and a blow that meets it neither pushes nor staggers', () => {
    const staged = scene({ enemies: { a: WALKER } });
    staged.the('a').armour = 15;
    staged.do(hit(10, { knock: 50 }), hit(10, { knock: 50 }));
    expect(staged.the('a')).toMatchObject({ armour: 0, health: 995, stunTicks: 0, x: 264 });
    expect(staged.seen('armourBroke')).toHaveLength(1);
  });

  test('a blow pushes as far as its knock and knockback, over the weight', () => {
    const staged = scene({ enemies: { a: { weight: 4 } }, ...modified({ stat: 'knockback', multiply: 2 }) });
    dealDamage(staged.world, staged.the('a'), blowOf(staged.hero, { knock: 60 }));
    expect(staged.play(60).the('a').x).toBeCloseTo(264 + 30, 0);
  });

  test('a stagger is followed by 1.1 s of poise, and a boss has none', () => {
    const staged = scene({ enemies: { a: WALKER, b: { ...WALKER, boss: true } } });
    const staggers = (name, wait) =>
      staged
        .play(wait)
        .act(staged.hero, staged.the(name), hit(1, { knock: 1 }))
        .the(name).stunTicks > 0;
    expect([staggers('a', 0), staggers('a', 64), staggers('a', 0), staggers('b', 0)]).toEqual([
      true,
      false,
      true,
      false,
    ]);
  });

  test('a killing blow reports what it cost and its full force, and kills once', () => {
    const staged = scene({ enemies: { a: { health: 7 } }, ...ruled({ on: 'kill', actions: [COUNT] }) });
    staged.do(hit(10, { tags: ['fire'] }), hit(10));
    expect(staged.seen('hurt')).toMatchObject([
      { amount: 7, blow: 10, tags: ['fire'], source: 'hero', maker: 'test:hero' },
    ]);
    expect([staged.arena.coins, staged.seen('died').length, staged.all('a')]).toEqual([1, 1, []]);
  });

  test("the hero's death is told once, and nothing heals it", () => {
    const staged = hurtHero(scene(), 100).do({ do: 'heal', amount: 5 }).play(3);
    expect([staged.hero.health, staged.seen('died').length]).toEqual([0, 1]);
  });
});

describe('ten on-hit rules with four targets each', () => {
  const rule = { on: 'hit', actions: [hit(1, { to: { foes: 'random', count: 4 } })] };
  const storm = () =>
    scene({
      room: '@.abcde.\n........\n........\n........',
      enemies: {
        a: { health: 1e6 },
        b: { health: 1e6 },
        c: { health: 1e6 },
        d: { health: 1e6 },
        e: { health: 1 },
      },
      gear: { left: { rules: Array(5).fill(rule) }, right: { rules: Array(5).fill(rule) } },
    });

  test('hit no more than 1024 firings can, and the rest are counted', () => {
    const staged = storm().do(hit(1));
    expect(staged.seen('hurt')).toHaveLength(1 + 1024 * 4);
    expect(staged.arena.droppedRules).toBe(staged.arena.busiestTick - 1024);
  });

  test('drop the same ones every time', () => {
    expect(JSON.stringify(storm().do(hit(1)).arena)).toBe(JSON.stringify(storm().do(hit(1)).arena));
  });

  test("leave a shot's own damage and a death's rules to resolve", () => {
    const staged = scene({
      room: '@a......\n........\n........\n..bcde..',
      enemies: { a: { health: 5000, rules: [{ on: 'die', actions: [COUNT] }] }, b: { health: 1e6 } },
      shots: { bolt: { damage: 5000, speed: 6000 } },
      gear: { left: { rules: Array(5).fill(rule) }, right: { rules: Array(5).fill(rule) } },
    });
    staged.do(hit(1), { do: 'fire', shot: 'test:bolt', from: 'self' });
    expect(staged.arena.droppedRules).toBeGreaterThan(0);
    expect([staged.all('a'), staged.arena.coins]).toEqual([[], 1]);
  });
});

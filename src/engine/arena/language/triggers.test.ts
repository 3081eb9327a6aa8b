import { expect, test } from 'vitest';
import { COUNT, ruled, scene } from '../testing/scene.ts';
import { triggers } from './triggers.ts';

const hit = (amount, more) => ({ do: 'damage', amount, ...more });
const BURN = { do: 'afflict', status: 'test:burn' };
const POOL = { do: 'zone', zone: 'test:pool' };
const THROW = { do: 'fire', shot: 'test:disc', from: 'self' };
const CHARGE = { do: 'charge', distance: 290, seconds: 0.2, amount: 0 };
const ATTACKER = {
  phases: [{ steer: 'chase', near: 3000, moves: [{ windUp: 0.5, times: 3, gap: 0.1, cooldown: 60 }] }],
};

const hurtHero = (amount) => (staged) => staged.act(staged.the('a'), staged.hero, hit(amount));
const doing =
  (...actions) =>
  (staged) =>
    staged.do(...actions);

/** What is done, how often that fires the rule within 2 s, and who bears the rule if it is not the hero. */
const CASES = {
  pulse: [doing(), 4],
  start: [doing(POOL), 1, 'pool'],
  end: [doing(BURN), 1, 'burn'],
  die: [hurtHero(100), 1],
  hit: [doing(hit(1, { to: { foes: 'all' } })), 3],
  kill: [doing(hit(999), hit(1)), 1],
  break: [doing({ do: 'armour', amount: 2, to: 'other' }, hit(1), hit(1), hit(1)), 1],
  hurt: [hurtHero(1), 1],
  dodge: [
    (staged) => {
      staged.do({ do: 'afflict', status: 'test:blur', to: 'self' });
      while (staged.seen('dodged').length < 2) hurtHero(1)(staged);
    },
    2,
  ],
  ward: [
    (staged) => {
      staged.hero.wards = 2;
      for (let blow = 0; blow < 3; blow++) hurtHero(1)(staged);
    },
    2,
  ],
  attack: [doing(), 1, 'b'],
  foeAttack: [doing(), 1],
  slam: [doing({ do: 'push', distance: 900, from: 'self', to: { foes: 'nearest' } }), 1],
  afflict: [doing(BURN, BURN, POOL), 2],
  fade: [doing(BURN, POOL), 2],
  bounce: [doing({ ...THROW, shot: 'test:ball' }), 2, 'ball'],
  land: [doing({ do: 'strike', look: 'slam', amount: 1, count: 2 }), 2],
  flight: [doing({ ...THROW, shot: 'test:comet' }), 5],
  shotEnd: [doing(THROW), 1],
  catch: [doing(THROW), 1],
  cross: [doing(CHARGE), 2],
  dashEnd: [doing(CHARGE), 1],
  collect: [doing({ do: 'drop', what: 'energy', amount: 5 }), 1],
  roomStart: [doing(), 1],
  wave: [(staged) => staged.do(hit(1000, { to: { foes: 'all' } })), 1],
  clear: [
    (staged) =>
      staged
        .do(hit(1000, { to: { foes: 'all' } }))
        .play(60)
        .do(hit(1000, { to: { foes: 'all' } })),
    1,
  ],
};

test.each(Object.keys(triggers))('%s', (on) => {
  const [play, times, bearer = 'hero'] = CASES[on];
  const rulesOf = (name) =>
    name === bearer ? [{ on, actions: [COUNT], ...(on === 'pulse' && { every: 0.5 }) }] : [];
  const staged = scene({
    hero: { rules: rulesOf('hero') },
    enemies: { b: { ...ATTACKER, rules: rulesOf('b') } },
    statuses: { burn: { rules: rulesOf('burn') }, blur: { modifiers: [{ stat: 'dodgePercent', add: 60 }] } },
    zones: { pool: { rules: rulesOf('pool') } },
    shots: {
      disc: { range: 100, operations: [{ op: 'return', hoverSeconds: 0 }] },
      ball: {
        damage: 0,
        speed: 3000,
        range: 9000,
        operations: [
          { op: 'bounce', count: 2 },
          { op: 'pierce', count: 3 },
        ],
        rules: rulesOf('ball'),
      },
      comet: { trails: true, speed: 60, range: 33 },
    },
    waves: [['c']],
  });
  play(staged);
  expect(staged.play(120).arena.coins).toBe(times);
});

test('a hit carries its tags, its damage and its victim, and a hurt its attacker', () => {
  const half = { per: 'damage', times: 0.5 };
  const staged = scene(
    ruled({ on: 'hit', if: { tag: 'fire' }, actions: [hit(half)] }, { on: 'hurt', actions: [hit(half)] }),
  );
  staged.do(hit(10), hit(10, { tags: ['fire'] })).act(staged.the('b'), staged.hero, hit(8));
  expect(staged.lost('a', 'b')).toEqual([25, 4]);
});

test('luck scales a chance', () => {
  const charm = {
    modifiers: [{ stat: 'luck', multiply: 4 }],
    rules: [{ on: 'hit', percent: 25, actions: [COUNT] }],
  };
  expect(scene({ gear: { charm } }).do(...Array(8).fill(hit(1))).arena.coins).toBe(8);
});

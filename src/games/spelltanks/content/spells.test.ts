// Each spell on a dart, which alone deals 10 and flies straight at 10 units a tick, to 628 from the tank.

import { expect, test } from 'vitest';
import { distance } from '../../../engine/arena/geometry.ts';
import { sum } from '../../../engine/core/maths.ts';
import { assemble } from '../rules/gun/assembly.ts';
import { destroysShotAt, hasStatus, headingOf, pullOf, reachOf, turnOf, weaves } from '../testing/claims.ts';
import { nameOf, rowIn } from '../testing/names.ts';
import { type Post, type Proof, prove, proving } from '../testing/proving.ts';
import { FIRING, HOME, lane, type Scene } from '../testing/scene.ts';
import { shipped } from '../testing/shipped.ts';

const DART = { damage: 10, speed: 10, radius: 5, reach: 628, reloadTicks: 30 };
const AHEAD: Post = [200];
const BEYOND: Post = [300];
const BEHIND: Post = [-100];
/** A post that no dart touches, next to the one ahead. */
const NEIGHBOUR: Post = [200, 45];
const WALLED = { layout: lane('@..#') };

const first = ({ fired: [shot], last }: Proof) => shot ?? last;
const isStronger = (proof: Proof) => first(proof).damage > DART.damage;
const dealt = (gun: string, ...posts: Post[]) => prove(gun, posts).dealt.at(-1) ?? 0;
const blows = (gun: string, ...posts: Post[]) => prove(gun, posts).blows.join();
const casts = ({ room }: Proof) => room.seen('fired').filter(({ generation }) => generation > 0);
const reloadOf = (gun: string) => assemble(rowIn(proving, gun)).reloadTicks;
const costOf = (gun: string) => assemble(rowIn(shipped, gun.replace('dart', 'cannonball'))).cost;
const distinct = (values: number[]) => new Set(values.map((value) => value.toFixed(3))).size;

/** The tank a second after it fires, if it was short of health and mana. */
function needyTank(gun: string, post: Post) {
  const prepare = ({ hero }: Scene) => Object.assign(hero, { health: 50, energy: 20 });
  return prove(gun, [post], { prepare, seconds: 1 }).room.hero;
}

/** `alone` is the gun fired into an empty room. */
const CLAIMS: Record<string, (gun: string, alone: Proof) => boolean> = {
  sharpen: (gun) => dealt(gun, AHEAD) - 10 === dealt('slug sharpen', AHEAD) - 40 && dealt(gun, AHEAD) > 10,
  amplify: (gun) => dealt(gun, AHEAD) * 4 === dealt('slug amplify', AHEAD) && dealt(gun, AHEAD) > 10,
  swift: (_, alone) => first(alone).speed > DART.speed && reachOf(alone) > DART.reach,
  heavy: (_, alone) => first(alone).speed < DART.speed && isStronger(alone),
  far: (_, alone) => first(alone).speed === DART.speed && reachOf(alone) > DART.reach,
  giant: (_, alone) => first(alone).radius > DART.radius && isStronger(alone),
  rapid: (gun) => reloadOf(gun) < DART.reloadTicks,
  thrift: (gun) => costOf(gun) < costOf('dart'),
  rebate: (gun) => costOf(gun) < costOf('dart'),
  wallop: (gun) => (prove(gun, [AHEAD]).posts[0]?.x ?? 0) > HOME.x + 220,
  'point-blank': (_, alone) => reachOf(alone) < DART.reach - 100 && isStronger(alone),
  patience: (gun, alone) => reloadOf(gun) > DART.reloadTicks && isStronger(alone),

  home: (gun) => blows(gun, [320, 110]) === '1',
  orbit: (gun, alone) =>
    turnOf(alone) > 2 * Math.PI && reachOf(alone) < 200 && dealt(gun, [-reachOf(alone)]) > 0,
  boomerang: (gun, alone) => blows(gun, AHEAD) === '2' && distance(alone.last, HOME) < 60,
  spiral: (_, alone) => turnOf(alone) > 2 * Math.PI && distance(alone.last, HOME) > 0.7 * reachOf(alone),
  accelerate: (_, alone) => first(alone).speed < DART.speed && alone.last.speed > DART.speed,
  follow: (gun) => prove(gun, [], { aim: { x: 200, y: 200 } }).path.some(({ y }) => y > HOME.y + 150),
  weave: (_, alone) => weaves(alone),
  curve: (_, alone) => turnOf(alone) > 0.3 && !weaves(alone),
  brake: (_, alone) => alone.last.speed < 0.5 && alone.path.length > 60,
  ghost: (gun) => prove(gun, [BEYOND], WALLED).blows[0] === 1,
  pounce: (gun) => dealt(gun, [250, 150]) > DART.damage,
  snowball: (gun, alone) => dealt(gun, [500]) > dealt(gun, AHEAD) && alone.last.radius > DART.radius,

  twin: (_, { fired }) => distinct(fired.map(({ y }) => y)) === 2 && distinct(fired.map(headingOf)) === 1,
  fan: (_, { fired }) => distinct(fired.map(headingOf)) > 2 && fired.every(({ vx }) => vx > 0),
  scattershot: (_, { fired }) => fired.length > 3 && Math.abs(sum(fired, headingOf)) > 0.001,
  burst: (gun) =>
    distinct(
      prove(gun, [AHEAD])
        .room.seen('hurt')
        .map(({ tick }) => tick),
    ) > 2,
  ring: (_, { fired }) =>
    fired.length > 4 &&
    Math.hypot(
      sum(fired, ({ vx }) => vx),
      sum(fired, ({ vy }) => vy),
    ) < 0.01,
  mirror() {
    const [shot, twin] = prove('dart curve mirror').fired;
    return (shot?.vy ?? 0) > 0 && twin?.vy === -(shot?.vy ?? 0);
  },
  'rear-guard': (gun) => blows(gun, AHEAD, BEHIND) === '1,1',
  split: (_, alone) => alone.fired.length === 1 && alone.flown > 2 && reachOf(alone) < DART.reach / 2,
  fork: (gun, alone) => alone.flown === 1 && prove(gun, [AHEAD]).flown > 2,
  shatter: (_, alone) => alone.flown > 3 && alone.room.seen('split')[0]?.tick === 60,

  pierce: (gun) => blows(gun, AHEAD, BEYOND) === '1,1',
  bounce: (gun) => prove(gun, [BEHIND], WALLED).blows[0] === 1,
  chain: (gun) => blows(gun, AHEAD, [200, 200]) === '1,1',
  stick: (gun) => prove(gun, [AHEAD]).room.seen('stuck').length === 1 && dealt(gun, AHEAD) > DART.damage,
  explode: (gun) => dealt(gun, AHEAD, NEIGHBOUR) > 0 && dealt(gun, [DART.reach, 45]) > 0,
  arc: (gun) => blows(gun, AHEAD, [200, 150]) === '1,1' && dealt(gun, [200, 150]) === 0,
  ignite: (gun) => dealt('slug ignite', AHEAD) - 40 > dealt(gun, AHEAD) - 10 && dealt(gun, AHEAD) > 10,
  venom: (gun) => dealt('slug venom', AHEAD) - 40 === dealt(gun, AHEAD) - 10 && dealt(gun, AHEAD) > 10,
  hex(gun) {
    const [one, next] = prove(gun, [AHEAD], FIRING).room.seen('hurt');
    return one?.amount === DART.damage && (next?.amount ?? 0) > DART.damage;
  },
  grind: (gun) =>
    prove(gun, [AHEAD, BEYOND]).blows.every((count) => count > 0) && Number(blows(gun, [100])) > 1,
  finisher: (gun) => blows(gun, [200, 0, 100]) === '1' && blows(gun, [200, 0, 30]) === '2',
  leech: (gun) => needyTank(gun, [200, 0, 10]).health > 50 && needyTank(gun, AHEAD).health === 50,
  siphon: (gun) => needyTank(gun, AHEAD).energy > needyTank(gun, BEHIND).energy,
  popcorn: (gun) => dealt(gun, [200, 0, 10], NEIGHBOUR) > 0 && dealt(gun, AHEAD, NEIGHBOUR) === 0,
  meteor(gun) {
    const {
      room,
      blows: [onPost = 0, fallen = 0],
    } = prove(gun, [AHEAD, NEIGHBOUR], { ...FIRING, seconds: 15 });
    return fallen > 0 && fallen < room.seen('fired').length && onPost > fallen;
  },

  'fire-trail': (gun) =>
    dealt('slug fire-trail', [208, 35]) > dealt(gun, [208, 35]) && dealt(gun, [208, 35]) > 0,
  pull: (gun) => pullOf(gun) > 10,
  shield: (gun) => destroysShotAt(gun, 35) && !destroysShotAt(gun, 200),
  freeze: (gun) => hasStatus(prove(gun, [[200, 50]]), 'chill') && hasStatus(prove(gun, [AHEAD]), 'frozen'),
  repel: (gun) => pullOf(gun) < -10,
  static: (gun) => dealt(gun, [250, 80]) > 0 && dealt(gun, [250, 250]) === 0,
  acid: (gun) => Number(blows(gun, [DART.reach, 45])) > 1 && dealt(gun, [300, 45]) === 0,
  bulwark: (gun) => destroysShotAt(gun, 0, DART.reach - 10) && !destroysShotAt(gun, 0, 300),

  recoil: (_, alone) => alone.room.hero.x < HOME.x - 20 && isStronger(alone),
  'blood-price': (gun, alone) =>
    alone.room.hero.health < 100 && isStronger(alone) && costOf(gun) < costOf('dart'),
  volatile: (gun, alone) =>
    alone.room.hero.health === 100 &&
    prove(gun, [[100]]).room.hero.health < 100 &&
    dealt(gun, AHEAD, [200, 100]) > 0,
  'wild-shot': (_, alone) => headingOf(first(alone)) !== 0 && isStronger(alone),

  'on-hit': (gun, alone) => casts(alone).length === 0 && dealt(`${gun} slug`, AHEAD) === 10 + 40,
  'on-timer': (gun, alone) =>
    casts(alone).length === 1 && (casts(alone)[0]?.tick ?? 60) < 60 && casts(prove(gun, [[80]])).length === 1,
  'on-expiry': (gun, alone) => casts(alone)[0]?.tick === 60 && dealt(`${gun} slug`, [DART.reach, 200]) === 40,
  'on-bounce': (gun) => (prove(`${gun} slug`, [[0, 200]], WALLED).dealt[0] ?? 0) >= 2 * 40,
  'on-kill': (gun) =>
    dealt(`${gun} slug`, [200, 0, 10], [200, 200]) === 40 && dealt(`${gun} slug`, AHEAD) === 10,
  sprinkler: (gun) => dealt(`${gun} slug`, [300, 200]) >= 2 * 40,
};

test.each(shipped.spells)('$name does what its text says', (spell) => {
  const gun = `dart ${nameOf(spell)}`;
  expect(CLAIMS[nameOf(spell)]?.(gun, prove(gun)), spell.text).toBe(true);
});

test('a bare dart is as the claims take it to be', () => {
  const alone = prove('dart');
  expect(first(alone)).toMatchObject({ damage: DART.damage, speed: DART.speed, radius: DART.radius });
  expect(alone.room.seen('shotStopped')).toMatchObject([
    { tick: 60, x: expect.closeTo(HOME.x + DART.reach, -1) },
  ]);
  expect([blows('dart', AHEAD, BEYOND, NEIGHBOUR), pullOf('dart'), destroysShotAt('dart', 35)]).toEqual([
    '1,0,0',
    0,
    false,
  ]);
});

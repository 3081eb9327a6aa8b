import { expect, test } from 'vitest';
import { distance } from '../../../engine/arena/geometry.ts';
import { destroysShotAt, hasStatus, pullOf, reachOf, turnOf, weaves } from '../testing/claims.ts';
import { nameOf } from '../testing/names.ts';
import { type Post, type Proof, prove } from '../testing/proving.ts';
import { FIRING, HOME, lane, scene } from '../testing/scene.ts';
import { shipped } from '../testing/shipped.ts';

const IN_A_ROW: Post[] = [[80], [125]];
const WALLED = { layout: lane('@..#') };

const passesThrough = (gun: string) => prove(gun, IN_A_ROW).blows.every((count) => count > 0);
const hitsAgain = (gun: string) => (prove(gun, [[200]]).blows[0] ?? 0) > 1;
const speedsUp = ({ fired: [shot], last }: Proof) => last.speed - (shot?.speed ?? 0);
const grows = ({ fired: [shot], last }: Proof) => last.damage > (shot?.damage ?? 0);
const bursts = (gun: string) => (prove(gun, [[100], [100, 60]]).dealt[1] ?? 0) > 0;
const others = (gun: string) => shipped.projectiles.filter((part) => nameOf(part) !== gun);

/** `alone` is the gun fired into an empty room. */
const NATURES: Record<string, (gun: string, alone: Proof) => boolean> = {
  bolt: (gun, alone) =>
    turnOf(alone) === 0 && scene(gun, { content: shipped }).play(60, FIRING).seen('drained').length === 0,
  spark: (gun) =>
    others(gun).every(({ mana }) => mana >= (shipped.parts.find('spelltanks:spark')?.mana ?? 0)),
  seeker: (gun) => prove(gun, [[320, 110]]).blows[0] === 1,
  serpent: (gun, alone) => weaves(alone) && prove(gun, [[60], [85, 35]]).blows.join() === '1,1',
  crescent: (gun, alone) => turnOf(alone) > 0.3 && passesThrough(gun),
  'black-hole': (gun) => pullOf(gun, 120) > 10 && hitsAgain(gun) && reachOf(prove(gun, [], WALLED)) > 250,
  cannonball: (gun) => (prove(gun, [[200]]).posts[0]?.x ?? 0) > HOME.x + 220,
  lance: (gun, alone) => reachOf(alone) > 900 && alone.path.length < 40 && passesThrough(gun),
  buckshot: (_, alone) => alone.fired.length > 2 && reachOf(alone) < 480,
  mine: (gun, alone) => alone.last.speed < 0.1 && alone.path.length > 120 && bursts(gun),
  rocket: (gun, alone) => speedsUp(alone) > 5 && bursts(gun),
  pinball: (gun) => grows(prove(gun, [], WALLED)) && !grows(prove(gun, [], { seconds: 0.5 })),
  comet: (_, alone) => grows(alone),
  sawblade: (gun) => hitsAgain(gun) && passesThrough(gun),
  chakram: (gun, alone) => prove(gun, IN_A_ROW).blows.join() === '2,2' && distance(alone.last, HOME) < 60,
  flame: (gun, alone) =>
    reachOf(alone) < 400 && passesThrough(gun) && hasStatus(prove(gun, IN_A_ROW), 'burn'),
  bubble: (gun) => destroysShotAt(gun, 15),
  storm: (gun) => (prove(gun, [[250, 90]]).blows[0] ?? 0) > 1,
  icicle: (gun) => hasStatus(prove(gun, IN_A_ROW), 'chill'),
};

test.each(shipped.projectiles)('$name has the nature that its text gives it', (projectile) => {
  const gun = nameOf(projectile);
  expect(NATURES[gun]?.(gun, prove(gun)), projectile.shot.text).toBe(true);
});

test('no two differ only in the size of their numbers', () => {
  const signOfNumbers = (_: string, value: unknown) => (typeof value === 'number' ? Math.sign(value) : value);
  const natures = shipped.projectiles.map(({ shot: { operations, traits, knock } }) => {
    const rules = [...traits.rules].map(([on, list]) => [
      on,
      list.flatMap(({ actions }) => actions.map(({ name }) => name)),
    ]);
    return JSON.stringify([operations, rules, knock], signOfNumbers);
  });
  expect(new Set(natures).size).toBe(natures.length);
});

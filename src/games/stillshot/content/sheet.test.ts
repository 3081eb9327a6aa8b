// Each figure that the menus show, measured in a fight.

import { describe, expect, test } from 'vitest';
import { originOf } from '../../../engine/arena/bodies.ts';
import { dealDamage } from '../../../engine/arena/damage.ts';
import { lengthOf } from '../../../engine/arena/geometry.ts';
import { dropPickup } from '../../../engine/arena/pickups.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import { FIGURE_NAMES } from '../rules/gear/figures.ts';
import { plainPiece } from '../rules/gear/outfit.ts';
import { attributesOf } from '../rules/gear/pieces.ts';
import { sheetOf } from '../rules/gear/sheet.ts';
import { SLOTS } from '../rules/tuning.ts';
import { HEAL, outing, UP } from '../testing/outing.ts';
import { classOf, outfitWith, PROVING_LOADED, proving } from '../testing/proving.ts';

const WEAPONS = proving.items.all.filter(({ attack }) => attack);
const RANGE = 5.5 * TILE;
const BLOWS = 2000;

function inYard(outfit) {
  const run = outing({ loaded: PROVING_LOADED, outfit });
  const ramp = { first: 1, last: 1 };
  run.state.course = { ...run.state.course, vigour: ramp, power: ramp, wealth: 1 };
  run.state.route[1] = proving.layouts.get('test:yard');
  run.state.level = 99;
  return run.skipTo(1);
}

function facing(outfit, name = 'post', range = RANGE) {
  const run = inYard(outfit);
  const foe = run.place(name, 0, range);
  foe.health *= 0.7;
  return run;
}

/** What comes of many blows through the damage function, each on a victim who is as they were. */
function blowsIn(run, attacker, victim, tags, count = BLOWS) {
  const events = [];
  const world = worldOf(proving, run.arena, (event) => events.push(event));
  const { health } = victim;
  for (let blow = 0; blow < count; blow++) {
    Object.assign(victim, { health, safeTicks: 0, wards: 0 });
    dealDamage(world, victim, {
      origin: { ...originOf(attacker), tags },
      amount: 1e4,
      knock: 0,
      from: attacker,
      isShot: false,
    });
  }
  return events;
}

const plainBlow = (events) => events.find(({ type, critical }) => type === 'hurt' && !critical).blow;
const weaponHit = (run) =>
  plainBlow(run.playUntil(() => run.seen('hurt').some(({ critical }) => !critical)).events);

function dealt(outfit, tags, count) {
  const run = facing(outfit);
  return blowsIn(run, run.hero, run.foes[0], tags, count);
}

function taken(outfit, tags, count) {
  const run = facing(outfit);
  return blowsIn(run, run.foes[0], run.hero, tags, count);
}

function afterAThousandCoins(outfit) {
  const run = facing(outfit);
  dropPickup(worldOf(proving, run.arena), 'coin', 1000, run.hero);
  run.foes[0].health = 0;
  return run.playUntil(({ state }) => state.stage.kind === 'open').state;
}

const percentOf = (events, isSo) => (100 * events.filter(isSo).length) / events.length;
const COINS = 1004;

/** How each is measured, and how far out it may be: chances are sampled, and some amounts are rounded. */
const MEASURES = {
  attack: [(outfit) => weaponHit(facing(outfit))],
  health: [(outfit) => facing(outfit).play(1).hero.health],
  attackSpeed: [
    (outfit) => {
      const shots = facing(outfit).play(600).seen('fired');
      return ((shots.length - 1) * TICKS_PER_SECOND) / (shots.at(-1).tick - shots[0].tick);
    },
    0.01,
  ],
  criticalChance: [(outfit) => percentOf(dealt(outfit, ['weapon']), ({ critical }) => critical), 3.5],
  criticalDamage: [
    (outfit) => {
      const events = dealt(outfit, ['weapon'], 200);
      return (100 * events.find(({ critical }) => critical).blow) / plainBlow(events);
    },
  ],
  projectileSpeed: [
    (outfit) => {
      const [{ vx, vy }] = facing(outfit).play(4).arena.shots;
      return (lengthOf(vx, vy) * TICKS_PER_SECOND) / TILE;
    },
  ],
  moveSpeed: [
    (outfit) => {
      const run = facing(outfit, 'post', 40);
      run.foes[0].x += 200;
      const { y } = run.play(40, UP).hero;
      return (y - run.play(60, UP).hero.y) / TILE;
    },
  ],
  protection: [
    (outfit) => {
      const run = facing(outfit).play(1);
      while (run.hero.health === run.hero.maxHealth) run.suffer(10);
      return run.seen('warded').length;
    },
  ],
  elementalProtection: [
    (outfit) =>
      100 - (100 * plainBlow(taken(outfit, ['fire', 'elemental'], 20))) / plainBlow(taken(outfit, [], 20)),
    0.02,
  ],
  dodge: [(outfit) => percentOf(taken(outfit, []), ({ type }) => type === 'dodged'), 3.5],
  elementalDamage: [
    (outfit) =>
      (100 * plainBlow(dealt(outfit, ['fire', 'elemental'], 50))) / plainBlow(dealt(outfit, [], 50)),
  ],
  bossDamage: [(outfit) => (100 * weaponHit(facing(outfit, 'idol'))) / weaponHit(facing(outfit))],
  lastStand: [
    (outfit) => {
      const run = facing(outfit);
      run.hero.health = 1;
      return (100 * weaponHit(run)) / weaponHit(facing(outfit));
    },
  ],
  healing: [
    (outfit) => {
      const run = inYard(outfit).skipTo(5);
      run.hero.health = 1;
      run.playUntil(({ state }) => state.offer).send(HEAL);
      return (100 * (run.hero.health - 1)) / ((run.hero.maxHealth * proving.economy.angelPercent) / 100);
    },
    0.5,
  ],
  experience: [(outfit) => (100 * afterAThousandCoins(outfit).experience) / COINS],
  money: [(outfit) => (100 * afterAThousandCoins(outfit).money) / COINS, 0.06],
};

/** Rare gear in every slot, with points in every attribute, and the class's last character. */
function dressedWith(weapon, at) {
  const { items, characters } = classOf(weapon);
  const pieces = SLOTS.map((slot) => {
    const ofSlot = (list) => list.filter((it) => it.slot === slot);
    const [item, attachment] = [items, proving.attachments.all].map(
      (list) => ofSlot(list)[at % ofSlot(list).length],
    );
    const points = attributesOf(proving, slot).map(({ id }, place) => [id, 1 + ((place + at) % 4)]);
    const type = slot === 'weapon' ? weapon.id : item.id;
    return {
      ...plainPiece(type, 2),
      level: 12,
      points: Object.fromEntries(points),
      attachment: attachment.id,
    };
  });
  return { character: characters.at(-1).id, characterLevel: 4, classLevel: 9, pieces, pity: 0 };
}

test.each(WEAPONS.map((weapon, at) => [weapon.name, dressedWith(weapon, at)]))(
  'with the %s, every stat that is shown is the one that is used',
  (_, outfit) => {
    const sheet = sheetOf(proving, outfit);
    for (const name of FIGURE_NAMES) {
      const [measure, slack = 1e-4] = MEASURES[name];
      const measured = measure(outfit);
      expect
        .soft(Math.abs(measured - sheet[name]), `${name}: ${measured} for ${sheet[name]}`)
        .toBeLessThan(slack);
    }
  },
);

test.each(proving.attributes.all.map((it) => [it.name, it]))(
  'each point of %s raises what it shows',
  (_, it) => {
    const item = proving.firstClass.items.find(({ slot }) => slot === it.slot);
    const shown = Array.from({ length: 11 }, (_, points) => {
      return sheetOf(proving, outfitWith(item, { rarity: 4, points: { [it.id]: points } }))[it.shows];
    });
    expect(shown.filter((value, points) => value <= shown[points - 1])).toEqual([]);
  },
);

describe('the six weapons', () => {
  function hitsOn(weapon, ...places) {
    const run = inYard(outfitWith(weapon));
    const posts = places.map(([right, above]) => run.place('post', right, above));
    run.play(3).play(150, [0, 1]);
    return posts.map(({ id }) => run.seen('hurt').filter(({ bodyId }) => bodyId === id).length);
  }

  function handlingOf(weapon) {
    const swerving = facing(outfitWith(weapon), 'post', 350).play(3);
    swerving.foes[0].x += 100;
    return {
      inALine: hitsOn(weapon, [0, 60], [0, 120], [0, 180]),
      farOff: sum(hitsOn(weapon, [0, 620]), Number),
      follows: swerving.play(150, [0, 1]).seen('hurt').length > 0,
    };
  }

  test('each handle differently, in what one attack hits', () => {
    expect(Object.fromEntries(WEAPONS.map((weapon) => [weapon.name, handlingOf(weapon)]))).toEqual({
      Bow: { inALine: [1, 0, 0], farOff: 1, follows: false },
      Crossbow: { inALine: [1, 1, 0], farOff: 1, follows: false },
      Staff: { inALine: [1, 0, 0], farOff: 1, follows: true },
      Tome: { inALine: [3, 0, 0], farOff: 1, follows: false },
      Axe: { inALine: [2, 2, 2], farOff: 0, follows: false },
      Javelin: { inALine: [1, 1, 1], farOff: 1, follows: false },
    });
  });
});

import { describe, expect, test } from 'vitest';
import { openStream, pickOne, rollInt, takeOne } from '../../../engine/core/random.ts';
import { Run } from '../../../engine/runs/run.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { FRESH } from '../rules/encounter.ts';
import { stillshot } from '../rules/game.ts';
import { plainPiece } from '../rules/gear/outfit.ts';
import { attributesOf } from '../rules/gear/pieces.ts';
import { cardsForLevel, usableCards, withCard } from '../rules/offers.ts';
import { enterRoom, kitOn } from '../rules/rooms.ts';
import { SLOTS } from '../rules/tuning.ts';
import { LEFT, Outing, outing, RIGHT, STAND, TAKE, UP } from '../testing/outing.ts';
import { classOf, outfitWith, PROVING_LOADED, proving } from '../testing/proving.ts';

const named = (name) => proving.items.get(`stillshot:${name}`);
const WEAPONS = proving.items.all.filter(({ attack }) => attack);

function randomOutfit(stream, weapon) {
  const { items, characters } = classOf(weapon);
  const pieces = SLOTS.map((slot) => {
    const pick = (list) =>
      pickOne(
        stream,
        list.filter((it) => it.slot === slot),
      );
    const unused = attributesOf(proving, slot);
    const points = pickOne(stream, [[10], [5, 5], [4, 3, 2, 1]]).map((held) => [
      takeOne(stream, unused).id,
      held,
    ]);
    const piece = plainPiece(slot === 'weapon' ? weapon.id : pick(items).id, 4);
    const attachment = pick(proving.attachments.all).id;
    return { ...piece, level: rollInt(stream, 1, 50), points: Object.fromEntries(points), attachment };
  });
  return { character: pickOne(stream, characters).id, characterLevel: 20, classLevel: 20, pieces, pity: 0 };
}

/** Up to every ability there is, which no run reaches. */
function randomBuild(stream, outfit) {
  let build = [];
  for (let round = 0; round < 2; round++) {
    const percent = rollInt(stream, 15, 100);
    const cards = usableCards(proving, { outfit, build }).filter(() => rollInt(stream, 1, 100) <= percent);
    for (const { type } of cards) build = withCard(build, { type, rank: rollInt(stream, 0, type.most - 1) });
  }
  return build;
}

function brokenNumbersIn(state) {
  const broken = [];
  JSON.stringify(state, (key, value) => {
    if (typeof value === 'number' && !Number.isFinite(value)) broken.push(key);
    return value;
  });
  return broken;
}

test.each(WEAPONS.map((weapon) => [weapon.name, weapon]))(
  'random full builds with the %s fight with no broken number, and go on alike once restored',
  (name, weapon) => {
    for (let sample = 0; sample < sampleOrFull(2, 100); sample++) {
      const stream = openStream(name, 'build', sample);
      const outfit = randomOutfit(stream, weapon);
      const one = outing({
        loaded: PROVING_LOADED,
        seed: `${name} ${sample}`,
        course: 'stillshot:keep',
        outfit,
      });
      const room = pickOne(stream, [30, 39, 44, 48, 50]);
      const journey = { ...one.state, room, cleared: room - 1, build: randomBuild(stream, outfit) };
      Object.assign(one.state, enterRoom(proving, journey, FRESH, 0));
      const pads = Array.from({ length: 12 }, () => pickOne(stream, [STAND, STAND, LEFT, RIGHT, UP]));
      const play = (run, some) => {
        for (const held of some) run.play(20, held).send(TAKE);
      };

      play(one, pads.slice(0, 6));
      const moment = JSON.parse(JSON.stringify(one.run.moment()));
      expect(brokenNumbersIn(one.state)).toEqual([]);
      const twin = new Outing(new Run(stillshot, PROVING_LOADED, one.run.premise, moment));
      for (const run of [one, twin]) play(run, pads.slice(6));
      expect(brokenNumbersIn(one.state)).toEqual([]);
      expect(JSON.stringify(twin.run.moment().state.tally)).toBe(JSON.stringify(one.state.tally));
      expect(twin.run.hash()).toBe(one.run.hash());
    }
  },
);

test('every level of a long run offers three different cards, with any weapon', () => {
  for (const weapon of WEAPONS) {
    for (let sample = 0; sample < sampleOrFull(1, 30); sample++) {
      const run = { seed: `${sample}`, outfit: outfitWith(weapon), build: [] };
      for (let level = 2; level <= 30; level++) {
        const cards = cardsForLevel(proving, run, level);
        expect(new Set(cards.map(({ type }) => type)).size).toBe(3);
        run.build = withCard(run.build, cards[level % 3]);
      }
    }
  }
});

describe('against one enemy', () => {
  function duel(outfit, foe, right) {
    const run = outing({ loaded: PROVING_LOADED, outfit });
    run.state.route[1] = proving.layouts.get('test:yard');
    run.skipTo(1).place(foe, right, 0);
    return run;
  }

  const evasive = (rarity, points) =>
    outfitWith(named('viper-ring'), { rarity, points: { 'stillshot:evasion': points } });
  const sourcesIn = (run) => run.seen('hurt').map(({ source }) => source);

  function untilDodge(run) {
    for (const dodges = run.seen('dodged').length; run.seen('dodged').length === dodges; ) run.suffer(0);
    return run;
  }

  test("Riposte's thorns fly at the attacker", () => {
    const { count } = proving.perks.get('stillshot:riposte').rules[0].actions[0];
    const run = untilDodge(duel(evasive(2, 5), 'post', 60));
    expect(sourcesIn(run.play(30, LEFT)).filter((source) => source === 'Thorn')).toHaveLength(count);
  });

  test('Static strikes the attacker too', () => {
    const run = duel(outfitWith(named('mantle'), { rarity: 3 }), 'post', 60);
    expect(sourcesIn(run.suffer(1))).toContain('Static');
  });

  test('Focus builds up even with the slowest attack, and is lost by a step', () => {
    const run = duel(outfitWith(named('javelin'), { attachment: 'stillshot:heavy-draw' }), 'post', 60);
    const { hero } = run;
    hero.kit = kitOn(proving, {
      ...run.state,
      build: [{ type: proving.abilities.get('stillshot:focus'), rank: 0 }],
    });
    run.playUntil(() => run.seen('fired').length === 3);
    expect([hero.statuses[0].stacks, run.play(8, LEFT).hero.statuses]).toEqual([3, []]);
  });

  test('a dodge while vanished does not renew it, so the hero is never safe for good', () => {
    const run = untilDodge(duel(evasive(4, 10), 'post', 60));
    const [vanished] = run.hero.statuses;
    const { ticksLeft } = run.play(30, LEFT).hero.statuses[0];
    untilDodge(run);
    expect([vanished.type.name, vanished.ticksLeft < ticksLeft]).toEqual(['Vanished', true]);
  });
});

// What the shipped content must have, whatever its numbers are tuned to.

import { describe, expect, test } from 'vitest';
import { Routes } from '../../../engine/arena/routes.ts';
import { STOPS_BODIES, Terrain } from '../../../engine/arena/terrain.ts';
import { sum } from '../../../engine/core/maths.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { challengesOf } from '../rules/camp/courses.ts';
import { heroIn } from '../rules/gear/hero.ts';
import { attributesOf } from '../rules/gear/pieces.ts';
import { lastRoom, routeOf, wavesOf } from '../rules/route.ts';
import { DOOR, ENTRANCE, SLOTS } from '../rules/tuning.ts';
import { bundle, fullTextOf, shipped, textOf } from '../testing/shipped.ts';

const { abilities, attachments, attributes, chapters, classes, items, layouts, rarities } = shipped;
const namesOf = (entries) => entries.map(({ name }) => name);
const byName = (entries) => entries.map((entry) => [entry.name, entry]);
const distinct = (values) => new Set(values.map((value) => JSON.stringify(value))).size;

describe('the heroes and their gear', () => {
  test('are three classes of three characters, each with two weapons and items for every slot', () => {
    expect(classes.all).toHaveLength(3);
    for (const { characters, items: own } of classes.all) {
      expect(distinct(characters.map(({ classLevel }) => classLevel))).toBe(3);
      expect(distinct(characters.map(({ body }) => [body.health, body.speed, body.modifiers]))).toBe(3);
      expect(own.filter(({ attack }) => attack)).toHaveLength(2);
      expect(new Set(own.map(({ slot }) => slot))).toEqual(new Set(SLOTS));
    }
    expect(namesOf(shipped.firstClass.items.filter(({ attack }) => attack))).toEqual(['Bow', 'Crossbow']);
    expect(distinct(classes.all.map(({ modifiers }) => modifiers.map(({ stat }) => stat)))).toBe(3);
  });

  test('have five rarities, each with higher caps, more power and more gain', () => {
    expect(rarities.map(({ pointCap }) => pointCap)).toEqual([2, 4, 6, 8, 10]);
    expect(rarities.map(({ levelCap }) => levelCap)).toEqual([10, 20, 30, 40, 50]);
    const rises = (field) => rarities.every((rarity, at) => rarity[field] > (rarities[at - 1]?.[field] ?? 0));
    expect([rises('power'), rises('gain'), shipped.economy.upgrades.step > 0]).toEqual([true, true, true]);
    for (const { bonuses } of items.all) expect(bonuses.map(({ rarity }) => rarity)).toEqual([3, 4]);
  });

  test.each([
    ['weapon', ['attack', 'attackSpeed', 'criticalChance', 'projectileSpeed']],
    ['armour', ['health', 'protection', 'elementalProtection', 'moveSpeed']],
  ])('have the attributes of the %s', (slot, figures) => {
    expect(attributesOf(shipped, slot).map(({ shows }) => shows)).toEqual(figures);
  });

  test('give each ten-point ability in no other way, nor any status made for it', () => {
    const mentions = (id) => JSON.stringify(bundle).split(`"${id}"`).length - 1;
    const effects = shipped.holdables.all.map(({ rules, modifiers }) => JSON.stringify([rules, modifiers]));
    const ownStatuses = shipped.statuses.all.filter(({ tags }) => !tags.includes('elemental'));
    for (const { ability } of attributes.all) {
      const effect = JSON.stringify([ability.rules, ability.modifiers]);
      const made = ownStatuses.filter(({ id }) => effect.includes(`"${id}"`));
      // Each is named where it is defined, and by the one thing that gives it.
      for (const { id } of [ability, ...made]) expect(mentions(id), id).toBe(2);
      expect(effects.filter((other) => other === effect)).toHaveLength(1);
    }
  });

  test('have at least 12 attachments, each with a penalty, and all unlocks can be reached', () => {
    expect(attachments.all.length).toBeGreaterThanOrEqual(12);
    expect(namesOf(attachments.all.filter(({ penalty }) => !penalty))).toEqual([]);
    const levels = [...attachments.all, ...shipped.characters.all].map(({ classLevel }) => classLevel);
    expect(Math.max(...levels)).toBeLessThanOrEqual(shipped.economy.classes.most);
  });
});

describe('the abilities', () => {
  test('are 60 or more, apart from the blessings, and no two cards read alike', () => {
    const cards = abilities.all.filter(({ family }) => family !== 'blessing');
    expect(cards.length).toBeGreaterThanOrEqual(60);
    expect(distinct(cards.map((card) => textOf(card)))).toBe(cards.length);
  });

  /** Whether a modifier, at some rank, makes its holder worse. */
  function isDrawback({ stat, add, increase, multiply }) {
    const amount = add ?? increase ?? multiply;
    const changes = [amount.times ?? amount].flat().map((value) => value - (multiply === undefined ? 0 : 1));
    return changes.some((change) => (stat === 'damageTaken' ? change > 0 : change < 0));
  }

  function drawbacksIn({ modifiers, operations = [], rules }) {
    const actions = rules.flatMap((rule) => rule.actions);
    const worn = actions.filter((action) => action.do === 'afflict' && action.to === 'self');
    return [
      ...modifiers.filter(isDrawback),
      ...operations.filter(
        (it) =>
          it.op === 'scatter' || Math.min(it.damage || 1, it.size ?? 1, it.speed ?? 1, it.time ?? 1) < 1,
      ),
      ...actions.filter((action) => action.do === 'pay' || action.reckless),
      ...worn.flatMap(({ status }) => drawbacksIn(shipped.statuses.get(status))),
    ];
  }

  test('and the attachments keep every drawback in their penalty, and nothing else there', () => {
    for (const held of [...abilities.all, ...attachments.all]) {
      expect(drawbacksIn(held), held.name).toEqual([]);
      expect(held.penalty?.modifiers.filter((it) => !isDrawback(it)) ?? [], held.name).toEqual([]);
    }
  });

  test('read differently at each rank, with what they make', () => {
    const alike = abilities.all.filter((card) => {
      const ranks = Array.from({ length: card.most }, (_, rank) => fullTextOf(card, rank));
      return distinct(ranks) < card.most;
    });
    expect(namesOf(alike)).toEqual([]);
  });
});

describe('the courses', () => {
  const SET = 'fight fight fight fight angel fight fight fight fight boss'.split(' ');

  test('are chapters of 20, 30 and 50 rooms, each with its own look, and a trial for each class', () => {
    expect([chapters.map(lastRoom), distinct(chapters.map(({ look }) => look))]).toEqual([[20, 30, 50], 3]);
    const trials = challengesOf(shipped, 'trial').map(({ challenge }) => heroIn(shipped, challenge.outfit));
    expect(trials.map(({ heroClass }) => heroClass)).toEqual(classes.all);
    expect(challengesOf(shipped, 'daily')).not.toEqual([]);
  });

  test('drop higher rarities in each later chapter', () => {
    const shareFrom = ({ rarities: weights }, rank) =>
      sum(weights.slice(rank), Number) / sum(weights, Number);
    for (const [at, later] of chapters.slice(1).entries()) {
      const gains = [1, 2, 3, 4].map((rank) => shareFrom(later, rank) - shareFrom(chapters[at], rank));
      expect([Math.min(...gains) >= 0, Math.max(...gains) > 0]).toEqual([true, true]);
    }
  });

  test.each(byName(shipped.courses.all))('%s is the start and sets of ten, on any seed', (_, course) => {
    const uses = ['start', ...course.bosses.flatMap(() => SET)];
    const foesOf = { start: /^$/, angel: /^$/, fight: /^(common,?)+$/, boss: /^boss$/ };
    for (let seed = 0; seed < sampleOrFull(8, 200); seed++) {
      expect(routeOf(course, `${seed}`).map(({ use }) => use)).toEqual(uses);
      const kindsIn = (room) =>
        wavesOf(course, `${seed}`, room)
          .flat()
          .map(({ type }) => (type.boss ? 'boss' : 'common'));
      expect(uses.filter((use, room) => !foesOf[use].test(kindsIn(room).join()))).toEqual([]);
    }
  });
});

describe('the enemies', () => {
  const met = new Set(chapters.flatMap(({ roster }) => roster.map(({ type }) => type)));
  const bosses = new Set(chapters.flatMap((chapter) => chapter.bosses));

  /** How it moves and attacks, without its numbers or its looks. */
  function patternOf({ phases }) {
    const shapeOf = ({ name, args }) => {
      const flight = args.shot && shipped.shots.get(args.shot).operations.map(({ op }) => op);
      return [name, args.at, args.count, args.degrees === 360, args.length > 0, args.reckless, flight];
    };
    return phases.flatMap(({ moves }) =>
      moves.map(({ times, warnings, actions }) => [times, [...warnings, ...actions].map(shapeOf)]),
    );
  }

  test('are 15 kinds or more, some elemental, and 6 bosses, with distinct patterns', () => {
    const everyone = [...met, ...bosses];
    expect([met.size >= 15, bosses.size]).toEqual([true, 6]);
    expect([...met].filter(({ tags }) => tags.includes('elemental')).length).toBeGreaterThanOrEqual(3);
    expect(distinct(everyone.map((type) => [type.phases[0].steer, patternOf(type)]))).toBe(everyone.length);
  });
});

describe('the layouts', () => {
  test('are 30 or more for fights, all different, with walls, water and spikes among them', () => {
    const fights = layouts.all.filter(({ use }) => use === 'fight').map(({ rows }) => rows.join(''));
    expect(distinct(fights)).toBe(fights.length);
    expect(fights.length).toBeGreaterThanOrEqual(30);
    expect(new Set(fights.join(''))).toEqual(new Set('.#~^'));
  });

  test('can each be walked all over, from the entrance to the door, without treading on spikes', () => {
    const barred = layouts.all.filter(({ rows }) => {
      const terrain = new Terrain(rows.map((row) => row.replaceAll('^', '~')));
      const isBarred = (place) => terrain.stopsAt(place, STOPS_BODIES);
      return !new Routes(terrain).joinsAllFloor() || [ENTRANCE, DOOR].some(isBarred);
    });
    expect(namesOf(barred)).toEqual([]);
  });
});

// No code or content names any of these pairs.

import { describe, expect, test } from 'vitest';
import { Catalogue } from '../../../engine/content/catalogue.ts';
import { padFor as climbingPad } from '../../getwithit/rules/pad.ts';
import { area, FLOOR } from '../../getwithit/testing/yard.ts';
import { content, inPortal, type Outing, onRange } from '../testing/outing.ts';
import { fold } from './game.ts';

const statusesOn = ({ statuses }) => statuses.map(({ type }) => type.id);

/** Walking on the spot, so that the gun holds its fire. */
function throwOnly(range: Outing, ticks = 50): Outing {
  for (let tick = 0; tick < ticks; tick++)
    range.tick({ move: { x: tick % 2 ? 1 : -1, y: 0 }, hold: tick === 0 ? ['throw'] : [] });
  return range;
}

describe('a Spelltanks spell bends the boomerang', () => {
  const OFF_THE_LINE = [{ x: 270, y: 80 }];
  const boomerangHits = (range: Outing) => range.hitsOn(range.foe(), 'Boomerang').length;

  test('a throw that would miss is steered onto its target', () => {
    expect(boomerangHits(throwOnly(onRange(OFF_THE_LINE)))).toBe(0);
    expect(boomerangHits(throwOnly(onRange(OFF_THE_LINE, { cards: ['spelltanks:home'] })))).toBeGreaterThan(
      0,
    );
  });

  test('a spell that is taken out of the gun bends nothing', () => {
    const range = onRange(OFF_THE_LINE, { cards: ['spelltanks:home'] });
    range.send({ type: 'edit', row: ['spelltanks:bolt', null, null, null] });
    expect(boomerangHits(throwOnly(range))).toBe(0);
  });

  test('a homing, splitting boomerang haunts what it hits, and can be thrown again', () => {
    const cards = ['spelltanks:home', 'spelltanks:split', 'xenocore:grave-throw'];
    const range = throwOnly(onRange([{ x: 330, y: 40 }], { cards }), 30);
    // Three pieces, each with 60% of the boomerang's 25, and the upgrade's 10% more.
    expect(range.hitsOn(range.foe()).map(({ amount }) => amount)).toEqual([16.5, 16.5, 16.5]);
    expect(statusesOn(range.foe())).toEqual(['xenocore:haunted']);
    range.play(2);
    throwOnly(range, 1);
    expect(range.seen('used').filter(({ action }) => action === 'throw')).toHaveLength(2);
  });
});

test('a Xenocore element rides on a Stillshot ricochet of a Spelltanks bolt', () => {
  const hauntedWith = (...cards: string[]) => {
    const range = onRange(
      [
        { x: 150, y: 0 },
        { x: 200, y: 150 },
      ],
      { cards },
    ).play(1.5);
    expect(range.hitsOn(range.foe(), 'Bolt')).not.toEqual([]);
    return range.foes.map((foe) => statusesOn(foe).includes('xenocore:haunted'));
  };
  expect(hauntedWith('stillshot:ricochet')).toEqual([false, false]);
  expect(hauntedWith('xenocore:grave-throw')).toEqual([true, false]);
  expect(hauntedWith('xenocore:grave-throw', 'stillshot:ricochet')).toEqual([true, true]);
});

test('a Stillshot ability multiplies the boomerang and the gun alike', () => {
  const firstVolleys = (cards: string[]) => {
    const range = onRange([{ x: 900, y: 0 }], { cards });
    const countOf = (name: string) => range.arena.shots.filter(({ type }) => type.name === name).length;
    range.until(() => countOf('Bolt') > 0);
    const bolts = countOf('Bolt');
    range.tick({ hold: ['throw'] });
    return [bolts, countOf('Boomerang')];
  };
  expect(firstVolleys([])).toEqual([1, 1]);
  expect(firstVolleys(['stillshot:twin-shot'])).toEqual([2, 2]);
});

describe('an on-hit effect rides on the hammer', () => {
  const yard = {
    ...{
      id: 'test:yard',
      name: 'Yard',
      rocks: [FLOOR],
      start: { x: 0, y: 0 },
      goal: area(-59, -40, -58, -39),
    },
    enemies: [{ enemy: 'fold:unfolder-crane', ...area(2.4, -3, 2.6, -2.8) }],
  };
  const packed = fold.content.load([{ name: 'yard.json', text: JSON.stringify({ shafts: [yard] }) }]).content;
  const inYard = { ...packed, shafts: new Catalogue('shafts', [packed.shafts.get(yard.id)]) };

  function afterABlow(cards: string[]) {
    const climb = inPortal('shaft', { content: inYard, cards });
    const foe = climb.foe();
    for (let tick = 0; tick < 240 && climb.hitsOn(foe).length === 0; tick++) {
      const aim = tick % 40 < 20 ? { x: -3, y: -3 } : { x: 3, y: -1 };
      climb.send(climbingPad({ move: 0, jump: false, aim }));
    }
    expect(climb.hitsOn(foe)[0].tags).toContain('hammer');
    return statusesOn(foe);
  }

  test.each([
    [[], []],
    [['stillshot:blaze'], ['stillshot:burning']],
    [['xenocore:grave-throw'], ['xenocore:haunted']],
  ])('%j leaves %j', (cards, statuses) => {
    expect(afterABlow(cards)).toEqual(statuses);
  });
});

describe('a crawler passive works in an arena', () => {
  test('a vampire fang heals 1 for a kill there', () => {
    const healthAfterAKill = (passives: string[]) => {
      const range = onRange(
        [
          { x: 150, y: 0 },
          { x: 900, y: 0 },
        ],
        { passives, health: 20 },
      );
      range.foe().health = 1;
      range.next('died');
      return range.hero.health;
    };
    expect([[], ['crawler:vampire-fang']].map(healthAfterAKill)).toEqual([20, 21]);
  });

  test('a heart container adds 5 to the health there', () => {
    const { hero } = inPortal('gauntlet', { passives: ['crawler:heart-container'] });
    expect(hero.maxHealth).toBe(content.hero.health + 5);
  });
});

describe('the gun', () => {
  const TWO = [
    { x: 0, y: 200 },
    { x: 300, y: 0 },
  ];

  test('fires by itself at the closest enemy while the hero stands, wherever the aim is', () => {
    const range = onRange(TWO).play(1);
    expect(range.foes.map((foe) => range.damageTo(foe, 'Bolt') > 0)).toEqual([true, false]);
  });

  test('holds its fire while the hero walks', () => {
    expect(
      onRange(TWO)
        .play(1, { move: { x: 1, y: 0 } })
        .seen('fired'),
    ).toEqual([]);
  });

  test('drains the bar that the spell is cast from', () => {
    const casts = (seconds: number) => {
      const range = onRange(TWO, { energy: 100 }).play(seconds);
      range.tick({ hold: ['spell'] });
      return range.seen('used').length;
    };
    expect([casts(0), casts(12)]).toEqual([1, 0]);
  });
});

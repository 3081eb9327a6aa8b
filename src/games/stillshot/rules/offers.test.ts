import { describe, expect, test } from 'vitest';
import { openStream, pickOne } from '../../../engine/core/random.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { wearing } from '../testing/camps.ts';
import { HEAL, LEFT, outing, pad, STAND, TAKE } from '../testing/outing.ts';
import { plain, plainWith } from '../testing/plain.ts';
import { standingOn } from './curve.ts';
import { cardsForLevel, nextCard, usableCards, withCard } from './offers.ts';

const namesOf = (cards) => cards.map(({ type }) => type.name);

/** In a fight that will not end, a tick after earning this much. */
function earning(experience, plan) {
  const run = outing(plan).skipTo(1);
  run.place('post', 0, 200);
  run.state.experience = experience;
  return run.play(1);
}

/** Every offer is this one ability. */
function onlyAbility(a) {
  return { loaded: plainWith({ abilities: { a, b: null, c: null, d: null, e: null, f: null } }) };
}

test.each([
  [9, { level: 1, earned: 9, needed: 10 }],
  [10, { level: 2, earned: 0, needed: 20 }],
  [59, { level: 3, earned: 29, needed: 30 }],
  [9999, { level: 4, earned: 40, needed: 40 }],
])('with levels of 10, 20, 30 and no more, %i experience is %j', (experience, standing) => {
  expect(standingOn({ first: 10, step: 10 }, experience, 4)).toEqual(standing);
});

describe('a level-up', () => {
  test('stops the fight for a choice of three cards', () => {
    expect(earning(9).state.offer).toBeNull();
    const run = earning(10);
    expect(run.run.status.options).toEqual([0, 1, 2].map((card) => ({ type: 'take', card })));
    expect([run.send(STAND), run.send(HEAL), run.state.level]).toEqual(['refused', 'refused', 2]);
  });

  test('gives the card that was picked, and a moment of safety', () => {
    const run = earning(10);
    const picked = run.state.offer.cards[2];
    run.send({ type: 'take', card: 2 });
    expect([run.state.build, run.hero.safeTicks, run.send(TAKE)]).toEqual([[picked], 36, 'refused']);
  });

  test('comes once for each level, when several are earned at once', () => {
    const run = earning(60).playUntil(({ state }) => !state.offer);
    expect([run.state.level, run.seen('offered').length, run.seen('taken').length]).toEqual([4, 3, 3]);
  });

  test('from the coins that fly at a clear comes after the last, and before the door', () => {
    const run = outing()
      .clear(2)
      .playUntil(({ state }) => state.offer);
    expect(run.state).toMatchObject({ experience: 16, stage: { kind: 'lull' } });
  });

  test('raises the rank of a card that is taken again, and is passed over when none is left', () => {
    const run = earning(60, onlyAbility({ most: 2, modifiers: [{ stat: 'maxHealth', add: [10, 30] }] }));
    run.playUntil(({ state }) => state.level === 4 && !state.offer);
    expect([run.state.build, run.hero.maxHealth, run.hero.health]).toMatchObject([[{ rank: 1 }], 130, 130]);
  });

  test('applies the penalty with the gain', () => {
    const run = earning(10, onlyAbility({ penalty: [{ stat: 'maxHealth', multiply: 0.5 }] }));
    run.send(TAKE);
    expect(run.hero).toMatchObject({ health: 50, maxHealth: 50 });
  });

  test("sets off a new card's rules for a fight's start at once, and those for a level-up", () => {
    const barrier = (on, amount) => ({ on, actions: [{ do: 'armour', amount }] });
    const run = earning(30, onlyAbility({ rules: [barrier('roomStart', 10), barrier('levelUp', 1)] }));
    expect([TAKE, TAKE].map((command) => run.send(command) && run.hero.armour)).toEqual([11, 12]);
  });
});

describe('an offer', () => {
  test('is three different cards, none a blessing or past its last rank, and any card can come', () => {
    const seen = new Set();
    for (let seed = 0; seed < sampleOrFull(10, 200); seed++) {
      let build = [];
      for (let level = 2; level < 17; level++) {
        const cards = cardsForLevel(plain, { seed: `${seed}`, outfit: wearing(), build }, level);
        expect(new Set(namesOf(cards)).size).toBe(3);
        expect(Math.max(...cards.map(({ rank }) => rank))).toBeLessThan(5);
        for (const name of namesOf(cards)) seen.add(name);
        build = withCard(build, cards[0]);
      }
    }
    expect([...seen].sort()).toEqual([...'abcdef']);
  });

  test('has no card that would do nothing with this weapon and build', () => {
    const { content } = plainWith({
      statuses: { burn: { tags: ['fire'], look: 'fire', seconds: 1 } },
      abilities: {
        a: { most: 1, rules: [{ on: 'hit', actions: [{ do: 'afflict', status: 'test:burn' }] }] },
        b: { modifiers: [{ stat: 'damage', increase: 50, if: { against: ['fire'] } }] },
        c: { notFor: ['weapon'] },
        d: { operations: [{ op: 'pierce', count: 1, tag: 'axe' }] },
        e: { rules: [{ on: 'collect', if: { tag: 'coin' }, actions: [{ do: 'heal', amount: 1 }] }] },
      },
    });
    const usable = (build) => namesOf(usableCards(content, { outfit: wearing(), build }));
    expect(usable([])).toEqual(['a', 'e', 'f', 'vigour']);
    expect(usable([nextCard([], content.abilities.get('test:a'))])).toEqual(['b', 'e', 'f', 'vigour']);
  });

  test('is the same after the same picks however the fights go, and another with another seed', () => {
    function offersIn(seed, moves) {
      const run = outing({ seed });
      const stream = openStream(seed, 'fidgeting');
      const offers = [];
      run.playUntil(
        ({ state }) => state.level === 5 && !state.offer,
        () => {
          const { offer, stage } = run.state;
          if (offer?.from === 'level') offers.push(namesOf(offer.cards));
          const fidgets = !offer && stage.kind === 'fight' && run.arena.tick % 40 < 30;
          return fidgets ? pickOne(stream, moves) : run.plainInput();
        },
      );
      return { offers, ticks: run.state.tick };
    }
    const [calm, restless] = [offersIn('one', [STAND]), offersIn('one', [LEFT, pad(1, -1)])];
    expect(restless.ticks).not.toBe(calm.ticks);
    expect(restless.offers).toEqual(calm.offers);
    expect(offersIn('two', [STAND]).offers).not.toEqual(calm.offers);
  });
});

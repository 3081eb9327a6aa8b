import { describe, expect, test } from 'vitest';
import { piece, wearing } from '../testing/camps.ts';
import { HEAL, LEFT, outing, STAND, TAKE, UP } from '../testing/outing.ts';
import { plainWith } from '../testing/plain.ts';
import { ANGEL } from './tuning.ts';

const withAbility = (a, plan) => outing({ loaded: plainWith({ abilities: { a } }), ...plan });
const withProtection = (points) => wearing(piece('vest', { points: { 'test:armour-0': points } }));

/** A dummy has died 300 away, and a post keeps the room from being cleared. */
function afterAKill(run = outing().skipTo(1)) {
  run.place('dummy', 0, 300);
  run.place('post', 200, 600);
  return run.play(120);
}

describe('coins', () => {
  test('lie where they fell, and give nothing yet', () => {
    const run = afterAKill();
    const lying = structuredClone(run.arena.pickups);
    expect(lying.map(({ amount }) => amount)).toEqual([1, 1, 1, 1]);
    expect(run.play(300).arena.pickups).toEqual(lying);
    expect(run.state).toMatchObject({ experience: 0, money: 0 });
  });

  test('give their experience on the tick that they are touched, and no money', () => {
    const run = afterAKill();
    run.playUntil(
      () => run.seen('collected').length > 0,
      () => run.toward(run.arena.pickups[0]),
    );
    expect(run.state).toMatchObject({ experience: 4 - run.arena.pickups.length, money: 0 });
    expect(run.state.experience).toBeGreaterThan(0);
  });

  test('set off from further away with more reach', () => {
    const run = withAbility({ modifiers: [{ stat: 'reach', add: 400 }] }).skipTo(1, 'a');
    expect(afterAKill(run).state).toMatchObject({ experience: 4, money: 0 });
  });

  test('all pay at the clear, touched or not, once; the rest then fly in, and the door waits for them', () => {
    const run = afterAKill();
    run.playUntil(
      () => run.state.experience > 0,
      () => run.toward(run.arena.pickups[0]),
    );
    run.foes[0].health = 0;
    run.play(1, LEFT);
    expect([run.state.money, run.state.cleared, run.arena.pickups.length > 0]).toEqual([8, 1, true]);
    run.playUntil(() => run.state.stage.kind === 'open');
    expect([run.arena.pickups, run.play(100).state.experience, run.state.money]).toEqual([[], 4, 8]);
    expect(run.seen('paidOut')).toMatchObject([{ money: 8, total: 8 }]);
  });

  test('add up from room to room', () => {
    const totals = outing().clear(3).seen('paidOut');
    expect(totals).toMatchObject([16, 32, 48].map((total) => ({ money: 16, total })));
  });

  test('are scaled by the stats for experience and for money, each apart', () => {
    const modifiers = [
      { stat: 'experience', increase: -50 },
      { stat: 'money', increase: 25 },
    ];
    expect(withAbility({ modifiers }).skipTo(1, 'a').reach(2).state).toMatchObject({
      experience: 4,
      money: 20,
    });
  });
});

describe('the door', () => {
  test('stays shut in a fight', () => {
    const run = outing().skipTo(1);
    run.place('post', 200, 0);
    expect(run.play(400, UP).state.room).toBe(1);
  });

  test('is only in the middle of the top wall', () => {
    expect(outing().play(30, LEFT).play(400, UP).state.room).toBe(0);
    expect(outing().play(175, UP).state.room).toBe(1);
  });

  test('lets the hero through with the same health', () => {
    const run = outing()
      .reach(1)
      .playUntil(({ foes }) => foes.length > 0);
    expect(run.suffer(30).reach(2).hero).toMatchObject({ health: 70, maxHealth: 100 });
  });
});

describe('the angel', () => {
  function meeting(health, plan) {
    const run = outing(plan).skipTo(5);
    run.hero.health = health;
    return run.playUntil(({ state }) => state.offer);
  }

  test('must be met before the door opens', () => {
    const run = outing().skipTo(5);
    Object.assign(run.hero, { y: ANGEL.y - 150 });
    expect(run.play(200, UP).state).toMatchObject({ room: 5, offer: null });
  });

  test('offers healing or one blessing', () => {
    const { run, state } = meeting(100);
    expect(run.status).toEqual({ kind: 'choosing', options: [HEAL, TAKE] });
    expect(state.offer.cards.map(({ type }) => type.name)).toEqual(['vigour']);
  });

  test.each([
    [10, HEAL, { health: 50, maxHealth: 100 }],
    [90, HEAL, { health: 100, maxHealth: 100 }],
    [10, TAKE, { health: 60, maxHealth: 150 }],
  ])('at %i health, %j gives %j, and only once', (health, command, after) => {
    const run = meeting(health);
    run.send(command);
    expect([run.send(HEAL), run.send(TAKE)]).toEqual(['refused', 'refused']);
    expect(run.reach(6).hero).toMatchObject(after);
    expect(run.seen('offered')).toHaveLength(1);
  });

  test('offers only healing to one who has every blessing', () => {
    const run = outing()
      .skipTo(5, 'vigour', 'vigour')
      .playUntil(({ state }) => state.offer);
    expect([run.run.status.options, run.send(TAKE)]).toEqual([[HEAL], 'refused']);
  });
});

describe('protection', () => {
  test('stops a hit of any size for each charge', () => {
    const run = outing({ outfit: withProtection(2) }).skipTo(1);
    run.place('post', 0, 200);
    expect([999, 999, 30].map((blow) => run.suffer(blow).hero.health)).toEqual([100, 100, 70]);
  });

  test('is carried from room to room, and refills only on entering a set of ten', () => {
    const run = outing({ outfit: withProtection(2) }).skipTo(9);
    run
      .playUntil(({ foes }) => foes.length > 0)
      .suffer(1)
      .suffer(1);
    expect([10, 11].map((room) => run.reach(room).hero.wards)).toEqual([0, 2]);
    run.playUntil(({ foes }) => foes.length > 0).suffer(1);
    expect(run.reach(12).hero.wards).toBe(1);
    expect(run.seen('refilled')).toMatchObject([{ wards: 2 }]);
  });

  test('from a card comes at once, and gives back no charge that was spent', () => {
    const abilities = { vigour: { modifiers: [{ stat: 'protection', add: 3 }] } };
    const run = outing({ loaded: plainWith({ abilities }), outfit: withProtection(2) }).skipTo(5);
    run.hero.wards = 1;
    run.playUntil(({ state }) => state.offer).send(TAKE);
    expect(run.hero.wards).toBe(4);
  });

  test('that a rule gives back stops at the full number', () => {
    const rules = [{ on: 'clear', actions: [{ do: 'protect', count: 5 }] }];
    const run = withAbility({ rules }, { outfit: withProtection(2) }).skipTo(1, 'a');
    run.hero.wards = 0;
    expect(run.clear(1).hero.wards).toBe(2);
  });
});

describe('the end of a run', () => {
  test('is a win once the last boss is dead and its coins are in, with no further offer', () => {
    const run = outing().skipTo(20);
    run.state.experience = 9;
    expect(run.finish().state).toMatchObject({ outcome: 'won', cleared: 20, experience: 17, offer: null });
    expect([run.seen('won').length, run.send(STAND)]).toEqual([1, 'refused']);
  });

  test('is a loss at 0 health, and that room pays nothing', () => {
    const run = afterAKill().suffer(100);
    expect(run.state).toMatchObject({ outcome: 'lost', cleared: 0, money: 0 });
    expect(run.send(STAND)).toBe('refused');
  });

  test('is put off once by a revival, which gives what its card says whatever scales healing', () => {
    const run = withAbility({
      modifiers: [{ stat: 'healing', increase: -50 }],
      rules: [{ on: 'hurt', actions: [{ do: 'revive', percent: 40 }] }],
    });
    run.skipTo(1, 'a').playUntil(({ foes }) => foes.length > 0);
    expect([run.suffer(10).hero.health, run.suffer(999).hero.health]).toEqual([90, 40]);
    run.reach(2).playUntil(({ foes }) => foes.length > 0);
    expect([run.suffer(999).state.outcome, run.seen('revived').length]).toEqual(['lost', 1]);
  });
});

test('a kill scores 5, a fight 30 and a boss 200, times the wealth; a summons scores and drops nothing', () => {
  const rules = [{ on: 'die', actions: [{ do: 'summon', creature: 'test:dummy', at: 'self' }] }];
  expect(outing().clear(1).state.tally.score).toBe(2 * (2 * 5 + 30));
  expect(outing().skipTo(10).clear(10).state.tally.score).toBe(2 * (5 + 200));
  const run = outing({ loaded: plainWith({ enemies: { post: { health: 20, rules } } }) }).skipTo(1);
  run.place('post', 0, 200);
  expect(run.clear(1).state).toMatchObject({ money: 0, tally: { kills: 2, score: 2 * (5 + 30) } });
});

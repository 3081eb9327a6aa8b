import { describe, expect, test } from 'vitest';
import { bearing } from '../../../engine/arena/geometry.ts';
import { NO_ASSISTS } from '../../../engine/core/assists.ts';
import type { Input } from '../../../engine/core/game.ts';
import { sum } from '../../../engine/core/maths.ts';
import { openStream } from '../../../engine/core/random.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { script } from '../testing/bouts.ts';
import { leastBuildFor, randomBuild } from '../testing/builds.ts';
import { cardOf, common, content, creature, idOf, moveOf, must, POST, upgrade } from '../testing/content.ts';
import { browse, goThrough, passRoom, passTo, stageOf, winFight } from '../testing/journey.ts';
import { at, DOWN, newRun, type Scene, scene, TOUGH, UP } from '../testing/scene.ts';
import { idledBy, replacedBy, wouldServe } from './build.ts';
import type { Card } from './content-types.ts';
import { xenocore } from './game.ts';
import { cardsOf, waresOf } from './offers.ts';
import { doorsTo, drawElements, layoutOf, placeOf } from './route.ts';
import { doorSpots } from './run.ts';
import type { Reward, Xenocore } from './state.ts';
import { ENTRANCE, STALL } from './tuning.ts';
import { armourPercent, waveCount, wavesOf } from './waves.ts';

const { day } = content;
const SHOP = 7;
const BOSS = 8;
const LAST = 24;
const ROOMS = Array.from({ length: LAST }, (_, index) => index + 1);
const FIGHTS = ROOMS.filter((room) => room % 8 >= 1 && room % 8 <= 6);
const SEEDS = Array.from({ length: sampleOrFull(40, 400) }, (_, index) => `seed ${index}`);
const RUNS = SEEDS.map((seed) => newRun(seed).state);

/** A room just won, with this reward. */
function rewardedWith(reward: Reward, staging = {}): Scene {
  const room = scene({ enemies: [at({ ...POST, coins: 0 }, 200)], ...staging });
  room.state.reward = reward;
  return winFight(room);
}

function take(run: Scene, card: Card): void {
  run.state.stage = { kind: 'cards', cards: [card] };
  run.input({ type: 'take', card: 0 });
}

function inShop(coins: number, seed = 'shop'): Scene {
  const run = passTo(newRun(seed), SHOP);
  run.arena.coins = coins;
  browse(run);
  return run;
}

describe('a run', () => {
  test('is three regions, each six fights, a shop and a boss, and then it is won', () => {
    const run = newRun('the whole day');
    const met = ROOMS.map(() => {
      const { waves } = run.arena;
      const boss = waves.flat().find(({ type }) => type.boss)?.type.name;
      const kind = boss ?? run.state.stage.kind;
      expect(xenocore.status(content, run.state).kind).toBe('running');
      passRoom(run);
      return kind;
    });
    const bosses = ['matron', 'maw', 'xenocore'].map((name) => creature(name).name);
    expect(met).toEqual(bosses.flatMap((boss) => [...Array(6).fill('fight'), 'shop', boss]));
    expect(xenocore.status(content, run.state)).toEqual({ kind: 'ended', outcome: 'won' });
  });

  test('is lost at 0 health, and says who struck last', () => {
    const room = scene({ enemies: [at(creature('melee'), 50)], health: 1 });
    room.until(() => room.state.outcome);
    expect(room.state).toMatchObject({ outcome: 'lost', slainBy: idOf('melee') });
  });

  test('carries health, energy and gems through a door', () => {
    const room = goThrough(rewardedWith({ kind: 'currency' }, { health: 37, energy: 12, coins: 5 }));
    expect(room.hero).toMatchObject({ health: 37, energy: 12, ...ENTRANCE });
    expect(room.arena.coins).toBe(5 + day.currencyReward);
  });

  test('tallies damage by source, and notes the enemies met and the cards seen for the codex', () => {
    const run = newRun('tally');
    run.hero.health = TOUGH;
    while (run.state.stage.kind !== 'cards') run.tick(script(run));
    const { damageDealt, damageTaken, seen } = run.state.tally;
    expect(damageDealt.map(({ source }) => source).sort()).toEqual(['Boomerang', 'Spin']);
    const enemies = wavesOf(content, run.state).flat();
    const byHazards = sum(run.seen('hurt'), (hit) =>
      hit.by !== run.hero.team && hit.team !== run.hero.team ? hit.amount : 0,
    );
    expect(sum(damageDealt, ({ amount }) => amount) + byHazards).toBeCloseTo(
      sum(enemies, ({ type }) => Math.round(type.health * run.arena.menace.vigour)),
    );
    expect(damageTaken).toBe(TOUGH - run.hero.health);
    expect(new Set(seen)).toEqual(new Set([...enemies, ...run.state.stage.cards].map(({ type }) => type.id)));
  });

  test('the resistance assist softens hits, in later rooms too', () => {
    const room = scene({ enemies: [at(creature('melee'), 50)] });
    room.input({ type: 'assists', assists: { ...NO_ASSISTS, resistancePercent: 50 } });
    expect(room.next('hurt').amount).toBe(
      Math.ceil(common(moveOf(creature('melee'), 'strike').args, 'amount') / 2),
    );
    expect(passRoom(room).arena.resistancePercent).toBe(50);
  });
});

describe('the elements', () => {
  test('each run draws 4 of the 8, and any can be drawn', () => {
    const draws = SEEDS.map((seed) => drawElements(content, seed));
    expect(content.elements.all).toHaveLength(8);
    expect(draws.map((drawn) => new Set(drawn).size)).toEqual(SEEDS.map(() => 4));
    expect(new Set(draws.flat()).size).toBe(8);
  });

  test('an elemental reward is of one of those four, at random', () => {
    for (const run of RUNS) {
      const doors = ROOMS.flatMap((room) => doorsTo(content, run, room));
      const rewarded = doors.flatMap((door) => (door.kind === 'element' ? door.element : []));
      expect(run.elements.map(({ id }) => id)).toEqual(expect.arrayContaining(rewarded));
      expect(new Set(rewarded).size).toBeGreaterThan(1);
    }
  });
});

describe('rooms and doors', () => {
  test("every room is premade, of its region, and no region's fights repeat one", () => {
    const layouts = SEEDS.map((seed) => FIGHTS.map((room) => layoutOf(content, seed, room)));
    for (const ofRun of layouts) {
      expect(new Set(ofRun).size).toBe(FIGHTS.length);
      expect(ofRun.map(({ region }) => region)).toEqual(
        FIGHTS.map((room) => placeOf(content, room).region.id),
      );
    }
    expect(new Set(layouts.flat())).toEqual(
      new Set(content.layouts.all.filter(({ use }) => use === 'fight')),
    );
  });

  test('the first reward is elemental', () => {
    expect(new Set(RUNS.map(({ reward }) => reward.kind))).toEqual(new Set(['element']));
  });

  test('a later fight has a choice of doors, all different, among the four rewards', () => {
    const choices = RUNS.flatMap((run) => FIGHTS.slice(1).map((room) => doorsTo(content, run, room)));
    expect(Math.min(...choices.map((doors) => doors.length))).toBeGreaterThan(1);
    expect(
      choices.filter((doors) => new Set(doors.map((door) => JSON.stringify(door))).size < doors.length),
    ).toEqual([]);
    const kinds = new Set(choices.flat().map(({ kind }) => kind));
    expect(kinds).toEqual(new Set(['health', 'currency', 'element', 'boomerang']));
  });

  test('a door leads to the reward that it shows', () => {
    for (const door of newRun('doors').state.doors.keys()) {
      const run = winFight(newRun('doors'));
      run.input({ type: 'take', card: 0 });
      const shown = run.state.doors[door];
      expect(goThrough(run, door).state.reward).toEqual(shown);
    }
  });

  test('the doors are shut until the last enemy is dead', () => {
    const room = scene({ enemies: [at(POST, 0, 200)] });
    room.hero.x = must(doorSpots(room.state)[0]).x;
    expect(room.play(3, { move: UP }).state.room).toBe(1);
  });

  test.each(content.layouts.all)('in $name the hero can walk from the entrance to every door', (layout) => {
    for (const door of [0, 1, 2]) {
      const room = scene({ layout, hero: layout.terrain.standable(ENTRANCE) });
      room.state.doors = [{ kind: 'health' }, { kind: 'currency' }, { kind: 'boomerang' }];
      const goal = must(doorSpots(room.state)[door]);
      const reward = room.state.doors[door];
      while (room.state.room === 1 && room.state.tick < 600) {
        const heading = bearing(room.hero, layout.routes.next(room.hero, { x: goal.x, y: 1 }));
        room.tick({ move: { x: Math.cos(heading), y: Math.sin(heading) } });
      }
      expect([room.state.room, room.state.reward]).toEqual([2, reward]);
    }
  });
});

describe('rewards', () => {
  test('health raises the maximum, and heals as much', () => {
    const room = goThrough(rewardedWith({ kind: 'health' }, { health: 30 }));
    expect(room.hero).toMatchObject({
      maxHealth: content.hero.health + day.healthReward,
      health: 30 + day.healthReward,
    });
  });

  test('currency gives gems, on top of what the enemies dropped', () => {
    const room = rewardedWith({ kind: 'currency' }, { enemies: [at(creature('dasher'), 600)] });
    expect(room.arena.coins).toBe(day.currencyReward + creature('dasher').coins);
  });

  test.each([{ kind: 'boomerang' }, { kind: 'element', element: idOf('rust') }] as const)(
    'a $kind reward is one of three cards of that kind',
    (reward) => {
      const room = rewardedWith(reward);
      const { cards } = stageOf(room, 'cards');
      const elements = reward.kind === 'element' ? [reward.element] : [];
      expect(cards.map(({ type }) => type.elements)).toEqual([elements, elements, elements]);
      expect(new Set(cards.map(({ type }) => type)).size).toBe(3);
      room.input({ type: 'take', card: 1 });
      expect(room.state).toMatchObject({ build: [cards[1]], stage: { kind: 'doors' } });
    },
  );

  test('with no card left to offer, it is paid in gems', () => {
    const build = content.upgrades.all
      .filter(({ elements }) => elements.length === 0)
      .map((type) => cardOf(type));
    expect(rewardedWith({ kind: 'boomerang' }, { build }).arena.coins).toBe(day.currencyReward);
  });

  test('a boss restores a share of health, and gives an elemental card', () => {
    const run = passTo(newRun('boss'), BOSS);
    run.hero.health = 1;
    const { cards } = stageOf(winFight(run), 'cards');
    const { health, maxHealth } = run.hero;
    expect(health).toBe(Math.min(maxHealth, 1 + Math.round((maxHealth * day.bossHealPercent) / 100)));
    expect(cards.every(({ type }) => type.elements.length > 0)).toBe(true);
  });

  test('a card replaces the one in its slot, and tells what that would leave idle', () => {
    const room = scene({ build: ['hive-throw', 'frenzy', 'quake'] });
    const comet = upgrade('comet-throw');
    expect(replacedBy(room.state.build, comet)?.type).toBe(upgrade('hive-throw'));
    expect(idledBy(content, room.state.build, comet)).toEqual([upgrade('frenzy')]);
    take(room, cardOf(comet));
    expect(xenocore.build(room.state)).toEqual(['frenzy', 'quake', 'comet-throw'].map(idOf));
  });

  test('a rarer card has larger numbers', () => {
    const [modifier] = upgrade('hive-throw').modifiers;
    const damageAt = (rank: number) =>
      scene({ enemies: [at(POST, 100)], build: [cardOf('hive-throw', rank)] })
        .press('throw')
        .next('hurt').amount;
    (must(modifier).increase as number[]).forEach((increase, rank) => {
      expect(damageAt(rank)).toBeCloseTo(common(content.boomerang, 'damage') * (1 + increase / 100));
    });
  });
});

describe('no card is offered that would do nothing', () => {
  const serves = (name: string, ...held: string[]) =>
    wouldServe(
      content,
      held.map((other) => cardOf(other)),
      upgrade(name),
    );

  test.each([
    ['one that is held', 'hoard', ['hoard'], []],
    ['a faster Swarm with no Swarm', 'frenzy', ['hoard'], ['hive-throw']],
    ['luck with no chance to raise', 'lucky-star', ['hive-throw'], ['comet-throw']],
    ['command of ghosts with no ghost', 'lord-of-the-dead', ['grave-throw'], ['seance']],
    ['a duo with one element', 'grave-flies', ['hive-throw'], ['hive-throw', 'danse-macabre']],
    ["a duo without one element's effect", 'grave-flies', ['hive-throw', 'reaper'], ['hive-throw', 'seance']],
  ])('%s', (_, name, lacking, enough) => {
    expect([serves(name, ...lacking), serves(name, ...enough)]).toEqual([false, true]);
  });

  test('whatever the build, in a room or a shop, and at every rarity', () => {
    const ranks = RUNS.flatMap((state, index) => {
      const build = randomBuild(openStream('offers', 'build', index), index % 15);
      const run = { ...state, build, room: 2 };
      const cards = [...cardsOf(content, run), ...waresOf(content, run).flatMap(({ card }) => card ?? [])];
      expect(cards.filter(({ type }) => !wouldServe(content, build, type))).toEqual([]);
      return cards.map(({ rank }) => rank);
    });
    expect(new Set(ranks)).toEqual(new Set([0, 1, 2]));
  });

  test('and yet every upgrade is dealt to some build', () => {
    const neverDealt = content.upgrades.all.filter((type) => {
      const [element] = type.elements;
      const reward: Reward = element ? { kind: 'element', element } : { kind: 'boomerang' };
      const run = { ...must(RUNS[0]), build: leastBuildFor(type), reward };
      const isDealtBy = (seed: number) =>
        cardsOf(content, { ...run, seed: `${seed}` }).some((card) => card.type === type);
      return ![...Array(200).keys()].some(isDealtBy);
    });
    expect(neverDealt.map(({ name }) => name)).toEqual([]);
  });
});

describe('the shop', () => {
  test('sells boomerang upgrades, health, and elemental upgrades of only the elements not drawn', () => {
    for (const [index, run] of RUNS.entries()) {
      const build = randomBuild(openStream('stock', 'build', index), index % 6);
      const wares = waresOf(content, { ...run, build, room: SHOP });
      const elements = wares.flatMap(({ card }) => (card ? [card.type.elements] : []));
      expect(elements.filter(({ length }) => length === 0)).toHaveLength(day.shop.boomerang);
      expect(elements.filter(({ length }) => length > 0)).toHaveLength(day.shop.elemental);
      expect(run.elements.filter(({ id }) => elements.flat().includes(id))).toEqual([]);
      expect(wares.filter(({ card }) => !card)).toHaveLength(1);
    }
  });

  test('a purchase costs its price, and a ware is sold once', () => {
    const run = inShop(1000);
    const ware = must(stageOf(run, 'shop').wares[0]);
    expect([run.input({ type: 'buy', ware: 0 }), run.input({ type: 'buy', ware: 0 })]).toEqual([
      'ok',
      'refused',
    ]);
    expect(run.arena.coins).toBe(1000 - ware.price);
    expect(run.state.build.at(-1)).toBe(ware.card);
  });

  test('its health raises the maximum, and heals', () => {
    const run = inShop(1000);
    const { maxHealth } = run.hero;
    run.hero.health = 1;
    run.input({ type: 'buy', ware: stageOf(run, 'shop').wares.findIndex(({ card }) => !card) });
    expect(run.hero).toMatchObject({
      maxHealth: maxHealth + day.shop.health.maxHealth,
      health: Math.min(maxHealth + day.shop.health.maxHealth, 1 + day.shop.health.heals),
    });
  });

  test('a ware that another purchase has left with nothing to work on cannot be bought', () => {
    const run = inShop(1000);
    run.state.build = [cardOf('hive-throw')];
    const wares = ['comet-throw', 'frenzy'].map((name) => ({ card: cardOf(name), price: 1, sold: false }));
    run.state.stage = { kind: 'shop', wares, browsing: true, served: true };
    expect([run.input({ type: 'buy', ware: 0 }), run.input({ type: 'buy', ware: 1 })]).toEqual([
      'ok',
      'refused',
    ]);
  });

  test('once left, the stall opens again only after the hero has stepped away', () => {
    const run = inShop(0);
    expect(xenocore.status(content, run.state)).toEqual({ kind: 'choosing', options: [{ type: 'leave' }] });
    run.input({ type: 'leave' });
    run.until(() => run.hero.y > STALL.y + STALL.radius, { move: DOWN });
    expect(run.seen('shopOpened')).toHaveLength(1);
    run.next('shopOpened', { move: UP });
  });
});

describe('armour', () => {
  test('each room beaten raises its chance, from none; a shop is no room beaten', () => {
    const fought = ROOMS.filter((room) => room % 8 !== SHOP);
    expect(day.armourPercentPerRoom).toBeGreaterThan(0);
    expect(fought.map((room) => armourPercent(content, { room, hardships: [] }))).toEqual(
      fought.map((_, beaten) => beaten * day.armourPercentPerRoom),
    );
  });

  test.each([1, 10, 22])('in room %i, enemies have it as often as that', (room) => {
    const spawns = RUNS.flatMap((run) => wavesOf(content, { ...run, room, elementalTaken: 10 }).flat());
    const percent = (100 * spawns.filter(({ armoured }) => armoured).length) / spawns.length;
    expect(Math.abs(percent - armourPercent(content, { room, hardships: [] }))).toBeLessThan(
      room === 1 ? 0.01 : 5,
    );
  });
});

describe('waves', () => {
  const wavesNext = (run: Scene, room = 2) => waveCount(content, { ...run.state, room });

  test('every second elemental upgrade adds one: replacements and duos count, and boomerang upgrades do not', () => {
    const room = scene();
    const names = ['hive-throw', 'shockwave', 'comet-throw', 'hornet-whirl', 'buzzsaw', 'fireflies'];
    const added = names.map((name) => {
      take(room, cardOf(name));
      return wavesNext(room) - day.waves;
    });
    expect(added).toEqual([0, 0, 1, 1, 1, 2]);
    expect(room.seen('taken').map(({ addsWave }) => addsWave)).toEqual([
      false,
      false,
      true,
      false,
      false,
      true,
    ]);
    expect(winFight(goThrough(room)).seen('wave')).toHaveLength(day.waves + 2);
  });

  test("purchases count, and a boss's room has the added waves before its boss", () => {
    const run = inShop(1000);
    run.state.elementalTaken = 0;
    run.input({ type: 'buy', ware: 0 });
    run.input({ type: 'buy', ware: 1 });
    run.input({ type: 'leave' });
    const { waves } = goThrough(run).arena;
    expect(waves.map((wave) => wave.some(({ type }) => type.boss))).toEqual([false, true]);
  });

  test("healers come in fights, and never in a boss's room", () => {
    const hasHealer = (room: number) =>
      RUNS.some((run) =>
        wavesOf(content, { ...run, room, elementalTaken: 8 })
          .flat()
          .some(({ type }) => type === creature('healer')),
      );
    expect([6, 14, 22, 8, 16, 24].map(hasHealer)).toEqual([true, true, true, false, false, false]);
  });

  test('the next comes when one enemy is left', () => {
    const post = { type: POST, armoured: false };
    const room = scene({ waves: [[post, post, post], [post]], luck: openStream('waves', 'luck') }).play(2);
    room.foe().health = 0;
    expect(room.play(2).seen('wave')).toHaveLength(1);
    room.foe().health = 0;
    expect(room.play(0.1).seen('wave')).toHaveLength(2);
  });
});

test('one seed gives the same rooms and, after the same picks, the same offers, however the fights go', () => {
  function recordOf(seed: string, fightSeconds: number): string[] {
    const run = newRun(seed);
    return ROOMS.map(() => {
      const { layout, waves } = run.arena;
      const entered = JSON.stringify([layout, waves, run.state.doors, run.state.reward, run.state.stage]);
      run.hero.health = TOUGH;
      for (let left = fightSeconds * 60; left > 0 && run.state.stage.kind === 'fight'; left--)
        run.tick(script(run));
      const offered = JSON.stringify(winFight(run).state.stage.kind === 'cards' && run.state.stage);
      if (!run.state.outcome) passRoom(run);
      return entered + offered;
    });
  }
  expect(recordOf('fixed', 2)).toEqual(recordOf('fixed', 0));
  expect(recordOf('another', 0)).not.toEqual(recordOf('fixed', 0));
});

describe('a refused input changes nothing', () => {
  const PAD = [100, 0, 0, 0, 15];
  const dealt = () => winFight(newRun('refusals'));
  const lost = () => {
    const room = scene({ enemies: [at(creature('melee'), 50)], health: 1 });
    room.until(() => room.state.outcome);
    return room;
  };

  test.each<[string, () => Scene, Input<Xenocore>]>([
    ['a card during a fight', () => newRun('refusals'), { type: 'take', card: 0 }],
    ['leaving a fight', () => newRun('refusals'), { type: 'leave' }],
    ['a card that was not dealt', dealt, { type: 'take', card: 3 }],
    ['a pad while cards are shown', dealt, PAD],
    ['leaving the cards', dealt, { type: 'leave' }],
    ['a purchase among the cards', dealt, { type: 'buy', ware: 0 }],
    ['a purchase away from the stall', () => passTo(newRun('shop'), SHOP), { type: 'buy', ware: 0 }],
    ['a purchase without the gems', () => inShop(0), { type: 'buy', ware: 0 }],
    ['a ware that is not stocked', () => inShop(1000), { type: 'buy', ware: 9 }],
    ['a card at the stall', () => inShop(1000), { type: 'take', card: 0 }],
    ['a pad at the stall', () => inShop(1000), PAD],
    ['a pad after the end', lost, PAD],
  ])('%s', (_, reach, input) => {
    const run = reach();
    const before = [xenocore.save(run.state), run.events.length];
    expect(run.input(input)).toBe('refused');
    expect([xenocore.save(run.state), run.events.length]).toEqual(before);
  });
});

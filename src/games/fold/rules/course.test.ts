import { describe, expect, test } from 'vitest';
import { scratchHealthOf } from '../../../engine/arena/health.ts';
import { nthSeed } from '../../../engine/core/seed.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { atBoss, content, DOOR, inPortal, onBoard, portal, slime, sword } from '../testing/outing.ts';
import { cardsIn } from './build.ts';
import { bossOf } from './floors.ts';
import { fold } from './game.ts';
import { FIGHT_WAYS, PORTAL_WAYS } from './tuning.ts';

const FULL = content.hero.health;
const { portalGold, portalHealing, restingEnergy, prices } = content.fold;
const offeredIn = ({ state: { offer } }) => offer.cards ?? offer.wares.flatMap(({ card }) => card ?? []);

describe('the board', () => {
  test("settles a foe by the crawler's arithmetic, on the one health bar", () => {
    const run = onBoard({ row: [slime(9)], bag: [sword(3)] }).walk('right');
    expect(run.hero.health).toBe(FULL - (9 - 3));
    expect(scratchHealthOf(run.hero)).toBe(FULL - (9 - 3) / 2);
  });

  test('can end the run, and names the killer', () => {
    const { state } = onBoard({ row: [slime(9)], health: 9 }).walk('right');
    expect(state).toMatchObject({ outcome: 'lost', slainBy: 'crawler:slime' });
  });

  test('keeps its door locked while a portal is open', () => {
    const run = onBoard({ row: [DOOR, null, portal('rift')] });
    expect(run.input({ type: 'move', direction: 'right' })).toBe('refused');
  });

  test.each([
    ['a step into a portal', { type: 'move', direction: 'right' }],
    ['entering where there is none', { type: 'enter', direction: 'down', slot: null }],
    ['spending an empty slot', { type: 'enter', direction: 'right', slot: 1 }],
    ['a pad', [0, 0, 0, 0, 0]],
    ['a card that is not offered', { type: 'take', card: 0 }],
    ['a retreat', { type: 'retreat' }],
    ['a part that is not owned', { type: 'edit', row: ['spelltanks:bolt', 'spelltanks:home', null, null] }],
  ])('refuses %s, and changes nothing', (_, input) => {
    const run = onBoard({ row: [portal('rift')], bag: [sword(3)] });
    const before = fold.save(run.state);
    expect(run.input(input)).toBe('refused');
    expect(fold.save(run.state)).toEqual(before);
  });

  test('has every kind of portal, on every floor of every seed', () => {
    for (let index = 0; index < sampleOrFull(4, 400); index++) {
      for (let floor = 1; floor <= content.floors.length; floor++) {
        const { things } = onBoard({ seed: nthSeed('boards', index), floor }).state.board;
        const ways = things.flatMap((thing) =>
          thing?.kind === 'portal' ? content.portals.get(thing.id).way : [],
        );
        expect(new Set(ways)).toEqual(new Set(PORTAL_WAYS));
      }
    }
  });
});

describe('a portal', () => {
  test.each(PORTAL_WAYS)('the %s has the health and gold that the board left', (way) => {
    const run = onBoard({ row: [slime(10), portal(way)], gold: 7 })
      .walk('right')
      .enter();
    expect(run.state.scene.way).toBe(way);
    expect([run.hero.health, scratchHealthOf(run.hero), run.arena.coins]).toEqual([FULL - 10, FULL - 5, 7]);
  });

  test.each([
    [4, 12 / 16],
    [8, 1 / 2],
    [15, 1 / 2],
  ])('a sword of %i spent on a danger of 16 leaves %f of its strength', (value, share) => {
    const run = onBoard({ row: [portal('rift', 16)], bag: [sword(value)] }).enter(0);
    const { vigour, power } = content.floors[0].rift;
    expect(run.arena.menace.vigour).toBeCloseTo(vigour * share);
    expect(run.arena.menace.power).toBeCloseTo(power * share);
    expect(run.state.walker.bag[0]).toBeNull();
  });

  test.each([
    ['rift', 'upgrade'],
    ['circle', 'part'],
    ['gauntlet', 'ability'],
  ])('the %s gives one %s of three, gold and healing, and leaves the hero on its tile', (way, kind) => {
    const run = inPortal(way, { health: 20, energy: 0 }).winFight();
    const cards = offeredIn(run);
    expect(cards.map((card) => card.kind)).toEqual([kind, kind, kind]);
    run.send({ type: 'take', card: 1 });
    expect(cardsIn(run.state.build).map(({ type }) => type)).toContain(cards[1].type);
    expect(run.state).toMatchObject({
      scene: { way: 'board' },
      walker: { gold: portalGold },
      board: { heroTile: 1 },
    });
    expect(run.state.board.things[1]).toBeNull();
    expect(run.hero.health).toBeGreaterThanOrEqual(20 + portalHealing);
    expect(run.hero.energy).toBe(restingEnergy);
  });

  test.each(FIGHT_WAYS)('the %s offers the same cards, however its fight goes', (way) => {
    const eventful = inPortal(way).play(4, { hold: ['throw', 'spin'] });
    expect(offeredIn(eventful.winFight())).toEqual(offeredIn(inPortal(way).winFight()));
  });

  test('a shaft that is given up closes, and gives nothing', () => {
    const { state } = inPortal('shaft', { health: 20 }).send({ type: 'retreat' });
    expect(state).toMatchObject({ scene: { way: 'board' }, offer: null, walker: { gold: 0, health: 20 } });
  });

  test('a boon from the board lasts for one fight', () => {
    const run = onBoard({ row: [slime(1), portal('rift')], cards: ['fold:tally-stick'] }).walk('right');
    const boons = () => run.hero.statuses.map(({ type }) => type.id);
    run.enter();
    expect(boons()).toEqual(['fold:blooded']);
    run.winFight().send({ type: 'take', card: 0 });
    expect(boons()).toEqual([]);
  });
});

describe('the end of a floor', () => {
  const atShop = (staging) => onBoard({ row: [DOOR], ...staging }).walk('right');

  test('the shop sells a card of each kind once, to those who can pay', () => {
    const run = atShop({ gold: prices.upgrade + prices.part - 1 });
    expect(offeredIn(run).map(({ kind }) => kind)).toEqual(['upgrade', 'part', 'ability', 'relic']);
    expect([0, 0, 1].map((ware) => run.input({ type: 'purchase', ware }))).toEqual([
      'ok',
      'refused',
      'refused',
    ]);
    expect(run.arena.coins).toBe(prices.part - 1);
  });

  test('the shop sells no healing to the unhurt', () => {
    expect(atShop({ gold: 999 }).input({ type: 'purchase', ware: 4 })).toBe('refused');
  });

  test('its boss heals the hero as it falls, and the next floor adds a slot to the gun', () => {
    const run = atShop({ health: 40 }).send({ type: 'leave' });
    const slots = run.state.build.row.length;
    expect(run.arena.waves[0][0].type.boss).toBe(true);
    run.winFight();
    expect(run.hero.health).toBe(FULL);
    run.send({ type: 'take', card: 0 });
    expect([run.state.floor, run.state.scene.way, run.state.build.row.length]).toEqual([
      2,
      'board',
      slots + 1,
    ]);
  });
});

describe('the last boss', () => {
  const LAST = { floor: content.floors.length };
  const ways = bossOf(content, { seed: 'any', ...LAST }).phases.map(({ way }) => way);

  test('passes through all five ways of playing', () => {
    expect(ways.toSorted()).toEqual(['board', ...PORTAL_WAYS].toSorted());
    expect(ways.map((_, phase) => atBoss(phase, LAST).state.scene.way)).toEqual(ways);
  });

  test('takes half the health for a climb that is given up, and goes on', () => {
    const phase = ways.indexOf('shaft');
    const run = atBoss(phase, { ...LAST, health: 40 }).send({ type: 'retreat' });
    expect([run.hero.health, run.state.trial]).toEqual([20, { kind: 'boss', phase: phase + 1 }]);
  });

  test('ends the run as its last phase falls', () => {
    expect(atBoss(ways.length - 1, LAST).winFight().state.outcome).toBe('won');
  });
});

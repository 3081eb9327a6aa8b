import { describe, expect, test } from 'vitest';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { at, board, bow, content, contentWith, ENDLESS, enemy, potion, sword } from '../testing/board.ts';
import { contentModel } from './content.ts';
import { generateRoom } from './generate.ts';
import type { State } from './run.ts';
import { checkpoint, restore, resume, save } from './saving.ts';

const throughJson = (data: unknown) => JSON.parse(JSON.stringify(data));

function objectsIn(data: unknown): unknown[] {
  return typeof data === 'object' && data !== null ? [data, ...Object.values(data).flatMap(objectsIn)] : [];
}

describe('a save', () => {
  const midRoom = () => {
    const situation = { practice: true, bag: [bow(3), sword(2), potion(3)], passives: ['dodge'] };
    const run = board('@ . * 9 # ?', situation).move('right');
    return run.play({ type: 'flag', tile: at(2, 0) }, { type: 'wield', grip: 1 });
  };

  test.each([
    ['in the middle of a room', midRoom()],
    ['on a mine', board('@ *').move('right')],
    ['after a fatal attack', board('@ 30').move('right')],
    ['after a win', board('. . . . @ D', { lastRoom: 1 }).move('right')],
  ])('made %s comes back exactly', (_, { state }) => {
    expect(restore(content, throughJson(save(state)))).toEqual(state);
  });

  test('shares nothing with the state', () => {
    const { state } = midRoom().move('right');
    const live = new Set(objectsIn(state));
    expect(objectsIn(save(state)).filter((part) => live.has(part))).toEqual([]);
  });

  test.each([null, 'text', [], {}])('that is %j is refused', (saved) => {
    expect(() => restore(content, saved)).toThrow(BadInput);
  });

  const hero = (change: object) => (state: State) => Object.assign(state.hero, change);
  const room = (change: object) => (state: State) => Object.assign(state.board, change);
  const thing = (tile: number, put: unknown) => (state: State) =>
    Object.assign(state.board.things, { [tile]: put });

  test.each([
    ['negative health', hero({ health: -1 })],
    ['more than the maximum health', hero({ health: 21 })],
    ['no health, and no cause of death', hero({ health: 0 })],
    ['half a coin', hero({ gold: 0.5 })],
    ['a fourth slot', hero({ bag: [null, null, null, null] })],
    ['an unknown weapon', hero({ bag: [{ ...sword(2), id: 'gone:axe' }, sword(2), null] })],
    ['an unknown passive', hero({ passives: [{ id: 'gone:luck', paid: 5 }] })],
    ['a potion that is really gold', hero({ bag: [{ ...potion(3), id: 'crawler:gold' }, sword(2), null] })],
    ['a grip on a potion', hero({ grip: 2 })],
    ['a hero off the board', room({ heroTile: 36 })],
    ['a hero inside a block', room({ heroTile: at(4, 0) })],
    ['a short board', room({ things: [] })],
    ['a mine under a thing', room({ mines: [at(3, 0)] })],
    ['no door', thing(at(5, 5), null)],
    ['an unknown enemy', thing(at(3, 3), enemy('dragon', 5))],
    ['an unrolled enemy that is no dice', thing(at(3, 3), enemy('slime', null))],
    ['a fault in its undo history', (state: State) => state.history[0]?.board.things.fill(null)],
  ])('with %s is refused', (_, spoil) => {
    const saved = throughJson(save(midRoom().state));
    spoil(saved);
    expect(() => restore(content, saved)).toThrow(BadInput);
  });
});

describe('a checkpoint', () => {
  const premise = { seed: 'test', setup: ENDLESS };
  const situation = { health: 25, gold: 7, bag: [null, potion(4), bow(3)], passives: ['heart-container'] };
  const entered = board('. . . @ 2 D', situation).resist(25).move('right', 'right');
  const kept = throughJson(checkpoint(entered.state));

  /** The game's content with one entry changed, or removed. */
  function updated(id: string, change: object | null) {
    const lists = Object.entries(contentModel.load().bundle).map(([kind, entries]) => [
      kind,
      throughJson(entries).flatMap((entry: { id: string }) => {
        if (entry.id !== id) return [entry];
        return change ? [{ ...entry, ...change }] : [];
      }),
    ]);
    return contentModel.fromBundle(Object.fromEntries(lists)).content;
  }

  test('starts its room afresh, with the hero as they entered it', () => {
    expect(resume(content, premise, kept, 23)).toEqual({ state: entered.state, notices: [] });
  });

  test.each([
    [9, 9],
    [25, 23],
    [0, 1],
  ])('taken at 23 health, of a run last seen at %i, resumes at %i', (lastSeen, health) => {
    expect(resume(content, premise, kept, lastSeen).state.hero.health).toBe(health);
  });

  test('follows a renamed weapon, item or passive', () => {
    for (const id of ['crawler:bow', 'crawler:potion', 'crawler:heart-container']) {
      const renamed = updated(id, { id: 'crawler:new', formerIds: [id] });
      const { state, notices } = resume(renamed, premise, kept, 23);
      expect(state.hero).toEqual(JSON.parse(JSON.stringify(entered.hero).replace(id, 'crawler:new')));
      expect(notices).toEqual([]);
    }
  });

  test('refunds a removed item at its value, with a notice', () => {
    const { state, notices } = resume(updated('crawler:bow', null), premise, kept, 23);
    expect(state.hero).toMatchObject({ gold: 7 + 3, bag: [null, potion(4), null] });
    expect(notices).toEqual([expect.stringMatching(/"crawler:bow".* 3 gold/)]);
  });

  test('refunds an item that has become another kind of thing', () => {
    const { state } = resume(updated('crawler:potion', { kind: 'gold' }), premise, kept, 23);
    expect(state.hero).toMatchObject({ gold: 7 + 4, bag: [null, null, bow(3)] });
  });

  test('refunds a removed passive at what was paid, and takes back the health it allowed', () => {
    const { state, notices } = resume(updated('crawler:heart-container', null), premise, kept, 23);
    expect(state.hero).toMatchObject({ health: 20, gold: 7 + 30, passives: [] });
    expect(notices).toEqual([expect.stringMatching(/"crawler:heart-container".* 30 gold/)]);
  });

  test("keeps the Revealer's flags in the room that the new content makes", () => {
    const mines = { ...content.dungeon.mines, roomPercent: 100 };
    const mined = contentWith({ dungeons: [{ ...content.dungeon, mines }] });
    const passives = [{ id: 'crawler:mine-revealer', paid: 10 }];
    const { flags } = resume(mined, premise, { ...kept, passives }, 20).state.board;
    expect(flags).toEqual(generateRoom(mined, 'test', 2).mines);
    expect(flags).not.toEqual([]);
  });

  test.each([{ room: 0 }, { health: 0 }, { gold: -1 }, { bag: 'sword' }])('with %j is refused', (fault) => {
    expect(() => resume(content, premise, { ...kept, ...fault }, 20)).toThrow(BadInput);
  });
});

import { describe, expect, test, vi } from 'vitest';
import { resumeRun } from '../../../engine/runs/resume.ts';
import { tailOf, takeSnapshot } from '../../../engine/runs/snapshot.ts';
import { PlayedSession } from '../../../platform/play/played-session.ts';
import { piece, wearing } from '../testing/camps.ts';
import { LEFT, Outing, outing, runOf, TAKE } from '../testing/outing.ts';
import { plain, plainWith, rowsWith } from '../testing/plain.ts';
import { stillshot } from './game.ts';

const MIRE = {
  course: 'test:mire',
  outfit: wearing(piece('vest', { level: 5, points: { 'test:armour-0': 1 } })),
};
const copyOf = (data) => JSON.parse(JSON.stringify(data));

/** The game, with this in place of the shipped content. */
function gameWith(loaded) {
  return { ...stillshot, content: { ...stillshot.content, load: () => loaded } };
}

/** Played through a session, whose store keeps its last writes. */
class SavedOuting extends Outing {
  stored = { bundle: this.run.loaded.bundle, tapes: this.run.sealedTapes };
  #store = {
    saveSnapshot: async (run) =>
      Object.assign(this.stored, { snapshot: copyOf(takeSnapshot(run)), tail: undefined }),
    saveTail: async (run) => Object.assign(this.stored, { tail: copyOf(tailOf(run)) }),
  };
  rewardsOf = vi.fn(() => ({}));
  session = new PlayedSession(this.run, this.#store, this.rewardsOf);

  constructor(plan) {
    super(runOf(plan));
    void this.#store.saveSnapshot(this.run);
  }

  send(input) {
    return this.session.send(input);
  }

  get savedHash() {
    return (this.stored.tail ?? this.stored.snapshot).hash;
  }

  resumed() {
    return resumeRun(gameWith(this.run.loaded), this.stored);
  }

  fallenBack(loaded = this.run.loaded) {
    const snapshot = { ...this.stored.snapshot, hash: 'damaged' };
    const { run, notices } = resumeRun(gameWith(loaded), { ...this.stored, snapshot });
    return Object.assign(new Outing(run), { notices });
  }
}

const holdingsOf = ({ state: { money, finds, pity, experience, level, build, cleared } }) =>
  copyOf({ money, finds, pity, experience, level, build, cleared });

describe('a run is saved', () => {
  test('by the very input that changes its health, experience, level, abilities, room or clearing', () => {
    const layouts = { field: { rows: rowsWith({ 14: '.....^.....' }) }, glade: null, lawn: null };
    const run = new SavedOuting({ ...MIRE, loaded: plainWith({ layouts }) });
    const watched = ({ hero: { health }, state: { experience, level, build, room, cleared } }) => {
      return { health, experience, level, build, room, cleared };
    };
    const changed = new Set();
    while (run.state.room < 4) {
      const before = watched(run);
      run.send(run.plainInput());
      const names = Object.keys(before).filter((name) => watched(run)[name] !== before[name]);
      if (names.length > 0) expect(run.savedHash, `${names}`).toBe(run.run.hash());
      for (const name of names) changed.add(name);
    }
    expect([...changed].sort()).toEqual(Object.keys(watched(run)).sort());
  });

  test('with its rewards once, by the input that ends it', () => {
    const run = new SavedOuting(MIRE).finish().play(10);
    expect([run.rewardsOf.mock.calls.length, run.stored.snapshot.closed]).toEqual([1, true]);
  });
});

describe('a run resumes exactly', () => {
  test.each([
    ['in the starting room', (run) => run.play(20, LEFT)],
    ['in a fight, with an arrow in the air', (run) => run.reach(3).playUntil(({ arena }) => arena.shots[0])],
    ['with coins flying', (run) => run.clear(3).play(5)],
    ['at a level-up', (run) => run.playUntil(({ state }) => state.offer)],
    ['before the angel', (run) => run.reach(5).playUntil(({ state }) => state.offer)],
  ])('%s, and goes on to the same end', (_, play) => {
    const left = play(new SavedOuting(MIRE));
    left.session.pause();
    const { run, notices } = left.resumed();
    expect([stillshot.save(run.state), notices]).toEqual([stillshot.save(left.state), []]);
    expect(new Outing(run).clear(7).run.hash()).toBe(left.clear(7).run.hash());
  });

  test('from the inputs since its snapshot', () => {
    const left = new SavedOuting(MIRE).clear(1).playUntil(({ state }) => state.experience > 0);
    expect(left.stored.tail.tape.inputs.length).toBeGreaterThan(0);
    expect(left.resumed().run.hash()).toBe(left.run.hash());
  });

  test.each([
    ['route does not fit', (state) => state.route.pop()],
    ['room is not on its route', (state) => Object.assign(state, { room: 10, cleared: 9 })],
    ['stage does not fit', (state) => Object.assign(state, { cleared: 3 })],
    ['offer has nothing to take', (state) => Object.assign(state, { offer: { from: 'level', cards: [] } })],
    ['holds an ability twice', (state) => state.build.push(state.build[0])],
    ['first body is not the hero', (state) => Object.assign(state.outfit, { character: 'test:veteran' })],
  ])('or not at all, if its %s', (fault, damage) => {
    const saved = copyOf(stillshot.save(outing().skipTo(3, 'a').state));
    damage(saved);
    expect(() => stillshot.restore(plain, saved)).toThrow(fault);
  });
});

describe('with its snapshot unusable, a run', () => {
  const whole = holdingsOf(outing(MIRE).finish());

  test('goes back to the last cleared room, with the health last saved', () => {
    const left = new SavedOuting(MIRE).reach(4);
    const atTheDoor = holdingsOf(left);
    left
      .playUntil(({ foes }) => foes.length > 0)
      .suffer(1)
      .suffer(30);
    const run = left.fallenBack();
    expect([run.state.room, run.hero.health, holdingsOf(run)]).toEqual([3, 104 - 30, atTheDoor]);
    expect(run.state.route).toEqual(left.state.route);
    expect(run.notices).toEqual(['The exact save is unusable, so the run goes on from its last checkpoint.']);
    expect(run.reach(5).run.rooms.map(({ depth }) => depth)).toEqual([0, 1, 2, 3, 4, 5]);
  });

  test.each([
    ['at the start', (run) => run],
    ['after a kill', (run) => run.reach(2).playUntil(({ arena }) => arena.pickups[0])],
    ['on the tick of a clear', (run) => run.clear(2)],
    ['at a level-up', (run) => run.playUntil(({ state }) => state.offer)],
    ['after a pick', (run) => run.playUntil(({ state }) => state.build[0])],
    ['after the angel', (run) => run.clear(5)],
    ["on the tick of the last boss's death", (run) => run.clear(10)],
  ])('that was left %s loses no reward and doubles none', (_, play) => {
    expect(holdingsOf(play(new SavedOuting(MIRE)).fallenBack().finish())).toEqual(whole);
  });

  test('does not meet the angel again', () => {
    const left = new SavedOuting(MIRE).reach(5).playUntil(({ state }) => state.offer);
    left.send(TAKE);
    const run = left.fallenBack().reach(6);
    expect([run.hero.maxHealth, run.seen('offered')]).toEqual([154, []]);
  });

  test('follows a renamed id, and gives back what an update removed', () => {
    const abilities = { b: null, c: null, d: null, e: null, f: null };
    const items = { sling: null, band: null };
    const slotWeights = { weapon: 0.01, armour: 0.01, ring: 1, amulet: 100 };
    const before = { abilities, items, economies: { economy: { slotWeights } } };
    const left = new SavedOuting({ ...MIRE, loaded: plainWith(before) }).reach(5);
    expect(holdingsOf(left)).toMatchObject({ level: 3, build: [{ rank: 1 }], money: 64 });
    const updated = (changes) => left.fallenBack(plainWith(changes));

    const renamed = updated({ abilities: { a: null, b: { formerIds: ['test:a'] } } });
    expect(holdingsOf(renamed)).toMatchObject({ level: 3, build: [{ type: 'test:b', rank: 1 }] });
    const shortened = updated({ abilities: { a: { most: 1 } } });
    expect(holdingsOf(shortened)).toMatchObject({ level: 2, build: [{ rank: 0 }] });
    const removed = updated({ abilities: { a: null }, items: { charm: null } });
    expect(holdingsOf(removed)).toMatchObject({
      level: 1,
      build: [],
      finds: [{ type: 'test:bow' }],
      money: 364,
    });
    expect([renamed, shortened, removed].map(({ notices }) => notices.length)).toEqual([1, 2, 5]);
    expect(removed.reach(5).seen('taken')).toHaveLength(2);
  });
});

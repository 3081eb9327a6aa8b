import { describe, expect, test } from 'vitest';
import { save } from '../../../engine/arena/saving.ts';
import { must } from '../../../engine/testing/must.ts';
import {
  finishDungeon,
  finishRoom,
  goThrough,
  goTo,
  putAt,
  use,
  waysFrom,
  winFight,
  winRun,
} from '../testing/journey.ts';
import { idIn, nameOf, wordsOf } from '../testing/names.ts';
import { plain, plainWith } from '../testing/plain.ts';
import { FIRING, newRun, type Scene } from '../testing/scene.ts';
import { doorAt, insideDoor, OPPOSITE, SIDES, TOWARD } from './doors.ts';
import { spelltanks } from './game.ts';
import type { Command } from './state.ts';

const statusOf = ({ content, state }: Scene) => spelltanks.status(content, state);
const offered = ({ state: { choice } }: Scene) => (choice?.kind === 'offer' ? choice.parts : []);

function build(gun: string): Command {
  return { type: 'build', row: gun.split(' ').map((name) => (name === '_' ? null : idIn(plain, name))) };
}

function expectRefused(run: Scene, command: Command): void {
  const [saved, events] = [spelltanks.save(run.state), run.events.length];
  expect(run.input(command)).toBe('refused');
  expect([spelltanks.save(run.state), run.events.length]).toEqual([saved, events]);
}

describe('the gun', () => {
  function owning(...names: string[]): Scene {
    const run = newRun('gun');
    run.state.parts.push(...names.map((name) => plain.parts.get(idIn(plain, name))));
    return run;
  }

  test('starts as a projectile and three empty slots', () => {
    expect(wordsOf(newRun('gun').state.row)).toBe('dart _ _ _');
  });

  test('is rebuilt from the parts owned in no time, even in a fight', () => {
    const run = goTo(owning('fan', 'fan', 'slug'), 'fight').play(1);
    const { tick } = run.state;
    expect(run.input(build('slug fan fan dart'))).toBe('ok');
    expect(run.state.tick).toBe(tick);
    expect(run.fire().shots).toHaveLength(3 * 3 + 1);
  });

  test('the starting projectile can be put aside, but is never lost', () => {
    const run = owning('slug');
    run.input(build('slug _ _ _'));
    expect(winRun(run).input(build(`dart${' _'.repeat(run.state.row.length - 1)}`))).toBe('ok');
  });

  test.each([
    ['no projectile', '_ _ _ _'],
    ['a spell first', 'fan dart _ _'],
    ['a part that is not owned', 'dart home _ _'],
    ['one part twice', 'dart fan fan _'],
    ['a part that does not exist', 'dart teapot _ _'],
    ['too many slots', 'dart fan _ _ _'],
    ['too few slots', 'dart fan _'],
  ])('a build with %s is refused, and changes nothing', (_, gun) => {
    expectRefused(owning('fan'), build(gun));
  });
});

describe('doors', () => {
  const wayOut = ({ state: { rooms } }: Scene) =>
    must(waysFrom(rooms, must(rooms[0])).get(must(rooms[1]))?.[0]);

  test('lead to the next room, just inside its opposite door', () => {
    const run = newRun('doors');
    const side = wayOut(run);
    expect(goThrough(run, side).hero).toMatchObject(insideDoor(OPPOSITE[side]));
    expect(run.seen('entered')).toMatchObject([{ by: OPPOSITE[side], isNew: true }]);
  });

  test('are only where a room lies beyond, and only in the middle of the wall', () => {
    const run = newRun('doors');
    for (const side of SIDES) {
      const { x, y } = insideDoor(side);
      const aside = side === wayOut(run) ? 60 : 0;
      putAt(run, { x: x + aside * TOWARD[side].y, y: y + aside * TOWARD[side].x }).play(1, {
        move: TOWARD[side],
      });
    }
    expect(run.state.at).toBe(0);
  });

  test('are shut until the fight is won, and the room stays won', () => {
    const run = newRun('doors');
    const side = wayOut(run);
    const back = OPPOSITE[side];
    const { x, y } = goThrough(run, side).play(1, { move: TOWARD[back] }).hero;
    expect([run.state.at, Math.hypot(x - doorAt(back).x, y - doorAt(back).y)]).toEqual([1, 20]);
    goThrough(goThrough(winFight(run), back), side).play(3);
    expect(run.foes).toEqual([]);
    expect(run.state.tally.score).toBe(2 * 10 + 100);
  });

  test('travel goes to any visited room of the dungeon, but not out of a fight', () => {
    const run = goTo(newRun('doors'), 'forge');
    expectRefused(run, { type: 'travel', room: 0 });
    winFight(run);
    for (const room of [2, 3, 99]) expectRefused(run, { type: 'travel', room });
    expect([run.input({ type: 'travel', room: 0 }), run.state.at, run.state.explored]).toEqual(['ok', 0, 3]);
  });

  test('hazards sleep in the first fight, and in any room that has been won', () => {
    const run = goTo(newRun('doors'), 'fight');
    expect(run.arena.zones).toHaveLength(0);
    expect(goTo(run, 'forge').arena.zones).toHaveLength(1);
    expect(winFight(run).arena.zones).toHaveLength(0);
  });
});

describe('offers', () => {
  test('the first room gives one of three different gifts, once', () => {
    const run = use(newRun('gift'));
    const gifts = offered(run).map(({ id }) => id);
    expect(new Set(gifts).size).toBe(3);
    expect(plain.campaign.gifts).toEqual(expect.arrayContaining(gifts));
    expect(run.input([0, 0, 0, 0, 0])).toBe('refused');
    for (const type of ['finish', 'goOn'] as const) expectRefused(run, { type });
    expectRefused(run, { type: 'take', part: 3 });
    run.input({ type: 'take', part: 1 });
    expect(use(run).state.parts.map(({ id }) => id)).toEqual(['plain:dart', gifts[1]]);
    expectRefused(run, { type: 'take', part: 0 });
  });

  test('a forge, once won, gives a slot, a mana cell and a choice of a projectile or two spells', () => {
    const run = use(goTo(newRun('forge'), 'forge'));
    expect(statusOf(run).kind).toBe('running');
    use(winFight(run));
    expect(offered(run).map(({ kind }) => kind)).toEqual(['projectile', 'spell', 'spell']);
    run.input({ type: 'take', part: 0 });
    expect(wordsOf(use(run).state.row)).toBe('dart _ _ _ _');
    expect(run.play(1).hero.energy).toBe(100 + 20);
  });

  test('a seed gives the same rooms, waves, offers and drops however the fights go', () => {
    const content = plainWith({ allies: { hero: { health: 10_000 } } });
    function record(seed: string, dawdle: number) {
      const run = newRun(seed, content);
      for (const room of run.state.rooms) {
        goTo(run, room).play(dawdle, FIRING);
        finishRoom(run).play(2);
      }
      const { rooms, parts, tally } = run.state;
      return [save(rooms), parts.map(nameOf).sort(), tally.seen.toSorted(), tally.kills];
    }
    expect(record('same', 5)).toEqual(record('same', 0));
    expect(record('other', 0)).not.toEqual(record('same', 0));
  });
});

describe('bosses and the ending', () => {
  test('a boss gives a slot and plating, and opens the stairs', () => {
    const run = use(goTo(newRun('boss'), 'boss'));
    expect(run.state.level).toBe(0);
    expect(winFight(run).hero).toMatchObject({ health: 125, maxHealth: 125 });
    expect(use(run).state).toMatchObject({ level: 1, at: 0, row: { length: 1 + 4 } });
    expect(statusOf(use(run)).kind, 'only the first dungeon has a gift').toBe('running');
  });

  test('2.5 s after the last boss falls, the player chooses the ending or endless play', () => {
    const run = winRun(newRun('end'));
    expect(run.state.tick - must(run.seen('cleared').at(-1)).tick).toBe(150);
    expect(statusOf(run)).toEqual({ kind: 'choosing', options: [{ type: 'finish' }, { type: 'goOn' }] });
    expectRefused(run, { type: 'travel', room: 0 });
    run.input({ type: 'finish' });
    expect(statusOf(run)).toEqual({ kind: 'ended', outcome: 'won' });
    expectRefused(run, { type: 'goOn' });
  });

  test('a death in those seconds is still a win', () => {
    const run = winFight(goTo(use(winFight(goTo(newRun('end'), 'boss'))), 'boss'));
    expectRefused(run, { type: 'travel', room: 0 });
    run.hero.health = 0;
    run.tick();
    expect(run.state).toMatchObject({ outcome: 'won', hasWon: true });
  });

  test('endless play goes round the dungeons again, with no second ending, and a death there is a win', () => {
    const run = winRun(newRun('end'));
    run.input({ type: 'goOn' });
    const dungeons = [2, 3, 4].map(() => {
      const { dungeon } = run.room.layout;
      use(winFight(goTo(run, 'boss')).play(3));
      return dungeon;
    });
    expect(dungeons).toEqual(['plain:upper', 'plain:lower', 'plain:upper']);
    expect(run.seen('victory')).toHaveLength(1);
    goTo(run, 'fight').hero.health = 1;
    run.until(() => run.state.outcome);
    expect(statusOf(run)).toEqual({ kind: 'ended', outcome: 'won' });
  });

  test('slots stop at 10', () => {
    const run = newRun('slots', plainWith({ dungeons: { upper: { branches: Array(7).fill('forge') } } }));
    const gains = finishDungeon(run)
      .seen('fitted')
      .map(({ gainedSlot }) => gainedSlot);
    expect(gains).toEqual([...Array(7).fill(true), false, false]);
    expect(run.state.row).toHaveLength(1 + 10);
  });
});

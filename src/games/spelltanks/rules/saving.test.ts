import { describe, expect, test } from 'vitest';
import { scratchHealthOf } from '../../../engine/arena/health.ts';
import { BadInput } from '../../../engine/core/bad-input.ts';
import { finishDungeon, finishRoom, goTo, use, winFight } from '../testing/journey.ts';
import { idIn, nameOf, rowIn, wordsOf } from '../testing/names.ts';
import { plain, plainWith } from '../testing/plain.ts';
import { FIRING, newRun, Scene } from '../testing/scene.ts';
import type { Content } from './content-types.ts';
import { spelltanks } from './game.ts';
import { partsIn } from './gun/parts.ts';

const SEED = 'saving';

function armed(gun: string, run = newRun(SEED)): Scene {
  run.state.row = rowIn(plain, gun);
  run.state.parts.push(...partsIn(run.state.row).slice(1));
  return run;
}

describe('a save', () => {
  /** Before one input in seven, and every command, it checks that a restored copy does just the same. */
  class Twinned extends Scene {
    readonly moments = new Set<string>();

    override input(input: Parameters<Scene['input']>[0]) {
      if (Array.isArray(input) && this.state.tick % 7 > 0) return super.input(input);
      const { choice, loot, arena } = this.state;
      const twin = this.reloaded();
      this.moments.add(choice?.kind ?? (arena.cleared ? 'calm' : this.room.kind));
      if (loot.length > 0) this.moments.add('loot');
      const result = super.input(input);
      twin.input(input);
      expect(spelltanks.save(twin.state)).toEqual(spelltanks.save(this.state));
      return result;
    }
  }

  test('made at any moment of a run plays on exactly as the run does', () => {
    const run = new Twinned(plain, armed('dart fan on-timer slug').state);
    goTo(run, 'fight').play(4, FIRING);
    winFight(goTo(use(finishDungeon(run)), 'boss')).next('victory');
    run.input({ type: 'goOn' });
    expect([...run.moments].sort().join()).toBe('boss,calm,circle,fight,forge,loot,offer,victory');
  });

  test('keeps the delays of a mana explosion', () => {
    const run = armed('dart ninety-more _ _').fire().play(0.5).reloaded();
    expect(run.next('fired', FIRING).tick).toBe(1 + 90);
  });

  const whole = spelltanks.save(goTo(armed('dart fan _ _'), 'fight').play(2, FIRING).state) as object;

  function damaged(path: string, value: unknown): unknown {
    const copy = structuredClone(whole);
    const keys = path.split('.');
    const holder = keys.slice(0, -1).reduce((inner, key) => Reflect.get(inner, key), copy);
    Reflect.set(holder, String(keys.at(-1)), value);
    return copy;
  }

  test.each([
    ['at', 99, 'a room that its dungeon lacks'],
    ['at', 0, 'a room that its dungeon lacks'],
    ['row.0', 'plain:fan', 'expected a projectile first'],
    ['row.2', 'plain:fan', 'a part that it does not own'],
    ['row.length', 2, 'row'],
    ['parts.1', 'plain:teapot', 'nothing has the id "plain:teapot"'],
    ['level', -1, 'level'],
    ['choice', { kind: 'offer', parts: [] }, 'choice'],
    ['arena.bodies.0.type', 'plain:gunner', 'not the hero'],
    ['arena.bodies.0.wounds', 99, 'above its scratch health'],
    ['arena.bodies.0.energy', null, 'energy'],
    ['arena.shots.0.spells', ['plain:dart'], 'nothing has the id "plain:dart"'],
  ])('with %s set to %j is refused', (path, value, reason) => {
    expect(() => spelltanks.restore(plain, damaged(path, value))).toThrow(reason);
  });

  test('that has lost the starting projectile is refused', () => {
    const lost = { ...whole, row: ['plain:slug', null, null, null], parts: ['plain:slug'] };
    expect(() => spelltanks.restore(plain, lost)).toThrow('lost its starting projectile');
  });

  test('with any field missing, or that is no save at all, is refused', () => {
    for (const junk of [...Object.keys(whole).map((key) => damaged(key, undefined)), null, 7, '', []]) {
      expect(() => spelltanks.restore(plain, junk)).toThrow(BadInput);
    }
  });
});

describe('after an update, a run goes on from the checkpoint of its room', () => {
  const before = goTo(finishRoom(goTo(armed('dart ring mirror _'), 'forge')), 'boss');
  const kept = spelltanks.checkpoint(before.state);

  function resumed(content: Content, healthAtMost = 100, checkpoint = kept) {
    const { state, notices } = spelltanks.resume(
      content,
      { seed: SEED, setup: {} },
      checkpoint,
      healthAtMost,
    );
    return { run: new Scene(content, state).reloaded(), notices };
  }

  test('with its gun, its parts, its map and its counters, and the fight afresh', () => {
    const { run, notices } = resumed(plain);
    expect([spelltanks.checkpoint(run.state), notices]).toEqual([kept, []]);
    expect(run.play(2).foes).toMatchObject([{ health: 100 * 1.4 }]);
  });

  test('with the lower health of the two, and the scratch health that such a hit would leave', () => {
    const { hero } = resumed(plain, 60).run;
    expect([hero.health, scratchHealthOf(hero)]).toEqual([60, 80]);
  });

  test('a renamed part stays in its slot', () => {
    const hoop = { icon: 'ring', family: 'number', formerIds: ['plain:ring'] };
    const { run, notices } = resumed(plainWith({ spells: { ring: null, hoop } }));
    expect([wordsOf(run.state.row), notices]).toEqual(['dart hoop mirror _ _', []]);
  });

  test('a removed part leaves its slot empty, and is refunded with a spell and a notice', () => {
    const { run, notices } = resumed(plainWith({ spells: { ring: null } }));
    expect(wordsOf(run.state.row)).toBe('dart _ mirror _ _');
    expect(run.state.parts).toHaveLength(before.state.parts.length);
    expect(notices).toEqual([
      `The part "plain:ring" is no longer in the game, so you have ${run.state.parts[1]?.name} for it.`,
    ]);
  });

  test('a gun whose projectile is gone gets the starting one', () => {
    const checkpoint = spelltanks.checkpoint(armed('ray fan _ _').state);
    const { run } = resumed(plainWith({ projectiles: { ray: null } }), 100, checkpoint);
    expect(wordsOf(run.state.row)).toBe('dart fan _ _');
  });

  test('a removed fitting is named in a notice', () => {
    const content = plainWith({ fittings: { cell: null }, campaigns: { campaign: { forgeFittings: [] } } });
    expect(resumed(content).notices).toEqual(['The fitting "plain:cell" is no longer in the game.']);
  });

  test('a renamed preset keeps its pity counter', () => {
    const hunt = { preset: 'plain:sniper', kills: 3, dry: 3, drops: 0 };
    const content = plainWith({ enemies: { gunner: { formerIds: [hunt.preset] } } });
    const { run } = resumed(content, 100, { ...(kept as object), hunts: [hunt] });
    expect(run.state.hunts).toEqual([{ ...hunt, preset: idIn(content, 'gunner') }]);
  });

  test('a dungeon with a new plan starts again from its first room, and can be finished', () => {
    const { run } = resumed(plainWith({ dungeons: { upper: { path: ['fight'] } } }));
    expect([run.state.at, run.state.parts.map(nameOf)]).toEqual([0, before.state.parts.map(nameOf)]);
    expect(use(finishDungeon(run)).state.level).toBe(1);
  });

  test('a last boss that has already fallen still leads to the ending', () => {
    const won = winFight(goTo(use(winFight(goTo(newRun(SEED), 'boss'))), 'boss'));
    const { run } = resumed(plain, 100, spelltanks.checkpoint(won.state));
    run.next('victory');
    expect(run.input({ type: 'finish' })).toBe('ok');
  });

  test('a checkpoint that is damaged is refused', () => {
    expect(() => resumed(plain, 100, { ...(kept as object), parts: 7 })).toThrow(BadInput);
  });
});

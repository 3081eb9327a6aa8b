import { describe, expect, test } from 'vitest';
import { passageOf } from '../../../engine/arena/glossary.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { describePart } from '../rules/gun/wording.ts';
import { finishDungeon, goTo, use, winFight } from '../testing/journey.ts';
import { nameOf } from '../testing/names.ts';
import { newRun } from '../testing/scene.ts';
import { shipped } from '../testing/shipped.ts';

const { projectiles, spells, parts, dungeons } = shipped;
const DRAWN = new Set(Object.keys(import.meta.glob('../art/**/*.svg')));
const undrawn = (names: string[]) => names.filter((name) => !DRAWN.has(`../art/${name}.svg`));

describe('the parts', () => {
  test('there are 16 projectiles and 56 spells or more, each with a name and an icon of its own', () => {
    expect(projectiles.length).toBeGreaterThanOrEqual(16);
    expect(spells.length).toBeGreaterThanOrEqual(56);
    expect(new Set(parts.all.map(({ name }) => name)).size).toBe(parts.all.length);
    expect(new Set(parts.all.map(({ icon }) => icon)).size).toBe(parts.all.length);
  });

  test('at most a quarter of the spells are bare stat changes, whatever family they claim', () => {
    const bare = spells.filter(
      ({ operations, traits }) =>
        traits.rules.size === 0 && operations.every(({ op }) => ['add', 'scale', 'scatter'].includes(op)),
    );
    expect(bare.length).toBeLessThanOrEqual(spells.length / 4);
  });

  test.each([
    ['motion', 'home orbit boomerang spiral accelerate follow'],
    ['number', 'fan burst ring split'],
    ['contact', 'pierce bounce chain stick explode'],
    ['field', 'fire-trail pull shield freeze'],
    ['risk', 'recoil blood-price'],
    ['trigger', 'on-hit on-timer on-expiry'],
  ])('the %s spells include %s', (family, names) => {
    const members = spells.filter((spell) => spell.family === family).map(nameOf);
    expect(members).toEqual(expect.arrayContaining(names.split(' ')));
  });

  test('the triggers, and no others, cast', () => {
    expect(
      spells.filter(({ family, isTrigger }) => isTrigger !== (family === 'trigger')).map(nameOf),
    ).toEqual([]);
  });

  test('each has wording of its own, with its numbers filled in', () => {
    const passages = parts.all.map((part) => JSON.stringify(passageOf(describePart(shipped, part))));
    expect(new Set(passages).size).toBe(parts.all.length);
    expect(passages.filter((passage) => /\{\d\}|NaN|undefined/.test(passage))).toEqual([]);
  });

  test('every one is offered or dropped in some run', () => {
    const missing = new Set(parts.all.map(({ id }) => id));
    for (let seed = 0; seed < 1000 && missing.size > 0; seed++) {
      const run = newRun(`parts ${seed}`, shipped);
      for (const _ of dungeons) {
        for (const forge of run.state.rooms.filter(({ kind }) => kind === 'forge')) {
          use(winFight(goTo(run, forge))).input({ type: 'take', part: 0 });
        }
        use(winFight(goTo(run, 'boss')));
      }
      for (const id of [...run.state.tally.seen, shipped.firstProjectile.id]) missing.delete(id);
    }
    expect([...missing]).toEqual([]);
  });
});

describe('a run', () => {
  test('is three dungeons, each with its own look and hazard, and has 24 layouts or more', () => {
    expect(new Set(dungeons.map(({ look }) => look)).size).toBe(3);
    expect(new Set(dungeons.map(({ hazard }) => hazard)).size).toBe(3);
    expect(new Set(shipped.layouts.all.map(({ rows }) => rows.join())).size).toBe(shipped.layouts.all.length);
    expect(shipped.layouts.all.length).toBeGreaterThanOrEqual(24);
  });

  test.each(Array.from({ length: sampleOrFull(2, 100) }, (_, index) => `whole ${index}`))(
    'on seed "%s" can be played through every room to its ending, with 10 slots before the last boss',
    (seed) => {
      const run = newRun(seed, shipped);
      for (const _ of dungeons.slice(1)) use(finishDungeon(run));
      finishDungeon(run).next('victory');
      const slots = run.seen('fitted').map(({ gainedSlot }) => gainedSlot);
      expect([run.state.row.length - 1, slots.at(-1)]).toEqual([10, false]);
      expect(run.reloaded().input({ type: 'finish' })).toBe('ok');
      expect(run.state.explored).toBe(
        dungeons.flatMap(({ path, branches }) => ['start', ...path, ...branches, 'boss']).length,
      );
    },
  );
});

test('every icon and sprite that the content names is drawn', () => {
  const tanks = shipped.bodies.all.flatMap(({ sprite, phases }) => [
    sprite,
    ...phases.flatMap((phase) => phase.sprite ?? []),
  ]);
  const names = [
    ...parts.all.map(({ icon }) => `icons/${icon}`),
    ...projectiles.map(({ shot }) => `shot-${shot.look}`),
    ...tanks.flatMap((sprite) => [`hull-${sprite}`, `turret-${sprite}`]),
    ...shipped.fittings.all.map(({ sprite }) => sprite),
  ];
  expect(undrawn(names)).toEqual([]);
});

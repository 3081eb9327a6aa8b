import { describe, expect, test } from 'vitest';
import { SHORTEST_WARNING_SECONDS } from '../../../engine/arena/definitions.ts';
import { FOES } from '../../../engine/arena/events.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import { STOPS_BODIES } from '../../../engine/arena/terrain.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { openStream, pickOne } from '../../../engine/core/random.ts';
import { sampleOrFull } from '../../../engine/testing/counts.ts';
import { must } from '../../../engine/testing/must.ts';
import type { Preset, RoomLayout } from '../rules/content-types.ts';
import { assemble } from '../rules/gun/assembly.ts';
import { partsIn } from '../rules/gun/parts.ts';
import { shootingIn } from '../rules/language.ts';
import { nameOf } from '../testing/names.ts';
import { type Scene, scene } from '../testing/scene.ts';
import { shipped } from '../testing/shipped.ts';

const EVERY = shipped.dungeons.flatMap(({ presets, boss }) => [...presets, boss]);
const TOUGH = { health: 1e6, maxHealth: 1e6 };

function facing(preset: Preset, gap = 300): Scene {
  const room = scene('bolt', { content: shipped });
  Object.assign(room.hero, TOUGH);
  room.place(nameOf(preset), gap);
  return room;
}

test('no two presets share a colour, a hull or a gun, and each belongs to one dungeon', () => {
  const guns = EVERY.flatMap((preset) => preset.guns.map(({ row }) => partsIn(row).map(nameOf).join()));
  expect(new Set(EVERY.map(({ colour }) => colour)).size).toBe(EVERY.length);
  expect(new Set(EVERY.map(({ body }) => body.sprite)).size).toBe(EVERY.length);
  expect(new Set(guns).size).toBe(guns.length);
  expect(EVERY.map(nameOf).sort()).toEqual(shipped.presets.all.map(nameOf).sort());
});

describe.each(shipped.dungeons)('$name', ({ id, presets, boss }) => {
  test('has five presets, one of each behaviour, with small guns', () => {
    expect(presets.map(({ behaviour }) => behaviour).sort()).toEqual([
      'circle',
      'guard',
      'mine',
      'rush',
      'snipe',
    ]);
    expect(presets.flatMap(({ guns }) => guns.filter(({ row }) => row.length > 1 + 3))).toEqual([]);
  });

  test('its presets steer as their behaviours say', () => {
    const STEERING = { rush: 'chase', snipe: 'keepAway', circle: 'circle', mine: 'roam', guard: 'keepAway' };
    const steering = presets.map(({ behaviour, body }) => [behaviour, body.phases[0]?.steer]);
    expect(Object.fromEntries(steering)).toEqual(STEERING);
    expect(presets.filter(({ body }) => body.guardDegrees > 0)).toMatchObject([{ behaviour: 'guard' }]);
  });

  test('its guard stops shots from the front, yet falls to the starting gun of a tank that never moves', () => {
    const room = facing(must(presets.find(({ behaviour }) => behaviour === 'guard')));
    const guard = room.foe();
    guard.timers.rest = ticksIn(1);
    for (let tick = 0; tick < ticksIn(60) && guard.health > 0; tick++) {
      room.fire({ aim: { x: guard.x - room.hero.x, y: guard.y - room.hero.y } });
    }
    expect([room.seen('blocked').length > 0, guard.health]).toEqual([true, 0]);
  });

  test('has a boss of two phases, who brings out a new gun in the second', () => {
    const [early = [], late = []] = boss.body.phases.map(({ moves }) =>
      moves.flatMap(shootingIn).map(({ gun }) => gun),
    );
    expect([boss.body.boss, boss.body.phases.length]).toEqual([true, 2]);
    expect(late.some((gun) => !early.includes(gun))).toBe(true);
  });

  test('its boss fires every gun that it carries, over its two phases', () => {
    const room = facing(boss);
    const unseen = new Set(boss.guns.map(({ row }) => assemble(row).recipes[0]?.spells));
    const sawAllOf = (phase: number) => {
      for (const { spells } of room.arena.shots) unseen.delete(spells);
      const guns = must(boss.body.phases[phase]).moves.flatMap(shootingIn);
      return guns.every(({ gun }) => !unseen.has(assemble(shipped.guns.get(gun).row).recipes[0]?.spells));
    };
    room.until(() => sawAllOf(0));
    room.foe().health /= 10;
    room.until(() => sawAllOf(1));
    expect([unseen.size, room.seen('phase').length]).toEqual([0, 1]);
  });

  /** It has 40 s to find a tank that stands still, and to fire from somewhere on the floor. */
  function firesIn(layout: RoomLayout, preset: Preset, from: Point, at: Point): boolean {
    const room = scene('bolt', { content: shipped, layout, at });
    Object.assign(room.hero, TOUGH);
    const tank = room.place(nameOf(preset), from.x - room.hero.x, from.y - room.hero.y);
    for (let tick = 0; tick < ticksIn(40) && tank.timers.firedAt === undefined; tick++) room.tick();
    return tank.timers.firedAt !== undefined && !layout.terrain.stopsAt(tank, STOPS_BODIES);
  }

  test.each(shipped.layouts.all.filter(({ dungeon, use }) => dungeon === id && use !== 'quiet'))(
    'no tank gets stuck in $name',
    (layout) => {
      const stream = openStream(layout.id, 'walks');
      const spot = () => pickOne(stream, layout.terrain.floor);
      const stuck = (layout.use === 'boss' ? [boss] : presets).flatMap((preset) =>
        Array.from({ length: sampleOrFull(1, 60) }, () => [spot(), spot()] as const)
          .filter(([from, at]) => !firesIn(layout, preset, from, at))
          .map((spots) => `${preset.name}: ${JSON.stringify(spots)}`),
      );
      expect(stuck).toEqual([]);
    },
  );
});

describe.each(EVERY)('$name', (preset) => {
  test('winds up, fires and pays for it, and can hurt a tank that drives to and fro', () => {
    const room = facing(preset);
    const shot = room.next('fired');
    const warning = must(room.seen('windUp').at(-1));
    expect(shot.team).toBe(FOES);
    expect(shot.tick - warning.tick).toBeGreaterThanOrEqual(ticksIn(SHORTEST_WARNING_SECONDS));
    expect(room.foe().energy).toBeLessThan(facing(preset).foe().energy);
    for (let leg = 0; leg < 30 && room.state.slainBy === null; leg++) {
      room.play(2, { move: { x: 0, y: leg % 2 === 0 ? -0.4 : 0.4 } });
    }
    expect(room.state.slainBy).toBe(preset.id);
  });

  test('always drops orbs, and in time every part of its own guns and no other', () => {
    const room = facing(preset);
    const own = new Set(preset.guns.flatMap(({ row }) => partsIn(row).map(({ id }) => id)));
    const kills = preset.body.boss ? own.size : own.size * shipped.campaign.drops.pity;
    for (let kill = 0; kill < kills; kill++) {
      room.arena.pickups = [];
      room.foe().health = 0;
      room.place(nameOf(preset), 300);
      room.tick();
      expect(room.arena.pickups.filter(({ kind }) => kind === 'health').length).toBeGreaterThan(0);
    }
    expect(new Set(room.seen('dropped').map(({ part }) => part))).toEqual(own);
  });
});

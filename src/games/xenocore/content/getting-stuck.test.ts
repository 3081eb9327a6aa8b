import { describe, expect, test } from 'vitest';
import { distance, type Point } from '../../../engine/arena/geometry.ts';
import type { Body, BodyType } from '../../../engine/arena/state.ts';
import { STOPS_BODIES, TILE } from '../../../engine/arena/terrain.ts';
import { ticksIn } from '../../../engine/core/game.ts';
import { openStream, pickOne } from '../../../engine/core/random.ts';
import { FULL_RUN, sampleOrFull } from '../../../engine/testing/counts.ts';
import type { RoomLayout } from '../rules/content-types.ts';
import { content, must, POST } from '../testing/content.ts';
import { at, type Scene, scene } from '../testing/scene.ts';

describe('no enemy gets stuck', () => {
  /** With its attacks taken away it can only walk, so nothing but its steering can bring it there. */
  function walker(type: BodyType, phase: number): BodyType {
    return { ...type, phases: [{ ...must(type.phases[phase]), belowPercent: 100, moves: [] }] };
  }

  function hasArrived({ arena }: Scene, foe: Body, goal: Body): boolean {
    const { steer, near, far } = must(foe.type.phases[0]);
    const left = distance(foe, goal) - goal.radius;
    return steer === 'keepAway' ? left <= far && arena.layout.terrain.sees(foe, goal) : left <= near;
  }

  function arrives(layout: RoomLayout, type: BodyType, from: Point, to: Point): boolean {
    const enemy = at(type, from.x - to.x, from.y - to.y);
    const tends = type.phases[0]?.steer === 'tend';
    const room = scene({ layout, hero: to, enemies: tends ? [enemy, at(POST, 0)] : [enemy] });
    const goal = tends ? room.foe(1) : room.hero;
    const aWalkRoundTheRoom = ticksIn((2 * (layout.terrain.width + layout.terrain.height)) / type.speed);
    for (let tick = 0; tick < aWalkRoundTheRoom; tick++) {
      if (hasArrived(room, room.foe(), goal)) return !layout.terrain.stopsAt(room.foe(), STOPS_BODIES);
      room.tick();
    }
    return false;
  }

  const fought = content.layouts.all.filter(({ use }) => use !== 'shop');
  const walkers = content.enemies
    .filter(({ speed }) => speed > 0)
    .flatMap((type) => type.phases.map((_, phase) => walker(type, phase)));

  test.each(fought)('in $name', (layout) => {
    const stream = openStream(layout.id, 'walks');
    const { floor } = layout.terrain;
    const [bosses, others] = [walkers.filter(({ boss }) => boss), walkers.filter(({ boss }) => !boss)];
    const tried = [
      ...(FULL_RUN ? others : [1, 2, 3].map(() => pickOne(stream, others))),
      ...(layout.use === 'boss' ? bosses : []),
    ];
    const stuck = tried.flatMap((type) =>
      Array.from({ length: type.boss ? sampleOrFull(3, 300) : sampleOrFull(1, 30) }, () => {
        const [from, to] = [pickOne(stream, floor), pickOne(stream, floor)];
        return arrives(layout, type, from, to) ? [] : `${type.name}: ${JSON.stringify([from, to])}`;
      }).flat(),
    );
    expect(stuck).toEqual([]);
  });

  test.each(content.enemies.filter(({ boss, speed }) => boss && speed > 0))(
    'the $name goes round a pillar that is dead ahead',
    (type) => {
      for (const layout of fought.filter(({ use }) => use === 'boss')) {
        const cover = layout.rows.join('').indexOf('#');
        const { x, y } = layout.terrain.centreOf(cover);
        const stalled = type.phases.filter(
          (_, phase) => !arrives(layout, walker(type, phase), { x: x + 3 * TILE, y }, { x: x - 3 * TILE, y }),
        );
        expect(stalled, layout.name).toEqual([]);
      }
    },
  );
});

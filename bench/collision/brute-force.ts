// Counts hits a second way: every shot against every enemy, with no grid and other geometry.

import { livingEnemies } from '../../src/engine/arena/bodies.ts';
import { touchesOnTheWay } from '../../src/engine/arena/geometry.ts';
import type { Shot } from '../../src/engine/arena/state.ts';
import type { ArenaField } from './arena-field.ts';

/** Plays a tick, and gives the hits that it should have had. Its shots must fly straight, and pierce all. */
function expectedHitsOfTick(field: ArenaField): number {
  const { arena } = field.world;
  let flights: { shot: Shot; x: number; y: number; radius: number; spared: number[] }[] = [];
  field.prepare();
  field.step(() => {
    flights = arena.shots.map((shot) => ({
      shot,
      x: shot.x,
      y: shot.y,
      radius: shot.radius,
      spared: [...shot.struck],
    }));
  });
  // Enemies move before shots do, so they are now where the shots met them.
  const enemies = livingEnemies(arena);
  let hits = 0;
  for (const from of flights) {
    for (const enemy of enemies) {
      const touches = touchesOnTheWay(from, from.shot.x - from.x, from.shot.y - from.y, enemy);
      if (touches && !from.spared.includes(enemy.id)) hits++;
    }
  }
  return hits;
}

/** Returns how many hits it checked, and throws at the first tick whose count is wrong. */
export function checkHits(field: ArenaField, ticks: number): number {
  const atFirst = field.hits;
  for (let tick = 0; tick < ticks; tick++) {
    const before = field.hits;
    const expected = expectedHitsOfTick(field);
    if (field.hits - before !== expected)
      throw new Error(
        `tick ${field.world.tick} had ${field.hits - before} hits, and brute force finds ${expected}`,
      );
  }
  return field.hits - atFirst;
}

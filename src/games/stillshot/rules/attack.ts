// Stand still to shoot.

import { foesOf, originOf } from '../../../engine/arena/bodies.ts';
import { happening } from '../../../engine/arena/cues.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import { bearing, distance } from '../../../engine/arena/geometry.ts';
import { launch, plainRecipe } from '../../../engine/arena/launch.ts';
import { raise } from '../../../engine/arena/raise.ts';
import { type Arena, type Body, NOBODY, type World } from '../../../engine/arena/state.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { least } from '../../../engine/core/maths.ts';
import type { Attack } from './content-types.ts';
import { DRAW_TICKS, LEAST_HASTE } from './tuning.ts';

export interface Stance {
  stillTicks: number;
  /** The weapon recovers whether or not the hero moves. It keeps fractions of a tick, so every bonus counts. */
  readyAt: number;
}

/** The closest enemy in sight or, with none in sight, the closest. */
export function targetFor(arena: Arena, hero: Body): Body | undefined {
  const foes = foesOf(arena, HEROES);
  const inSight = foes.filter((foe) => arena.layout.terrain.sees(hero, foe));
  return least(inSight.length > 0 ? inSight : foes, (foe) => distance(hero, foe));
}

export function ticksBetweenAttacks(world: World, hero: Body, { seconds }: Pick<Attack, 'seconds'>): number {
  return (seconds * TICKS_PER_SECOND) / Math.max(LEAST_HASTE, statOf(world, hero, 'haste', 1));
}

/** Marks the target and, standing still, faces it. Gives it if the weapon is ready too. */
export function drawOnTarget(world: World, hero: Body, stance: Stance): Body | undefined {
  const { arena, tick } = world;
  const target = targetFor(arena, hero);
  hero.targetId = target?.id ?? NOBODY;
  stance.stillTicks = hero.wishX === 0 && hero.wishY === 0 ? stance.stillTicks + 1 : 0;
  if (!target || stance.stillTicks === 0) return undefined;

  hero.facing = bearing(hero, target);
  hero.aimX = target.x;
  hero.aimY = target.y;
  if (stance.stillTicks === DRAW_TICKS) raise(world, hero, 'halt', happening(hero, undefined, target));
  return stance.stillTicks < DRAW_TICKS || tick < stance.readyAt ? undefined : target;
}

/** Starts the wait for the next attack. */
export function recover(world: World, hero: Body, attack: Pick<Attack, 'seconds'>, stance: Stance): void {
  const dueAt = world.tick - stance.readyAt < 1 ? stance.readyAt : world.tick;
  stance.readyAt = dueAt + ticksBetweenAttacks(world, hero, attack);
}

export function attackIfStill(world: World, hero: Body, attack: Attack, stance: Stance): void {
  const target = drawOnTarget(world, hero, stance);
  if (!target) return;
  const { shot } = attack;
  const { x, y, facing: angle } = hero;
  recover(world, hero, attack, stance);
  launch(world, plainRecipe(shot), originOf(hero), { x, y, angle, spared: NOBODY, generation: 0 });
  world.emit({ type: 'fired', x, y, team: HEROES, look: shot.look, angle, generation: 0 });
  raise(world, hero, 'shoot', happening(hero, shot.tags, target));
}

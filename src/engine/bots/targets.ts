// Whom to attack, and where to aim.

import { heroOf } from '../arena/bodies.ts';
import { hasGuardUp } from '../arena/damage.ts';
import { ahead, bearing, distance, type Point, radians, turnBetween } from '../arena/geometry.ts';
import type { Arena, Body } from '../arena/state.ts';
import { TICKS_PER_SECOND } from '../core/game.ts';
import { least } from '../core/maths.ts';
import { rollFraction, type Stream } from '../core/random.ts';
import { STILL } from './courses.ts';
import type { Skill } from './skill.ts';

/** How much further away a target seems, in units. */
const RELUCTANCE = { hidden: 200, perHealthShare: 90, boss: 160, healer: -140 };

/** Whether a straight shot from here would meet its guard. */
export function isGuardedFrom(foe: Body, from: Point): boolean {
  if (!hasGuardUp(foe)) return false;
  return Math.abs(turnBetween(foe.facing, bearing(foe, from))) <= radians(foe.type.guardDegrees) / 2;
}

export function chooseTarget(arena: Arena, foes: readonly Body[], { hasTechnique }: Skill): Body | undefined {
  const hero = heroOf(arena);
  if (!hasTechnique) return least(foes, (foe) => distance(hero, foe));
  return least(
    foes,
    (foe) =>
      distance(hero, foe) +
      (arena.layout.terrain.sees(hero, foe) ? 0 : RELUCTANCE.hidden) +
      (RELUCTANCE.perHealthShare * (foe.health + foe.armour)) / foe.maxHealth +
      (foe.type.boss ? RELUCTANCE.boss : 0) +
      (foe.type.phases[0]?.steer === 'tend' ? RELUCTANCE.healer : 0),
  );
}

export interface Shooter {
  hero: Body;
  skill: Skill;
  stream: Stream;
}

/** The aim for a pad, which is measured from the hero. `shotSpeed` is in units a second. */
export function aimAt({ hero, skill, stream }: Shooter, target: Body, shotSpeed: number): Point {
  const leadTicks =
    skill.hasTechnique && shotSpeed > 0 ? (distance(hero, target) * TICKS_PER_SECOND) / shotSpeed : 0;
  const mark = { x: target.x + target.vx * leadTicks, y: target.y + target.vy * leadTicks };
  const error = radians(skill.aimErrorDegrees) * (2 * rollFraction(stream) - 1);
  return ahead(STILL, bearing(hero, mark) + error, distance(hero, mark));
}

export function bossShareLeftIn({ bodies }: Arena): number {
  const boss = bodies.find(({ type }) => type.boss);
  return boss ? boss.health / boss.maxHealth : 1;
}

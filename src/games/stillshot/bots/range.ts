// How far from an enemy a build does best, judged from its volley and its bonuses.

import { heroOf, originOf, passedTo } from '../../../engine/arena/bodies.ts';
import type { Course } from '../../../engine/arena/course.ts';
import { turnBetween } from '../../../engine/arena/geometry.ts';
import { plainRecipe } from '../../../engine/arena/launch.ts';
import type { World } from '../../../engine/arena/state.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { volleyOf } from '../../../engine/arena/volley.ts';
import { least, sum } from '../../../engine/core/maths.ts';
import type { Attack } from '../rules/content-types.ts';
import { blowOn } from '../rules/gear/sheet.ts';

/** The nearer an enemy, the less time there is to dodge it. */
const RANGES = [
  { range: 125, comfort: 0.55 },
  { range: 200, comfort: 0.88 },
  { range: 290, comfort: 1 },
  { range: 380, comfort: 1 },
];
const USUAL_FOE = { radius: 22, driftInATick: 0.6 };
/** Of the shots that go nowhere near the target, the share that hit something else. */
const STRAY_SHARE = 0.13;
/** What each further enemy that a shot may reach adds to it, for the first few. */
const ONWARD_SHARE = { pierce: 0.07, ricochets: 0.2, bounces: 0.06, most: 3 };
const RETURN_SHARE = 0.8;

export interface Habits {
  /** From the hero to the target's middle. */
  range: number;
  /** Beyond this, its shots fall short. */
  reach: number;
}

export function volleyIn(world: World, { shot }: Attack): Course[] {
  return volleyOf(world, plainRecipe(shot), passedTo(originOf(heroOf(world.arena)), shot));
}

function reachOf({ speed, flightTicks }: Course): number {
  return speed * flightTicks;
}

/** How many hits one shot of a volley can be expected to make. */
export function hitsOf(course: Course, range: number): number {
  if (range > reachOf(course)) return 0;
  const flightTicks = range / course.speed;
  const astray = Math.abs(turnBetween(0, course.angle)) * range + USUAL_FOE.driftInATick * flightTicks;
  const miss = Math.max(0, astray - (course.homing * flightTicks * range) / 2);
  const onTarget = Math.max(STRAY_SHARE, Math.min(1, 1.3 - miss / (USUAL_FOE.radius + course.radius) / 1.5));
  const onward = sum(
    ['pierce', 'ricochets', 'bounces'] as const,
    (way) => ONWARD_SHARE[way] * Math.min(ONWARD_SHARE.most, course[way]),
  );
  return onTarget * (1 + onward + (course.hoverTicks >= 0 ? RETURN_SHARE : 0));
}

export function habitsOf(world: World, attack: Attack): Habits {
  const hero = heroOf(world.arena);
  const volley = volleyIn(world, attack);
  const best = least(RANGES, ({ range, comfort }) => {
    const damage = sum(volley, (course) => course.damage * hitsOf(course, range));
    return -comfort * statOf(world, hero, 'damage', damage, blowOn(hero, attack.shot.tags, false, range));
  });
  return { range: best?.range ?? 0, reach: Math.max(...volley.map(reachOf)) };
}

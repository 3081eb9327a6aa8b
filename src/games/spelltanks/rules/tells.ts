// What a player is shown of a gun that is winding up. The view draws it, and bots may read it.

import { originOf, passedTo } from '../../../engine/arena/bodies.ts';
import { moveInProgress } from '../../../engine/arena/minds.ts';
import type { Arena, Body } from '../../../engine/arena/state.ts';
import { volleyOf } from '../../../engine/arena/volley.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import type { Content } from './content-types.ts';
import { assemble } from './gun/assembly.ts';
import { angleOfShot, shootingIn } from './language.ts';

/** The way that one shot will leave, and its speed in units a tick. */
export interface Sightline {
  angle: number;
  speed: number;
}

export function sightlinesOf(content: Content, arena: Arena, tank: Body): Sightline[] {
  const move = tank.act?.stage === 'windUp' ? moveInProgress(tank) : undefined;
  if (!move) return [];
  const world = worldOf(content, arena);
  return shootingIn(move).flatMap((shooting) => {
    const aim = angleOfShot(tank, shooting);
    return assemble(content.guns.get(shooting.gun).row)
      .volley.flatMap((link) => volleyOf(world, link, passedTo(originOf(tank), link.type)))
      .filter(({ delayTicks }) => delayTicks === 0)
      .map(({ angle, speed }) => ({ angle: aim + angle, speed }));
  });
}

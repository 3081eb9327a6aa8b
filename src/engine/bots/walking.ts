// Getting about a room with no fight in it.

import { heroOf } from '../arena/bodies.ts';
import type { Point } from '../arena/geometry.ts';
import { padFor } from '../arena/pad.ts';
import type { Arena } from '../arena/state.ts';
import { STILL } from './courses.ts';
import { headingTo } from './footwork.ts';
import type { Decision } from './holding.ts';
import { QUICKEST_DECISION_TICKS } from './skill.ts';

export function walk(move: Point, ticks = QUICKEST_DECISION_TICKS): Decision {
  return { pad: padFor({ move, aim: STILL, buttons: 0 }), ticks };
}

/** It goes round whatever is in the way. */
export function walkTo(arena: Arena, goal: Point): Decision {
  const hero = heroOf(arena);
  return walk(headingTo(hero, arena.layout.routes.next(hero, goal)));
}

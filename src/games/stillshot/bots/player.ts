import { heroOf } from '../../../engine/arena/bodies.ts';
import { isWithin, type Point } from '../../../engine/arena/geometry.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { STILL } from '../../../engine/bots/courses.ts';
import { type Decision, holding } from '../../../engine/bots/holding.ts';
import { walk, walkTo } from '../../../engine/bots/walking.ts';
import type { Bot } from '../../../engine/core/bot.ts';
import type { Content } from '../rules/content-types.ts';
import { heroIn } from '../rules/gear/hero.ts';
import type { State, Stillshot } from '../rules/state.ts';
import { ANGEL, DOOR } from '../rules/tuning.ts';
import type { Chooser } from './choices.ts';
import type { Mind } from './fighter.ts';

const UP: Point = { x: 0, y: -1 };
const DOORSTEP: Point = { x: DOOR.x, y: TILE / 2 };

/** Plays a whole run: it fights, meets the angel, makes its choices and walks through each door. */
export function playRun(content: Content, fight: Mind, choose: Chooser): Bot<Stillshot> {
  const nextPad = holding(({ stage, encounter, outfit }: State): Decision => {
    const { arena } = encounter;
    if (stage.kind === 'fight') return fight(encounter, heroIn(content, outfit).attack);
    if (stage.kind === 'angel') return walkTo(arena, ANGEL);
    if (stage.kind === 'lull') return walk(STILL);
    return isWithin(heroOf(arena), DOORSTEP, DOOR.halfWidth / 2) ? walk(UP) : walkTo(arena, DOORSTEP);
  });
  return { decide: (state) => (state.offer ? choose(state, state.offer) : nextPad(state)) };
}

import { heroOf } from '../../../engine/arena/bodies.ts';
import { isWithin, type Point } from '../../../engine/arena/geometry.ts';
import { TILE } from '../../../engine/arena/terrain.ts';
import { STILL } from '../../../engine/bots/courses.ts';
import { type Decision, holding } from '../../../engine/bots/holding.ts';
import { walk, walkTo } from '../../../engine/bots/walking.ts';
import type { Bot } from '../../../engine/core/bot.ts';
import type { Content } from '../rules/content-types.ts';
import type { Encounter } from '../rules/encounter.ts';
import { doorSpots, doorsAreOpen, statusOf } from '../rules/run.ts';
import type { State, Xenocore } from '../rules/state.ts';
import { DOOR_HALF_WIDTH, STALL } from '../rules/tuning.ts';
import type { Chooser } from './choices.ts';

const UP: Point = { x: 0, y: -1 };

function walkThrough({ arena }: Encounter, door: Point): Decision {
  const doorstep = { x: door.x, y: TILE / 2 };
  return isWithin(heroOf(arena), doorstep, DOOR_HALF_WIDTH / 2) ? walk(UP) : walkTo(arena, doorstep);
}

/** Plays a whole run: it fights, visits the stall, makes its choices and walks to its door. */
export function playRun(
  content: Content,
  fight: (room: Encounter) => Decision,
  chooser: Chooser,
): Bot<Xenocore> {
  let shoppedIn = 0;
  let exit = { room: 0, door: 0 };

  const nextPad = holding((state: State): Decision => {
    const { stage, room, encounter } = state;
    if (stage.kind === 'fight') return fight(encounter);
    if (!doorsAreOpen(state)) return walk(STILL);
    if (stage.kind === 'shop' && stage.served) shoppedIn = room;
    if (stage.kind === 'shop' && shoppedIn !== room) return walkTo(encounter.arena, STALL);
    if (exit.room !== room) exit = { room, door: chooser.door(state) };
    return walkThrough(encounter, doorSpots(state)[exit.door] ?? STALL);
  });

  return {
    decide(state) {
      const status = statusOf(content, state);
      return status.kind === 'choosing' ? chooser.command(state, status.options) : nextPad(state);
    },
  };
}

import { passedTo } from './bodies.ts';
import { happening } from './cues.ts';
import type { ArenaEvent, Team } from './events.ts';
import { type Circle, touchesOnTheWay } from './geometry.ts';
import { raiseOnCaster } from './raise.ts';
import { raiseOnShot } from './shot-rules.ts';
import { HOVERING, OUTWARD, RETURNING, type Shot, SPENT, STUCK, type World } from './state.ts';

type Cause = Extract<ArenaEvent, { type: 'shotStopped' }>['by'];

export function announceStop(world: World, { x, y, team, type }: Shot, by: Cause): void {
  world.emit({ type: 'shotStopped', x, y, team, look: type.look, by });
}

export function turnBack(shot: Shot): void {
  shot.leg = RETURNING;
  shot.struck = [];
  shot.origin = passedTo(shot.origin, { name: shot.origin.source, tags: shot.type.returningTags });
}

/** It makes room for another at once, though it stays in the list until the tick ends. */
export function spend({ liveShots }: World, shot: Shot): void {
  if (shot.leg !== SPENT) liveShots[shot.team]--;
  shot.leg = SPENT;
}

/** The outward flight is over: the shot is spent, or hangs there if it is one that returns. */
export function endFlight(world: World, shot: Shot): void {
  raiseOnShot(world, shot, 'end');
  if (shot.hoverTicks < 0) spend(world, shot);
  else shot.leg = HOVERING;
  shot.ticksLeft = shot.hoverTicks;
  shot.vx = 0;
  shot.vy = 0;
  raiseOnCaster(world, shot.origin, 'shotEnd', happening(shot, shot.origin.tags));
}

/** A body has stopped it or, given nobody, a wall. A sticky shot lodges there, and ends later. */
export function stopAt(world: World, shot: Shot, bodyId: number): void {
  if (shot.stickTicks === 0) {
    endFlight(world, shot);
    return;
  }
  shot.leg = STUCK;
  shot.ticksLeft = shot.stickTicks;
  shot.targetId = bodyId;
  world.emit({ type: 'stuck', x: shot.x, y: shot.y, team: shot.team, look: shot.type.look });
}

/** Calls a shot back early, even one that would not have returned. */
export function recall(world: World, shot: Shot): void {
  if (shot.leg === RETURNING || shot.leg === SPENT) return;
  shot.hoverTicks = Math.max(0, shot.hoverTicks);
  if (shot.leg === OUTWARD || shot.leg === STUCK) endFlight(world, shot);
  turnBack(shot);
}

/** Destroys the shots of other teams that touch an area, or would on their next move, and returns them. */
export function eraseShots(world: World, team: Team, area: Circle): Shot[] {
  const erased = world.arena.shots.filter(
    (shot) => shot.team !== team && shot.leg !== SPENT && touchesOnTheWay(shot, shot.vx, shot.vy, area),
  );
  for (const shot of erased) {
    spend(world, shot);
    announceStop(world, shot, 'effect');
  }
  return erased;
}

// Whole runs at speed: the enemies drop dead, and the tank is put down before each door.

import type { Point } from '../../../engine/arena/geometry.ts';
import { must } from '../../../engine/testing/must.ts';
import type { RoomKind } from '../rules/content-schema.ts';
import { insideDoor, SIDES, type Side, TOWARD } from '../rules/doors.ts';
import { USE } from '../rules/encounter.ts';
import { readyFixture } from '../rules/fixtures.ts';
import { beyond, type Room } from '../rules/map.ts';
import { CENTRE } from '../rules/tuning.ts';
import type { Scene } from './scene.ts';

export function putAt(run: Scene, { x, y }: Point): Scene {
  Object.assign(run.hero, { x, y, lastX: x, lastY: y });
  return run;
}

/** Every enemy that is here or on its way dies by the next tick but one. */
export function slayAll(run: Scene): void {
  for (const arrival of run.arena.arrivals) arrival.ticksLeft = 1;
  for (const foe of run.foes) foe.health = 0;
}

export function slayUntil(run: Scene, isDone: () => unknown): Scene {
  run.until(() => {
    slayAll(run);
    return isDone();
  });
  return run;
}

export function winFight(run: Scene): Scene {
  return slayUntil(run, () => run.arena.cleared);
}

/** Stands in the middle, and presses the button afresh. */
export function use(run: Scene): Scene {
  putAt(run, CENTRE).tick();
  run.tick({ buttons: USE });
  return run;
}

export function goThrough(run: Scene, side: Side): Scene {
  const from = run.room;
  putAt(run, insideDoor(side)).until(() => run.room !== from, { move: TOWARD[side] }, 2);
  return run;
}

/** The shortest way to each room that can be reached. */
export function waysFrom(rooms: readonly Room[], start: Room): Map<Room, Side[]> {
  const ways = new Map<Room, Side[]>([[start, []]]);
  for (const [room, way] of ways) {
    for (const side of SIDES) {
      const next = beyond(rooms, room, side);
      if (next && !ways.has(next)) ways.set(next, [...way, side]);
    }
  }
  return ways;
}

/** Wins each fight on the way, and stops just inside the door. */
export function goTo(run: Scene, goal: Room | RoomKind): Scene {
  const { rooms } = run.state;
  const room = typeof goal === 'string' ? must(rooms.find(({ kind }) => kind === goal)) : goal;
  for (const side of must(waysFrom(rooms, run.room).get(room))) goThrough(winFight(run), side);
  return run;
}

/** Wins the room, and uses whatever is in it but the stairs. Of an offer it takes the first. */
export function finishRoom(run: Scene): Scene {
  winFight(run);
  const fixture = readyFixture(run.content, run.state);
  if (fixture && fixture !== 'stairs') use(run);
  if (fixture === 'circle') slayUntil(run, () => run.room.used);
  if (run.state.choice?.kind === 'offer') run.input({ type: 'take', part: 0 });
  return run;
}

/** Finishes every room, and the boss's last. */
export function finishDungeon(run: Scene): Scene {
  for (const room of run.state.rooms.filter(({ kind }) => kind !== 'boss')) finishRoom(goTo(run, room));
  return finishRoom(goTo(run, 'boss'));
}

/** Beats each boss by the shortest way, and stops at the choice between the ending and endless play. */
export function winRun(run: Scene): Scene {
  while (run.state.level < run.content.dungeons.length - 1) use(winFight(goTo(run, 'boss')));
  winFight(goTo(run, 'boss')).next('victory');
  return run;
}

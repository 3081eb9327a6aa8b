// Whole runs at speed: the enemies drop dead, and the hero is put down before each door.

import { doorSpots } from '../rules/run.ts';
import type { Reward, Stage } from '../rules/state.ts';
import { STALL } from '../rules/tuning.ts';
import { must } from './content.ts';
import { type Scene, UP } from './scene.ts';

/** Kills every enemy as it appears, and waits for the reward. */
export function winFight(run: Scene): Scene {
  run.until(() => {
    for (const arrival of run.arena.arrivals) arrival.ticksLeft = 1;
    for (const foe of run.foes) foe.health = 0;
    return run.state.outcome ?? !['fight', 'lull'].includes(run.state.stage.kind);
  });
  return run;
}

export function stageOf<Kind extends Stage['kind']>({ state }: Scene, kind: Kind) {
  if (state.stage.kind !== kind) throw new Error(`expected the ${kind}, not the ${state.stage.kind}`);
  return state.stage as Stage & { kind: Kind };
}

export function goThrough(run: Scene, door = 0): Scene {
  const { room } = run.state;
  run.hero.x = must(doorSpots(run.state)[door], `a door number ${door}`).x;
  run.hero.y = run.hero.radius;
  run.until(() => run.state.room > room, { move: UP });
  return run;
}

export function browse(run: Scene) {
  run.hero.x = STALL.x;
  run.hero.y = STALL.y;
  run.tick();
  return stageOf(run, 'shop');
}

/** Finishes the room with its first card and no purchase, and leaves by the first door of the kind wanted. */
export function passRoom(run: Scene, wanted: Reward['kind'] = 'element'): Scene {
  winFight(run);
  if (run.state.stage.kind === 'cards') run.input({ type: 'take', card: 0 });
  const door = run.state.doors.findIndex(({ kind }) => kind === wanted);
  return run.state.outcome ? run : goThrough(run, Math.max(0, door));
}

export function passTo(run: Scene, room: number, wanted?: Reward['kind']): Scene {
  while (run.state.room < room) passRoom(run, wanted);
  return run;
}

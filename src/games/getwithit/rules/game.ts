import { heroOf } from '../../../engine/arena/bodies.ts';
import { projectArena, save } from '../../../engine/arena/saving.ts';
import { NO_ASSISTS, sameAssists } from '../../../engine/core/assists.ts';
import type { Game } from '../../../engine/core/game.ts';
import { stepBy } from '../../../engine/core/stepping.ts';
import type { Climb } from './climb-state.ts';
import { contentModel } from './content.ts';
import { startRun } from './levels.ts';
import { loadPhysics } from './rig.ts';
import { playCommand, playPad, scoreOf, statusOf } from './run.ts';
import { checkpoint, restore, resume } from './saving.ts';
import { commandSchema, type GetWithIt, setupSchema } from './state.ts';
import { HEALTH_OF_A_HEART } from './tuning.ts';

export function projectClimb({ knight, hammer, arena, coinsTaken, crumbled, checkpoint }: Climb) {
  return {
    // Adding 0 turns -0, which JSON cannot hold, into 0.
    rig: [knight.x, knight.y, knight.vx, knight.vy, hammer.x, hammer.y].map((value) => value + 0),
    coins: [...coinsTaken],
    crumbled: [...crumbled],
    checkpoint,
    arena: projectArena(arena),
  };
}

export const getwithit: Game<GetWithIt> = {
  id: 'getwithit',
  rulesVersion: 1,
  content: contentModel,
  setupSchema,
  commandSchema,
  load: loadPhysics,
  start: startRun,

  step: stepBy<GetWithIt>({
    isWaiting: ({ stage }) => stage.kind !== 'climb',
    playPad,
    playCommand,
    assist(state, assists) {
      state.climb.arena.resistancePercent = assists.resistancePercent;
      state.isAssisted ||= !sameAssists(assists, NO_ASSISTS);
    },
  }),

  status: (_, state) => statusOf(state),
  progress: (state) => ({
    tick: state.tick,
    depth: state.depth,
    score: scoreOf(state),
    health: heroOf(state.climb.arena).health / HEALTH_OF_A_HEART,
  }),
  build: () => [],
  project: (state) => ({
    tick: state.tick,
    depth: state.depth,
    stage: state.stage,
    outcome: state.outcome,
    score: scoreOf(state),
    ...projectClimb(state.climb),
  }),
  save,
  restore,
  checkpoint,
  resume,
  dispose: ({ climb }) => climb.rig.free(),
};

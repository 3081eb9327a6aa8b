import { heroOf } from '../../../engine/arena/bodies.ts';
import { projectArena } from '../../../engine/arena/saving.ts';
import type { Game } from '../../../engine/core/game.ts';
import { stepBy } from '../../../engine/core/stepping.ts';
import { projectBoard } from '../../crawler/rules/public.ts';
import { loadPhysics, projectClimb } from '../../getwithit/rules/public.ts';
import { cardsIn } from './build.ts';
import { checkpoint, resume } from './checkpoint.ts';
import { playCommand, statusOf } from './commands.ts';
import { contentModel } from './content.ts';
import { startRun } from './course.ts';
import { restore, save } from './saving.ts';
import { strike } from './scenes.ts';
import { arenaOf, commandSchema, type Fold, type Scene, setupSchema } from './state.ts';
import { playPad } from './ticks.ts';

function projectScene(scene: Scene) {
  if (scene.way === 'shaft') return projectClimb(scene.climb);
  return {
    arena: projectArena(scene.arena),
    charge: scene.way === 'board' ? null : (scene.circle?.charge ?? null),
  };
}

export const fold: Game<Fold> = {
  id: 'fold',
  rulesVersion: 1,
  content: contentModel,
  setupSchema,
  commandSchema,
  load: loadPhysics,
  start: startRun,

  step: stepBy<Fold>({
    isWaiting: ({ offer, scene }) => offer !== null || scene.way === 'board',
    playPad,
    playCommand,
    assist(state, assists) {
      arenaOf(state).resistancePercent = assists.resistancePercent;
    },
  }),

  status: (_, state) => statusOf(state),
  progress: (state) => ({
    tick: state.tick,
    depth: state.floor,
    score: state.tally.score,
    health: Math.ceil(heroOf(arenaOf(state)).health),
  }),
  earnings: ({ scenes }) => ({ experience: 0, payouts: scenes }),
  build: ({ build, walker }) =>
    [...cardsIn(build).map(({ type }) => type), ...walker.passives].map(({ id }) => id),
  project: ({ tick, floor, scene, offer, outcome, tally, build, walker, board }) => ({
    ...{ tick, floor, outcome },
    way: scene.way,
    offer: offer?.kind ?? null,
    score: tally.score,
    build: cardsIn(build).map(({ type, rank }) => [type.id, rank]),
    gun: build.row.map((part) => part?.id ?? null),
    wounds: heroOf(arenaOf({ scene })).wounds,
    board: projectBoard({ hero: walker, board }),
    scene: projectScene(scene),
  }),
  save,
  restore,
  checkpoint,
  resume,
  dispose: ({ scene }) => strike(scene),
};

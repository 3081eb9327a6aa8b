import { heroOf } from '../../../engine/arena/bodies.ts';
import { projectArena } from '../../../engine/arena/saving.ts';
import { isAssistChange } from '../../../engine/core/assists.ts';
import { type Game, isPad } from '../../../engine/core/game.ts';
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

  step(content, state, input, emit) {
    const { scene, offer, outcome } = state;
    if (outcome) return 'refused';
    if (isPad(input)) {
      if (offer || scene.way === 'board') return 'refused';
      playPad({ content, state, emit }, scene, input);
    } else if (isAssistChange(input)) {
      arenaOf(state).resistancePercent = input.assists.resistancePercent;
    } else if (!playCommand({ content, state, emit }, input)) {
      return 'refused';
    }
    return 'ok';
  },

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

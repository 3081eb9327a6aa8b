import { heroOf } from '../../../engine/arena/bodies.ts';
import { projectArena, save } from '../../../engine/arena/saving.ts';
import { isAssistChange } from '../../../engine/core/assists.ts';
import { type Game, isPad } from '../../../engine/core/game.ts';
import { contentModel } from './content.ts';
import { startRun } from './rooms.ts';
import { isChoosing, playCommand, playPad, statusOf } from './run.ts';
import { checkpoint, restore, resume } from './saving.ts';
import { commandSchema, setupSchema, type Xenocore } from './state.ts';

export const xenocore: Game<Xenocore> = {
  id: 'xenocore',
  rulesVersion: 1,
  content: contentModel,
  setupSchema,
  commandSchema,
  start: startRun,

  step(content, state, input, emit) {
    if (state.outcome) return 'refused';
    if (isPad(input)) {
      if (isChoosing(state)) return 'refused';
      playPad({ content, state, emit }, input);
    } else if (isAssistChange(input)) {
      state.encounter.arena.resistancePercent = input.assists.resistancePercent;
    } else if (!playCommand({ content, state, emit }, input)) {
      return 'refused';
    }
    return 'ok';
  },

  status: statusOf,
  progress: ({ tick, room, tally, encounter }) => ({
    tick,
    depth: room,
    score: tally.score,
    health: heroOf(encounter.arena).health,
  }),
  build: ({ build }) => build.map(({ type }) => type.id),
  project: ({ tick, room, stage, outcome, tally, build, encounter }) => ({
    tick,
    room,
    stage: stage.kind,
    outcome,
    score: tally.score,
    build: build.map(({ type, rank }) => [type.id, rank]),
    maxHealth: heroOf(encounter.arena).maxHealth,
    arena: projectArena(encounter.arena),
  }),
  save,
  restore,
  checkpoint,
  resume,
};

import { heroOf } from '../../../engine/arena/bodies.ts';
import { projectArena, save } from '../../../engine/arena/saving.ts';
import type { Game } from '../../../engine/core/game.ts';
import { stepBy } from '../../../engine/core/stepping.ts';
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

  step: stepBy<Xenocore>({
    isWaiting: isChoosing,
    playPad,
    playCommand,
    assist(state, assists) {
      state.encounter.arena.resistancePercent = assists.resistancePercent;
    },
  }),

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

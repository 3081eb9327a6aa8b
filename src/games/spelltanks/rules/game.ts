import { heroOf } from '../../../engine/arena/bodies.ts';
import { projectArena, save } from '../../../engine/arena/saving.ts';
import type { Game } from '../../../engine/core/game.ts';
import { stepBy } from '../../../engine/core/stepping.ts';
import { checkpoint, resume } from './checkpoint.ts';
import { contentModel } from './content.ts';
import { partsIn } from './gun/parts.ts';
import { startRun } from './rooms.ts';
import { playCommand, playPad, statusOf } from './run.ts';
import { restore } from './saving.ts';
import { commandSchema, roomOf, type Spelltanks, setupSchema } from './state.ts';

export const spelltanks: Game<Spelltanks> = {
  id: 'spelltanks',
  rulesVersion: 1,
  content: contentModel,
  setupSchema,
  commandSchema,
  start: startRun,

  step: stepBy<Spelltanks>({
    isWaiting: ({ choice }) => Boolean(choice),
    playPad,
    playCommand,
    assist(state, assists) {
      state.arena.resistancePercent = assists.resistancePercent;
    },
  }),

  status: statusOf,
  progress: ({ tick, explored, tally, arena }) => ({
    tick,
    depth: explored,
    score: tally.score,
    health: Math.ceil(heroOf(arena).health),
  }),
  build: ({ row }) => partsIn(row).map(({ id }) => id),
  project: (state) => ({
    tick: state.tick,
    place: [state.level, state.at, roomOf(state).charge],
    choice: state.choice?.kind ?? null,
    outcome: state.outcome,
    score: state.tally.score,
    gun: state.row.map((part) => part?.id ?? null),
    parts: state.parts.map(({ id }) => id),
    loot: state.loot.map(({ part }) => part.id),
    health: [heroOf(state.arena).maxHealth, heroOf(state.arena).wounds],
    arena: projectArena(state.arena),
  }),
  save,
  restore,
  checkpoint,
  resume,
};

import { heroOf } from '../../../engine/arena/bodies.ts';
import { projectArena, save } from '../../../engine/arena/saving.ts';
import type { Game } from '../../../engine/core/game.ts';
import { stepBy } from '../../../engine/core/stepping.ts';
import { checkpoint, resume } from './checkpoint.ts';
import { choose, optionsOf } from './choices.ts';
import { contentModel } from './content.ts';
import { startRun } from './rooms.ts';
import { playPad } from './run.ts';
import { restore } from './saving.ts';
import { commandSchema, type Stillshot, setupSchema } from './state.ts';

const RUNNING = { kind: 'running' } as const;

export const stillshot: Game<Stillshot> = {
  id: 'stillshot',
  rulesVersion: 1,
  content: contentModel,
  setupSchema,
  commandSchema,
  start: startRun,

  step: stepBy<Stillshot>({
    isWaiting: ({ offer }) => Boolean(offer),
    playPad,
    playCommand: choose,
    assist(state, assists) {
      state.encounter.arena.resistancePercent = assists.resistancePercent;
    },
  }),

  status(_content, { outcome, offer }) {
    if (outcome) return { kind: 'ended', outcome };
    return offer ? { kind: 'choosing', options: optionsOf(offer) } : RUNNING;
  },
  progress: ({ tick, room, tally, encounter }) => ({
    tick,
    depth: room,
    score: tally.score,
    health: heroOf(encounter.arena).health,
  }),
  earnings: ({ experience, cleared }) => ({ experience, payouts: cleared }),
  build: ({ build }) => build.map(({ type }) => type.id),
  project(state) {
    const { tick, room, stage, outcome, experience, level, money, pity, encounter } = state;
    const { maxHealth, wards } = heroOf(encounter.arena);
    return {
      ...{ tick, room, outcome, experience, level, money, pity, maxHealth, wards },
      stage: stage.kind,
      score: state.tally.score,
      build: state.build.map(({ type, rank }) => [type.id, rank]),
      finds: state.finds.map(({ type, rarity }) => [type.id, rarity]),
      arena: projectArena(encounter.arena),
    };
  },
  save,
  restore,
  checkpoint,
  resume,
};

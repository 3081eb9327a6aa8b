// Starting a run, and each try at a level in it.

import type { Premise } from '../../../engine/core/game.ts';
import { openStream } from '../../../engine/core/random.ts';
import { Kit } from '../../../engine/effects/kit.ts';
import { type ClimbPlan, startClimb } from './climb.ts';
import type { Climb } from './climb-state.ts';
import { withOwnMap } from './content.ts';
import type { Content } from './content-types.ts';
import type { Level } from './level.ts';
import type { GetWithIt, Lap, State } from './state.ts';
import { extendTrail } from './trail.ts';

export function levelsOf(content: Content, { map }: Pick<State, 'map'>): readonly Level[] {
  return withOwnMap(content, map).levels.all;
}

/** From 1. An id that no level has gives the first. */
export function depthOf(content: Content, id: string | undefined): number {
  const level = content.levels.find(id ?? '');
  return level ? content.levels.all.indexOf(level) + 1 : 1;
}

function climbOf(
  content: Content,
  run: Pick<State, 'seed' | 'depth' | 'map'>,
  plan: Partial<ClimbPlan>,
): Climb {
  const level = levelsOf(content, run)[run.depth - 1];
  if (!level) throw new RangeError(`there is no level ${run.depth}`);
  return startClimb(content, {
    level,
    checkpoint: null,
    coinsTaken: [],
    kit: new Kit([{ type: content.knight, rank: 0 }]),
    health: Number.POSITIVE_INFINITY,
    luck: openStream(run.seed, 'climb', run.depth),
    ...plan,
  });
}

function lapFrom(climb: Climb): Lap {
  const lap = { ticks: 0, checkpointTicks: climb.level.checkpoints.map(() => null), trail: [] };
  extendTrail(lap, climb);
  return lap;
}

export function startRun(
  content: Content,
  { seed, setup: { level, oneLife, map } }: Premise<GetWithIt>,
): State {
  const run = { seed, depth: map ? 1 : depthOf(content, level), ...(map && { map }) };
  const climb = climbOf(content, run, {});
  return {
    ...run,
    oneLife,
    tick: 0,
    stage: { kind: 'climb' },
    outcome: null,
    climb,
    lap: lapFrom(climb),
    heard: [],
    splits: [],
    deaths: 0,
    isAssisted: false,
  };
}

function replaceClimb(content: Content, state: State, plan: Partial<ClimbPlan>): void {
  const { rig, arena } = state.climb;
  state.climb = climbOf(content, state, plan);
  state.climb.arena.resistancePercent = arena.resistancePercent;
  state.stage = { kind: 'climb' };
  rig.free();
}

export function restartLevel(content: Content, state: State): void {
  replaceClimb(content, state, {});
  state.lap = lapFrom(state.climb);
}

/** Enemies and crumbled ground are back as they began. Coins stay taken, and the clock runs on. */
export function returnToCheckpoint(content: Content, state: State): void {
  const { checkpoint, coinsTaken } = state.climb;
  replaceClimb(content, state, { checkpoint, coinsTaken });
}

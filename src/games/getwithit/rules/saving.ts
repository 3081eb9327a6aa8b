import * as z from 'zod';
import { heroOf, livingEnemies } from '../../../engine/arena/bodies.ts';
import { listOf, point, real, whole } from '../../../engine/arena/saved-parts.ts';
import { arenaSchema, type Finders, pointerTo } from '../../../engine/arena/saving.ts';
import { parseAs } from '../../../engine/core/bad-input.ts';
import type { Game } from '../../../engine/core/game.ts';
import { restoring } from '../../../engine/core/restoring.ts';
import { MAX_SEED_LENGTH } from '../../../engine/core/seed.ts';
import { type Climb, FOOTINGS } from './climb-state.ts';
import { withOwnMap } from './content.ts';
import type { Content } from './content-types.ts';
import { layoutOf } from './level.ts';
import { levelSchema } from './level-schema.ts';
import { startRun } from './levels.ts';
import { Rig } from './rig.ts';
import { linesOf } from './run.ts';
import { type GetWithIt, lapSchema, type State, splitSchema, stageSchema } from './state.ts';
import { HEALTH_OF_A_HEART, REACH } from './tuning.ts';

const moving = { ...point, lastX: real, lastY: real };

export function climbSchema(content: Content, held: Finders['held'] = () => undefined): z.ZodType<Climb> {
  const layout = (id: string) => {
    const level = content.levels.find(id);
    return level && layoutOf(level);
  };
  return z.object({
    level: pointerTo((id) => content.levels.find(id)),
    arena: arenaSchema(content, { layout, held }),
    knight: z.object({
      ...moving,
      vx: real,
      vy: real,
      footing: z.enum(FOOTINGS),
      coyoteTicks: whole,
      bufferTicks: whole,
      wasJumpHeld: z.boolean(),
    }),
    hammer: z.object({
      ...moving,
      angle: real,
      reach: z.number().min(REACH.min).max(REACH.max),
      isTucked: z.boolean(),
      speed: real,
      calm: z.object(point),
      isSlick: z.boolean(),
      contact: z.enum(['none', 'gripping', 'skidding']),
      struck: listOf(whole),
      turned: real,
      snaggedTicks: whole,
    }),
    crumbled: listOf(whole),
    coinsTaken: listOf(whole),
    checkpoint: whole.nullable(),
    hurtBy: z.string().nullable(),
    rig: Rig.schema,
  });
}

const carried = { tick: whole, splits: listOf(splitSchema, 2000), deaths: whole, isAssisted: z.boolean() };

const restoreIn = restoring(
  (content: Content): z.ZodType<State> =>
    z.object({
      ...carried,
      seed: z.string().max(MAX_SEED_LENGTH),
      oneLife: z.boolean(),
      depth: whole,
      stage: stageSchema,
      outcome: z.enum(['won', 'lost']).nullable(),
      lap: lapSchema,
      heard: listOf(whole),
      climb: climbSchema(content),
    }),
  (content, state) => {
    const { stage, climb, depth, outcome } = state;
    return {
      'its level is not the one that it has reached': content.levels.all[depth - 1] !== climb.level,
      'its checkpoint does not exist': (climb.checkpoint ?? -1) >= climb.level.checkpoints.length,
      'an enemy is of no enemy kind': livingEnemies(climb.arena).some(
        ({ type }) => !content.enemies.find(type.id),
      ),
      'its line of dialogue does not exist': stage.kind === 'talk' && stage.line >= linesOf(state).length,
      'it is past its last level': stage.kind === 'done' && !outcome && depth === content.levels.all.length,
    };
  },
);

const ownMapSchema = z.object({ map: levelSchema.optional() });

export function restore(content: Content, saved: unknown): State {
  const { map } = parseAs(ownMapSchema, saved, 'the saved run');
  return { ...restoreIn(withOwnMap(content, map), saved), ...(map && { map }) };
}

const checkpointSchema = z.object({ ...carried, level: z.string() });

export function checkpoint({
  tick,
  splits,
  deaths,
  isAssisted,
  climb,
}: State): z.infer<typeof checkpointSchema> {
  return { tick, splits: splits.map((split) => ({ ...split })), deaths, isAssisted, level: climb.level.id };
}

export const resume: Game<GetWithIt>['resume'] = (content, { seed, setup }, saved, heartsAtMost) => {
  const { level, ...kept } = parseAs(checkpointSchema, saved, 'the checkpoint');
  const state = { ...startRun(content, { seed, setup: { ...setup, level } }), ...kept };
  const hero = heroOf(state.climb.arena);
  hero.health = Math.min(hero.health, Math.max(0, Math.round(heartsAtMost * HEALTH_OF_A_HEART)));
  if (hero.health === 0) state.stage = { kind: 'dead' };
  const isLost = !setup.map && !content.levels.find(level);
  return { state, notices: isLost ? ['Its level no longer exists, so it goes on from the first.'] : [] };
};

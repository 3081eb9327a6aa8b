import * as z from 'zod';
import { heroOf } from '../../../engine/arena/bodies.ts';
import { amount, listOf, rank, whole } from '../../../engine/arena/saved-parts.ts';
import { arenaSchema, pointerTo, save as saveAsJson } from '../../../engine/arena/saving.ts';
import { tallySchema } from '../../../engine/arena/tally.ts';
import { type Faults, restoring } from '../../../engine/core/restoring.ts';
import { MAX_SEED_LENGTH } from '../../../engine/core/seed.ts';
import { boardSchema, checkPosition, heroSchema, tileSchema } from '../../crawler/rules/public.ts';
import { climbSchema } from '../../getwithit/rules/public.ts';
import { rowOf, SLOTS, sparesBeside } from '../../spelltanks/rules/public.ts';
import { portalAt } from './board.ts';
import { cardNamed } from './build.ts';
import type { Content } from './content-types.ts';
import { bossOf } from './floors.ts';
import { arenaOf, type Build, isFight, type Scene, type State } from './state.ts';
import { CARDS_OFFERED, FIGHT_WAYS } from './tuning.ts';

export const trialSchema = z
  .discriminatedUnion('kind', [
    z.object({ kind: z.literal('portal'), tile: tileSchema, danger: whole.min(1).max(99) }),
    z.object({ kind: z.literal('boss'), phase: whole }),
  ])
  .nullable();

export const countFields = {
  tick: whole,
  floor: whole.min(1),
  scenes: whole,
  portalsClosed: whole,
  weaponsSpent: whole,
};

function refuse(context: z.RefinementCtx, message: string): never {
  context.addIssue({ code: 'custom', message });
  return z.NEVER;
}

function buildSchema({ xenocore, stillshot, spelltanks, relics }: Content): z.ZodType<Build> {
  const part = pointerTo((id) => spelltanks.parts.find(id));
  return z.object({
    upgrades: listOf(z.object({ type: pointerTo((id) => xenocore.upgrades.find(id)), rank })),
    abilities: listOf(z.object({ type: pointerTo((id) => stillshot.abilities.find(id)), rank })),
    relics: listOf(pointerTo((id) => relics.find(id))),
    parts: listOf(part),
    row: listOf(part.nullable(), SLOTS.most + 1).transform(
      (parts, context) => rowOf(parts) ?? refuse(context, 'a gun starts with a projectile'),
    ),
  });
}

function sceneSchema(content: Content): z.ZodType<Scene> {
  const held = (id: string) => content.holdables.find(id);
  const arena = arenaSchema(content, { layout: (id) => content.layouts.find(id), held });
  return z.discriminatedUnion('way', [
    z.object({ way: z.literal('board'), arena }),
    z.object({ way: z.literal('shaft'), climb: climbSchema(content.getwithit, held) }),
    z.object({
      way: z.enum(FIGHT_WAYS),
      place: pointerTo((id) => content.places.find(id)),
      arena,
      circle: z.object({ charge: whole }).nullable(),
      ...{ buttons: whole, dashWantedUntil: whole, throwReadyAt: whole, stillTicks: whole, readyAt: amount },
    }),
  ]);
}

function stateSchemaFor(content: Content): z.ZodType<State> {
  const card = z
    .object({ type: z.string(), rank })
    .transform(
      (saved, context) =>
        cardNamed(content, saved.type, saved.rank) ?? refuse(context, `nothing has the id "${saved.type}"`),
    );
  const ware = z.object({ card: card.nullable(), price: whole, sold: z.boolean() });
  return z.object({
    ...countFields,
    seed: z.string().max(MAX_SEED_LENGTH),
    build: buildSchema(content),
    walker: heroSchema,
    board: boardSchema,
    trial: trialSchema,
    tally: tallySchema,
    lullTicks: whole.nullable(),
    offer: z
      .discriminatedUnion('kind', [
        z.object({ kind: z.literal('cards'), cards: listOf(card, CARDS_OFFERED).min(1) }),
        z.object({ kind: z.literal('shop'), wares: listOf(ware, 10) }),
      ])
      .nullable(),
    slainBy: z.string().nullable(),
    outcome: z.enum(['won', 'lost']).nullable(),
    scene: sceneSchema(content),
  });
}

/** How the trial is played, if there is such a trial. */
export function wayOfTrial(
  content: Content,
  state: Pick<State, 'seed' | 'floor' | 'board' | 'trial'>,
): Scene['way'] | undefined {
  const { trial } = state;
  if (!trial) return 'board';
  if (trial.kind === 'boss') return bossOf(content, state).phases[trial.phase]?.way;
  return portalAt(content, state.board, trial.tile)?.portal.way;
}

function faultsOf(content: Content, state: State): Faults {
  const { scene, build, floor, offer, trial, walker, outcome } = state;
  if (floor > content.floors.length) return { 'its floor does not exist': true };
  checkPosition(content.crawler, walker, state.board);
  return {
    'its scene is not that of its trial': wayOfTrial(content, state) !== scene.way,
    'its place is of another kind': isFight(scene) && scene.place.way !== scene.way,
    'its gun has a part that is not owned': !sparesBeside(build.parts, build.row),
    'its offer does not suit where it is': offer !== null && (offer.kind === 'shop') !== (trial === null),
    'its hero is dead, and it goes on': heroOf(arenaOf(state)).health === 0 && !outcome,
  };
}

export const save = saveAsJson;
export const restore = restoring(stateSchemaFor, faultsOf);

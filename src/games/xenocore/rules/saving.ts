import * as z from 'zod';
import { arenaSchema, pointerTo, save } from '../../../engine/arena/saving.ts';
import { tallySchema } from '../../../engine/arena/tally.ts';
import { parseAs } from '../../../engine/core/bad-input.ts';
import type { Premise } from '../../../engine/core/game.ts';
import { type Faults, restoring } from '../../../engine/core/restoring.ts';
import { clash } from './build.ts';
import type { Element } from './content-schema.ts';
import type { Card, Content } from './content-types.ts';
import { conditionOf, enterRoom, hardshipsOf } from './rooms.ts';
import { doorsTo, drawElements, lastRoom, placeOf } from './route.ts';
import { type Journey, rewardSchema, type State, type Xenocore } from './state.ts';
import { ELEMENTS_DRAWN, RARITIES } from './tuning.ts';

const whole = z.int().min(0).max(1e9);
const rank = whole.max(RARITIES.length - 1);

function faultsOf(content: Content, { room, doors, stage, elements, build, encounter }: State): Faults {
  return {
    'its doors do not fit its room': (room === lastRoom(content)) !== (doors.length === 0),
    'its stage does not fit its room': (placeOf(content, room).use === 'shop') !== (stage.kind === 'shop'),
    'an element is drawn twice': new Set(elements).size < elements.length,
    'it holds an upgrade twice, or two in one slot': build.some((card, at) =>
      build.slice(0, at).some(({ type }) => clash(type, card.type)),
    ),
    'its first body is not the hero': encounter.arena.bodies[0].type !== content.hero,
  };
}

function stateSchemaFor(content: Content): z.ZodType<State> {
  const card = z.object({ type: pointerTo((id) => content.upgrades.find(id)), rank });
  const reward = rewardSchema.refine(
    (it) => it.kind !== 'element' || content.elements.find(it.element),
    'no such element',
  );
  const ware = z.object({ card: card.nullable(), price: whole, sold: z.boolean() });
  const arena = arenaSchema(content, {
    layout: (id) => content.layouts.find(id),
    held: (id) => content.upgrades.find(id) ?? content.hardships.find(id),
  });
  return z.object({
    seed: z.string(),
    hardships: z.array(pointerTo((id) => content.hardships.find(id))).max(content.hardships.all.length),
    elements: z.array(pointerTo((id) => content.elements.find(id))).length(ELEMENTS_DRAWN),
    tick: whole,
    room: whole.min(1).max(lastRoom(content)),
    reward,
    build: z.array(card).max(content.upgrades.all.length),
    elementalTaken: whole.max(300),
    vitality: whole,
    tally: tallySchema,
    encounter: z.object({ arena, buttons: whole, dashWantedUntil: whole, throwReadyAt: whole }),
    stage: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal(['fight', 'doors']) }),
      z.object({ kind: z.literal('lull'), ticksLeft: whole }),
      z.object({ kind: z.literal('cards'), cards: z.array(card).min(1).max(9) }),
      z.object({
        kind: z.literal('shop'),
        wares: z.array(ware).max(9),
        browsing: z.boolean(),
        served: z.boolean(),
      }),
    ]),
    doors: z.array(reward).max(3),
    slainBy: z.string().nullable(),
    outcome: z.enum(['won', 'lost']).nullable(),
  });
}

export const restore = restoring(stateSchemaFor, faultsOf);

const checkpointSchema = z.object({
  tick: whole,
  room: whole.min(1),
  reward: rewardSchema,
  elements: z.array(z.string()),
  build: z.array(z.object({ type: z.string(), rank: whole })),
  elementalTaken: whole.max(300),
  tally: tallySchema,
  condition: z.object({ health: whole, vitality: whole, energy: z.number().min(0), coins: whole }),
  resistancePercent: whole.max(100),
});

export function checkpoint(state: State): unknown {
  const { tick, room, reward, elements, build, elementalTaken, tally } = state;
  const { resistancePercent } = state.encounter.arena;
  return save({
    tick,
    room,
    reward,
    elements,
    build,
    elementalTaken,
    tally,
    condition: conditionOf(state),
    resistancePercent,
  });
}

type Checkpoint = z.infer<typeof checkpointSchema>;

/** In place of any that is gone comes the first of the seed's new draw that is not there yet. */
function elementsOf(content: Content, seed: string, kept: Checkpoint): Element[] {
  const left = kept.elements.flatMap((id) => content.elements.find(id) ?? []);
  return [...new Set([...left, ...drawElements(content, seed)])].slice(0, ELEMENTS_DRAWN);
}

/** An update may have removed an upgrade, made it one with another, or moved it into another's slot. */
function buildOf(content: Content, kept: Checkpoint): { build: Card[]; lost: string[] } {
  const build: Card[] = [];
  const lost: string[] = [];
  for (const card of kept.build) {
    const type = content.upgrades.find(card.type);
    if (!type) lost.push(`The upgrade "${card.type}" is no longer in the game`);
    else if (build.some((held) => clash(held.type, type)))
      lost.push(`${type.name} no longer fits your build`);
    else build.push({ type, rank: Math.min(card.rank, RARITIES.length - 1) });
  }
  return { build, lost };
}

/** An upgrade that cannot be kept is refunded at the shop's price. */
export function resume(
  content: Content,
  { seed, setup }: Premise<Xenocore>,
  saved: unknown,
  healthAtMost: number,
) {
  const kept = parseAs(checkpointSchema, saved, 'the checkpoint');
  const elements = elementsOf(content, seed, kept);
  const { build, lost } = buildOf(content, kept);
  const room = Math.min(kept.room, lastRoom(content));
  const rewardIsGone = kept.reward.kind === 'element' && !content.elements.find(kept.reward.element);
  const journey: Journey = {
    seed,
    hardships: hardshipsOf(content, setup),
    elements,
    tick: kept.tick,
    room,
    reward: (rewardIsGone && doorsTo(content, { seed, elements }, room)[0]) || kept.reward,
    build,
    elementalTaken: kept.elementalTaken,
    vitality: kept.condition.vitality,
    tally: kept.tally,
  };

  const refund = content.day.shop.elementalPrice;
  const health = Math.max(1, Math.min(kept.condition.health, healthAtMost));
  const condition = { ...kept.condition, health, coins: kept.condition.coins + lost.length * refund };
  return {
    state: enterRoom(content, journey, condition, kept.resistancePercent),
    notices: lost.map((why) => `${why}, so you have ${refund} gems for it.`),
  };
}

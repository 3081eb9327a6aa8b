import * as z from 'zod';
import { arenaSchema, pointerTo } from '../../../engine/arena/saving.ts';
import { parseAs } from '../../../engine/core/bad-input.ts';
import type { Premise } from '../../../engine/core/game.ts';
import type { Content } from './content-types.ts';
import { conditionOf, enterRoom, hardshipsOf } from './rooms.ts';
import { doorsTo, drawElements, lastRoom } from './route.ts';
import { type Journey, rewardSchema, type State, tallySchema, type Xenocore } from './state.ts';
import { ELEMENTS_DRAWN, RARITIES } from './tuning.ts';

const whole = z.int().min(0).max(1e9);
const rank = whole.max(RARITIES.length - 1);

/** Whatever points at content is written as its id. */
export function save(data: unknown): unknown {
  return JSON.parse(JSON.stringify(data));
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
  return z
    .object({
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
    })
    .refine(
      ({ room, doors }) => (room === lastRoom(content)) === (doors.length === 0),
      'its doors do not fit its room',
    );
}

const stateSchemas = new WeakMap<Content, z.ZodType<State>>();

export function restore(content: Content, saved: unknown): State {
  const schema = stateSchemas.get(content) ?? stateSchemaFor(content);
  stateSchemas.set(content, schema);
  return parseAs(schema, saved, 'the saved run');
}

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

/** An upgrade that is gone is refunded at the shop's price. If an element is gone, the four are drawn again. */
export function resume(
  content: Content,
  { seed, setup }: Premise<Xenocore>,
  saved: unknown,
  healthAtMost: number,
) {
  const kept = parseAs(checkpointSchema, saved, 'the checkpoint');
  const drawn = kept.elements.flatMap((id) => content.elements.find(id) ?? []);
  const elements = new Set(drawn).size === ELEMENTS_DRAWN ? [...new Set(drawn)] : drawElements(content, seed);
  const room = Math.min(kept.room, lastRoom(content));
  const rewardIsGone = kept.reward.kind === 'element' && !content.elements.find(kept.reward.element);
  const build = kept.build.flatMap((card) => {
    const type = content.upgrades.find(card.type);
    return type ? [{ type, rank: Math.min(card.rank, RARITIES.length - 1) }] : [];
  });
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
  const gone = kept.build.filter(({ type }) => !content.upgrades.find(type));
  const health = Math.max(1, Math.min(kept.condition.health, healthAtMost));
  const condition = { ...kept.condition, health, coins: kept.condition.coins + gone.length * refund };
  return {
    state: enterRoom(content, journey, condition, kept.resistancePercent),
    notices: gone.map(
      ({ type }) => `The upgrade "${type}" is no longer in the game, so you have ${refund} gems for it.`,
    ),
  };
}

import * as z from 'zod';
import { heroOf } from '../../../engine/arena/bodies.ts';
import { amount, listOf, whole } from '../../../engine/arena/saved-parts.ts';
import { arenaSchema, pointerTo } from '../../../engine/arena/saving.ts';
import { tallySchema } from '../../../engine/arena/tally.ts';
import { type Faults, restoring } from '../../../engine/core/restoring.ts';
import { MAX_RANK } from '../../../engine/effects/amounts.ts';
import type { Content } from './content-types.ts';
import { heroIn } from './gear/hero.ts';
import { outfitSchema } from './gear/outfit.ts';
import { kitOn } from './rooms.ts';
import { lastRoom, useOf } from './route.ts';
import { rarityField } from './schema/gear.ts';
import { type State, setupSchema } from './state.ts';
import { CARDS_IN_AN_OFFER } from './tuning.ts';

function stateSchemaFor(content: Content): z.ZodType<State> {
  const card = z.object({ type: pointerTo((id) => content.abilities.find(id)), rank: whole.max(MAX_RANK) });
  const layout = (id: string) => content.layouts.find(id);
  const arena = arenaSchema(content, { layout, held: (id) => content.holdables.find(id) });
  return z.object({
    seed: z.string(),
    course: pointerTo((id) => content.courses.find(id)),
    outfit: outfitSchema,
    day: setupSchema.shape.day,
    route: listOf(pointerTo(layout)),
    tick: whole,
    room: whole,
    cleared: whole,
    experience: amount,
    level: whole.min(1),
    build: listOf(card, content.abilities.all.length),
    money: whole,
    finds: listOf(z.object({ type: pointerTo((id) => content.items.find(id)), rarity: rarityField })),
    pity: outfitSchema.shape.pity,
    tally: tallySchema,
    encounter: z.object({ arena, stillTicks: whole, readyAt: amount }),
    stage: z.discriminatedUnion('kind', [
      z.object({ kind: z.literal(['fight', 'angel', 'open']) }),
      z.object({ kind: z.literal('lull'), ticksLeft: whole }),
    ]),
    offer: z.object({ from: z.enum(['level', 'angel']), cards: listOf(card, CARDS_IN_AN_OFFER) }).nullable(),
    slainBy: z.string().nullable(),
    outcome: z.enum(['won', 'lost']).nullable(),
  });
}

function faultsOf(
  content: Content,
  { course, route, room, cleared, stage, offer, build, outfit, encounter }: State,
): Faults {
  const isDone = stage.kind === 'lull' || stage.kind === 'open';
  return {
    'its route does not fit its chapter':
      route.length !== lastRoom(course) + 1 || route.some(({ use }, at) => use !== useOf(at)),
    'its room is not on its route': route[room] !== encounter.arena.layout,
    'its stage does not fit its room':
      cleared !== (isDone ? room : room - 1) || (stage.kind === 'open' && room === lastRoom(course)),
    'its offer has nothing to take': offer?.from === 'level' && offer.cards.length === 0,
    'it holds an ability twice': new Set(build.map(({ type }) => type)).size < build.length,
    'its first body is not the hero': heroOf(encounter.arena).type !== heroIn(content, outfit).character.body,
  };
}

const readState = restoring(stateSchemaFor, faultsOf);

export function restore(content: Content, saved: unknown): State {
  const state = readState(content, saved);
  // A kit is saved as ids, which leaves out how strong each piece of gear is.
  heroOf(state.encounter.arena).kit = kitOn(content, state);
  return state;
}

// The run as of its last cleared room, in ids and counters that outlive any change to the rules.

import * as z from 'zod';
import { amount, listOf, whole } from '../../../engine/arena/saved-parts.ts';
import { save } from '../../../engine/arena/saving.ts';
import { tallySchema } from '../../../engine/arena/tally.ts';
import { parseAs } from '../../../engine/core/bad-input.ts';
import type { Premise } from '../../../engine/core/game.ts';
import { experienceIn } from './choices.ts';
import type { Card, Content } from './content-types.ts';
import { priceOfLevel } from './curve.ts';
import { conditionOf } from './encounter.ts';
import { outfitSchema } from './gear/outfit.ts';
import { coinsOnFloor } from './loot.ts';
import { withCard } from './offers.ts';
import { enterRoom, setOut } from './rooms.ts';
import { lastRoom } from './route.ts';
import { rarityField } from './schema/gear.ts';
import type { Journey, State, Stillshot } from './state.ts';

const checkpointSchema = z.object({
  tick: whole,
  cleared: whole,
  experience: amount,
  /** The coins that were still flying to the hero. */
  coinsOwed: amount,
  level: whole.min(1),
  build: listOf(z.object({ type: z.string(), rank: whole })),
  money: whole,
  finds: listOf(z.object({ type: z.string(), rarity: rarityField })),
  pity: outfitSchema.shape.pity,
  tally: tallySchema,
  condition: z.object({ health: amount, wards: whole, hasRevived: z.boolean() }),
  resistancePercent: whole.max(100),
});
type Checkpoint = z.infer<typeof checkpointSchema>;

export function checkpoint(state: State): unknown {
  const { tick, cleared, experience, level, build, money, finds, pity, tally, encounter } = state;
  return save({
    ...{ tick, cleared, experience, level, build, money, finds, pity, tally },
    coinsOwed: coinsOnFloor(encounter.arena),
    condition: conditionOf(encounter),
    resistancePercent: encounter.arena.resistancePercent,
  });
}

/** An ability or a rank that is gone gives its level-ups back, and an item the price of an upgrade. */
function holdingsOf(content: Content, kept: Checkpoint) {
  const refund = priceOfLevel(content.economy.upgrades, 1);
  const notices: string[] = [];
  let build: readonly Card[] = [];
  let { level, money } = kept;
  for (const { type: id, rank } of kept.build) {
    const type = content.abilities.find(id);
    const rankLeft = Math.min(rank, (type?.most ?? 0) - 1);
    if (type) build = withCard(build, { type, rank: rankLeft });
    if (rankLeft === rank) continue;
    level = Math.max(1, level - (rank - rankLeft));
    const loss = type ? `${type.name} has fewer ranks now` : `The ability "${id}" is no longer in the game`;
    notices.push(`${loss}, so you may choose again.`);
  }
  const finds = kept.finds.flatMap(({ type: id, rarity }) => {
    const type = content.items.find(id);
    if (type) return [{ type, rarity }];
    money += refund;
    notices.push(`The item "${id}" is no longer in the game, so you have ${refund} coins for it.`);
    return [];
  });
  return { holdings: { build, level, money, finds }, notices };
}

/** The hero is back in the last cleared room, with the lower of the two healths. */
export function resume(content: Content, premise: Premise<Stillshot>, saved: unknown, healthAtMost: number) {
  const kept = parseAs(checkpointSchema, saved, 'the checkpoint');
  const { holdings, notices } = holdingsOf(content, kept);
  const start = setOut(content, premise);
  const { tick, experience, pity, tally } = kept;
  const room = Math.min(kept.cleared, lastRoom(start.course));
  const journey: Journey = { ...start, ...holdings, tick, experience, pity, tally, room, cleared: room };
  const health = Math.max(1, Math.min(kept.condition.health, healthAtMost));
  const state = enterRoom(content, journey, { ...kept.condition, health }, kept.resistancePercent);
  state.experience += experienceIn(content, state, kept.coinsOwed);
  return { state, notices };
}

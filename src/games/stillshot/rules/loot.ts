// What a cleared room pays: its coins' money, and perhaps an item of the class being played.

import { heroOf } from '../../../engine/arena/bodies.ts';
import type { Point } from '../../../engine/arena/geometry.ts';
import type { Arena } from '../../../engine/arena/state.ts';
import { statOf } from '../../../engine/arena/stats.ts';
import { worldOf } from '../../../engine/arena/world.ts';
import { least, sum } from '../../../engine/core/maths.ts';
import { openStream, pickWeighted, rollPercent } from '../../../engine/core/random.ts';
import type { Content, Find, ItemType } from './content-types.ts';
import { type Hero, heroIn } from './gear/hero.ts';
import { useOf } from './route.ts';
import type { Journey, Turn } from './state.ts';
import { RARITY_COUNT } from './tuning.ts';

export function coinsOnFloor({ pickups }: Arena): number {
  return sum(pickups, ({ kind, amount }) => (kind === 'coin' ? amount : 0));
}

/** The equipped item of the lowest rarity, the weapon first. One that cannot be merged further is passed over. */
export function favouredItem(content: Content, { worn }: Hero): ItemType | undefined {
  const lowest = least(worn, ({ rarity }) => rarity);
  return lowest && lowest.rarity < RARITY_COUNT - 1 ? content.items.get(lowest.type) : undefined;
}

type Place = Pick<Journey, 'seed' | 'course' | 'outfit' | 'room' | 'pity'>;

/** A challenge has a prize instead. */
export function dropIn(content: Content, { seed, course, outfit, room, pity }: Place): Find | undefined {
  const stream = openStream(seed, 'drop', room);
  if (course.challenge || (useOf(room) !== 'boss' && !rollPercent(stream, course.dropPercent)))
    return undefined;
  const { slotWeights, pityDrops } = content.economy;
  const hero = heroIn(content, outfit);
  const rarity = pickWeighted(stream, [...course.rarities.keys()], (rank) => course.rarities[rank] ?? 0);
  const byChance = pickWeighted(stream, hero.heroClass.items, ({ slot }) => slotWeights[slot]);
  return { type: (pity + 1 >= pityDrops && favouredItem(content, hero)) || byChance, rarity };
}

/** The coins still on the floor are paid for too, since nothing can keep them from the hero now. */
export function payOut({ content, state, emit }: Turn, lastFall: Point): void {
  const { arena } = state.encounter;
  const worth = (arena.coins + coinsOnFloor(arena)) * state.course.wealth;
  const money = Math.round(statOf(worldOf(content, arena), heroOf(arena), 'money', worth));
  state.money += money;
  emit({ type: 'paidOut', money, total: state.money });

  const find = dropIn(content, state);
  if (!find) return;
  const isFavoured = find.type === favouredItem(content, heroIn(content, state.outfit));
  state.pity = isFavoured ? 0 : Math.min(state.pity + 1, content.economy.pityDrops - 1);
  state.finds.push(find);
  emit({ type: 'found', x: lastFall.x, y: lastFall.y, item: find.type.id, rarity: find.rarity });
}

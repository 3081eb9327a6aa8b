// What a seed decides by itself: the elements, the rooms and the doors. No fight can change any of it.

import { openStream, pickOne, pickWeighted, rollIn, takeOne } from '../../../engine/core/random.ts';
import type { Element, Region } from './content-schema.ts';
import type { Content, RoomLayout } from './content-types.ts';
import type { Journey, Reward } from './state.ts';
import { ELEMENTS_DRAWN, FIGHTS_PER_REGION, ROOMS_PER_REGION } from './tuning.ts';

export interface Place {
  region: Region;
  regionIndex: number;
  /** From 1 to 8. */
  step: number;
  use: RoomLayout['use'];
}

export function lastRoom(content: Content): number {
  return content.regions.length * ROOMS_PER_REGION;
}

export function placeOf(content: Content, room: number): Place {
  const regionIndex = Math.floor((room - 1) / ROOMS_PER_REGION);
  const region = content.regions[regionIndex];
  if (!region) throw new RangeError(`there is no room ${room}`);
  const step = room - regionIndex * ROOMS_PER_REGION;
  const afterFights = step === ROOMS_PER_REGION ? 'boss' : 'shop';
  return { region, regionIndex, step, use: step <= FIGHTS_PER_REGION ? 'fight' : afterFights };
}

export function drawElements(content: Content, seed: string): Element[] {
  const stream = openStream(seed, 'elements');
  const left = [...content.elements.all];
  return Array.from({ length: ELEMENTS_DRAWN }, () => takeOne(stream, left));
}

/** A region deals its layouts like cards, so none comes twice until all have. */
export function layoutOf(content: Content, seed: string, room: number): RoomLayout {
  const { region, regionIndex, step, use } = placeOf(content, room);
  const stream = openStream(seed, `${use} layouts`, regionIndex);
  const all = content.layouts.all.filter((layout) => layout.region === region.id && layout.use === use);
  let deck = [...all];
  for (let dealt = 1; dealt < step; dealt++) {
    takeOne(stream, deck);
    if (deck.length === 0) deck = [...all];
  }
  return takeOne(stream, deck);
}

/** The doors into a room. The first room, a shop and a boss each have one way in. */
export function doorsTo(
  content: Content,
  { seed, elements }: Pick<Journey, 'seed' | 'elements'>,
  room: number,
): Reward[] {
  if (room > lastRoom(content)) return [];
  const { use } = placeOf(content, room);
  const stream = openStream(seed, 'doors', room);
  const elemental = elements.map(({ id }): Reward => ({ kind: 'element', element: id }));
  if (use === 'shop' || room === lastRoom(content)) return [{ kind: 'nothing' }];
  if (use === 'boss' || room === 1) return [pickOne(stream, elemental)];

  const { doors, rewardWeights } = content.day;
  const weightOf = ({ kind }: Reward) => (kind === 'nothing' ? 0 : rewardWeights[kind]);
  const left: Reward[] = [...elemental, { kind: 'boomerang' }, { kind: 'health' }, { kind: 'currency' }];
  return Array.from({ length: rollIn(stream, doors) }, () => {
    const reward = pickWeighted(stream, left, weightOf);
    left.splice(left.indexOf(reward), 1);
    return reward;
  });
}

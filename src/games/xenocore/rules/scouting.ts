import type { Scouting, Sight } from '../../../engine/content/review.ts';
import type { Content } from './content-types.ts';
import { cardsOf } from './offers.ts';
import { doorsTo, drawElements, lastRoom, layoutOf } from './route.ts';
import type { Reward } from './state.ts';
import { wavesOf } from './waves.ts';

function doorName(content: Content, reward: Reward): string {
  return reward.kind === 'element' ? content.elements.get(reward.element).name : reward.kind;
}

/** The cards of room 1 or, after each of those, of each door into room 2. */
function cardsAt(content: Content, seed: string, room: number): Sight[] {
  const run = { seed, elements: drawElements(content, seed), hardships: [] };
  const doorsWithCards = (to: number) =>
    doorsTo(content, run, to).filter(({ kind }) => kind === 'element' || kind === 'boomerang');
  const first = doorsWithCards(1).flatMap((reward) =>
    cardsOf(content, { ...run, room: 1, reward, build: [] }),
  );
  if (room === 1) return first.map(({ type }) => ({ id: type.id, where: 'the cards of room 1' }));
  return first.flatMap((card) =>
    doorsWithCards(room).flatMap((reward) => {
      const where = `the cards of room 2, after taking ${card.type.name} and the ${doorName(content, reward)} door`;
      return cardsOf(content, { ...run, room, reward, build: [card] }).map(({ type }) => ({
        id: type.id,
        where,
      }));
    }),
  );
}

export const scouting: Scouting<Content> = [
  { kinds: ['upgrades'], steps: () => 2, sightsAt: cardsAt },
  {
    kinds: ['enemies', 'layouts'],
    steps: lastRoom,
    sightsAt(content, seed, room) {
      const spawns = wavesOf(content, { seed, room, hardships: [], elementalTaken: 0 }).flat();
      return [layoutOf(content, seed, room), ...spawns.map(({ type }) => type)].map(({ id }) => ({
        id,
        where: `room ${room}`,
      }));
    },
  },
];

import type { Scouting } from '../../../engine/content/review.ts';
import type { Content } from './content-types.ts';
import { startingOutfit } from './gear/hero.ts';
import { dropIn } from './loot.ts';
import { blessingsIn, cardsForLevel } from './offers.ts';
import { lastRoom, routeOf, useOf, wavesOf } from './route.ts';
import { SET_OF_TEN } from './tuning.ts';

const FIRST_ANGEL = SET_OF_TEN.indexOf('angel') + 1;

/** All of it is in the first chapter, with the first class as it starts out. */
export const scouting: Scouting<Content> = [
  {
    kinds: ['abilities'],
    steps: () => 1,
    sightsAt(content, seed) {
      const run = { seed, outfit: startingOutfit(content.firstClass), build: [] };
      const gear = `with the ${content.firstClass.name}'s first gear`;
      return [
        ...cardsForLevel(content, run, 2).map(({ type }) => ({
          id: type.id,
          where: `the first level-up, ${gear}`,
        })),
        ...blessingsIn(content, run, FIRST_ANGEL).map(({ type }) => ({
          id: type.id,
          where: `the first angel, ${gear}`,
        })),
      ];
    },
  },
  {
    kinds: ['enemies', 'layouts', 'items'],
    steps: ({ chapters }) => lastRoom(chapters[0]),
    sightsAt(content, seed, room) {
      const [course] = content.chapters;
      const outfit = startingOutfit(content.firstClass);
      const drop =
        useOf(room) === 'angel' ? undefined : dropIn(content, { seed, course, outfit, room, pity: 0 });
      const there = [
        routeOf(course, seed)[room],
        drop?.type,
        ...wavesOf(course, seed, room)
          .flat()
          .map(({ type }) => type),
      ];
      return there.flatMap((entry) =>
        entry ? { id: entry.id, where: `room ${room} of ${course.name}` } : [],
      );
    },
  },
];

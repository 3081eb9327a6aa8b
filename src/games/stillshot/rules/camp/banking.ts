// What a run leaves behind. However it ends, it keeps all that its cleared rooms gave.

import { answersTo } from '../../../../engine/content/catalogue.ts';
import type { Content, Find } from '../content-types.ts';
import { heroIn } from '../gear/hero.ts';
import { lastRoom } from '../route.ts';
import type { State } from '../state.ts';
import { campOf, experienceOf, withCamp, withFinds } from './camp.ts';
import { recordOf } from './courses.ts';
import type { Camp, Profile } from './profile-format.ts';

/** For the class and for the character alike. */
export function lessonsOf({ cleared, course }: State): number {
  return Math.round(cleared * course.wealth);
}

function isWon({ cleared, course }: State): boolean {
  return cleared === lastRoom(course);
}

function prizesOf(profile: Profile, state: State): Find[] {
  const { challenge } = state.course;
  if (!challenge || !isWon(state)) return [];
  // Of a day's attempts, only the first is ever banked.
  const isFirst =
    challenge.kind === 'trial' ? recordOf(profile, state.course).wins === 0 : state.day !== null;
  return isFirst ? [challenge.prize] : [];
}

function campAfter(content: Content, profile: Profile, state: State): Camp {
  const { heroClass, character } = heroIn(content, state.outfit);
  const camp = withFinds(campOf(profile, heroClass), [...state.finds, ...prizesOf(profile, state)]);
  const others = camp.characters.filter(({ id }) => !answersTo(character, id));
  return {
    ...camp,
    coins: camp.coins + state.money,
    experience: camp.experience + lessonsOf(state),
    characters: [
      ...others,
      { id: character.id, experience: experienceOf(camp, character) + lessonsOf(state) },
    ],
    pity: state.course.challenge ? camp.pity : state.pity,
  };
}

export function bank(profile: Profile, content: Content, state: State): Profile {
  const { course, room, tally } = state;
  const { totals } = profile;
  const won = isWon(state);
  const before = recordOf(profile, course);
  const record = {
    id: course.id,
    runs: before.runs + 1,
    wins: before.wins + Number(won),
    bestRoom: Math.max(before.bestRoom, room),
    bestScore: Math.max(before.bestScore, tally.score),
  };
  const opened =
    won && before.wins === 0 && !course.challenge && content.chapters[content.chapters.indexOf(course) + 1];
  return {
    ...withCamp(profile, campAfter(content, profile, state)),
    chapter: opened ? opened.id : profile.chapter,
    courses: [...profile.courses.filter((other) => other !== before), record],
    seen: [...new Set([...profile.seen, ...tally.seen])],
    totals: {
      kills: totals.kills + tally.kills,
      rooms: totals.rooms + state.cleared,
      money: totals.money + state.money,
      finds: totals.finds + state.finds.length,
    },
  };
}

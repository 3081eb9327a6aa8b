// An expert's runs from a new profile on, with the menus between them.

import type { LoadedContent } from '../../../engine/core/content.ts';
import { nthSeed } from '../../../engine/core/seed.ts';
import { bank } from '../rules/camp/banking.ts';
import { campOf, switchClass, withCamp } from '../rules/camp/camp.ts';
import { lockOnChapter, recordOf, setupFor } from '../rules/camp/courses.ts';
import { knownItems, slotOf } from '../rules/camp/inventory.ts';
import { EMPTY_PROFILE, type Profile } from '../rules/camp/profile-format.ts';
import type { Content, Course, HeroClass } from '../rules/content-types.ts';
import { PLAIN_SETUP, type Setup } from '../rules/state.ts';
import { RARITY_COUNT, SET_OF_TEN } from '../rules/tuning.ts';
import { outfitted } from './outfitting.ts';
import { playSurveyed, type StillshotSurvey } from './survey.ts';

export interface Outing extends StillshotSurvey {
  chapter: Course;
  setup: Setup;
  /** After the run and its merges, that of the rarest weapon owned. */
  weaponRarity: number;
}

export interface Career {
  outings: Outing[];
  profile: Profile;
}

/** The furthest that is open. After falling to its first boss or sooner, it gathers in the one before. */
export function nextChapter(
  content: Content,
  profile: Profile,
  last: Pick<Outing, 'chapter' | 'depth'> | undefined,
): Course {
  const open = content.chapters.filter((chapter) => !lockOnChapter(content, profile, chapter));
  const isOutmatched = last !== undefined && last.chapter === open.at(-1) && last.depth <= SET_OF_TEN.length;
  return open.at(isOutmatched ? -2 : -1) ?? content.chapters[0];
}

function isComplete(content: Content, { outings, profile }: Career): boolean {
  const hasWonAll = content.chapters.every((chapter) => recordOf(profile, chapter).wins > 0);
  return hasWonAll && outings.at(-1)?.weaponRarity === RARITY_COUNT - 1;
}

/** Until it has beaten every chapter and holds a legendary weapon, or has played `mostRuns`. It plays no challenge. */
export function playCareer(
  loaded: LoadedContent<Content>,
  heroClass: HeroClass,
  seed: string,
  mostRuns: number,
): Career {
  const { content } = loaded;
  const outfit = (profile: Profile) => withCamp(profile, outfitted(content, campOf(profile, heroClass)));
  const career: Career = { outings: [], profile: outfit(switchClass(EMPTY_PROFILE, heroClass)) };
  const { outings } = career;
  while (outings.length < mostRuns && !isComplete(content, career)) {
    const chapter = nextChapter(content, career.profile, outings.at(-1));
    const setup = setupFor(career.profile, { ...PLAIN_SETUP, course: chapter.id }, content);
    const { survey, finalState } = playSurveyed(loaded, 'expert', nthSeed(seed, outings.length), setup);
    career.profile = outfit(bank(career.profile, content, finalState));
    const items = knownItems(content, campOf(career.profile, heroClass));
    const rarities = items.flatMap((item) => (slotOf(content, item) === 'weapon' ? item.rarity : []));
    outings.push({ ...survey, chapter, setup, weaponRarity: Math.max(...rarities) });
  }
  return career;
}

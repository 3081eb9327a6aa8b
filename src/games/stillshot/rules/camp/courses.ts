// Which chapters and challenges are open, and the setup that each is played with.

import { answersTo } from '../../../../engine/content/catalogue.ts';
import { openStream, pickOne } from '../../../../engine/core/random.ts';
import type { Challenge, Content, Course } from '../content-types.ts';
import type { Setup } from '../state.ts';
import { campOf, outfitOf, playedClass } from './camp.ts';
import type { CourseRecord, Profile } from './profile-format.ts';

export function recordOf({ courses }: Profile, course: Course): CourseRecord {
  const kept = courses.find(({ id }) => answersTo(course, id));
  return kept ?? { id: course.id, runs: 0, wins: 0, bestRoom: 0, bestScore: 0 };
}

/** Why a chapter cannot be played yet, if it cannot. Winning one opens the next, for every class. */
export function lockOnChapter({ chapters }: Content, profile: Profile, chapter: Course): string | undefined {
  const before = chapters[chapters.indexOf(chapter) - 1];
  return before && recordOf(profile, before).wins === 0
    ? `Beat ${before.name} to open ${chapter.name}.`
    : undefined;
}

export function chosenChapter(content: Content, profile: Profile): Course {
  const chapter = content.chapters.find((course) => answersTo(course, profile.chapter));
  return chapter && !lockOnChapter(content, profile, chapter) ? chapter : content.chapters[0];
}

export function challengesOf({ courses }: Content, kind: Challenge['kind']): Course[] {
  return courses.all.filter(({ challenge }) => challenge?.kind === kind);
}

/** `day` is a UTC date, like 2026-03-01. It is also the run's seed. */
export function dailyOn(content: Content, day: string): Course | undefined {
  const dailies = challengesOf(content, 'daily');
  return dailies.length > 0 ? pickOne(openStream(day, 'daily'), dailies) : undefined;
}

export function dailySetup(content: Content, day: string): Setup {
  return { course: dailyOn(content, day)?.id ?? null, outfit: null, day };
}

/** Fixes the gear of any run but the daily. A locked chapter, or a daily's course, gives way to the chosen chapter. */
export function setupFor(profile: Profile, { course }: Setup, content: Content): Setup {
  const wanted = content.courses.find(course ?? '') ?? content.chapters[0];
  if (wanted.challenge?.kind === 'trial') return { course: wanted.id, outfit: null, day: null };
  const isOpen = !wanted.challenge && !lockOnChapter(content, profile, wanted);
  const chosen = isOpen ? wanted : chosenChapter(content, profile);
  const outfit = outfitOf(content, campOf(profile, playedClass(content, profile)));
  return { course: chosen.id, outfit, day: null };
}

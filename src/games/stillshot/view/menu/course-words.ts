import { counted } from '../../../../ui/wording.ts';
import { recordOf } from '../../rules/camp/courses.ts';
import type { Profile } from '../../rules/camp/profile-format.ts';
import type { Content, Course } from '../../rules/content-types.ts';
import { heroIn } from '../../rules/gear/hero.ts';
import { lastRoom } from '../../rules/route.ts';
import type { State } from '../../rules/state.ts';

export function bestOf(profile: Profile, course: Course): string {
  const { runs, wins, bestRoom, bestScore } = recordOf(profile, course);
  if (runs === 0) return 'Not played yet';
  const score = `score ${bestScore.toLocaleString('en')}`;
  return wins > 0 ? `${counted(wins, 'win')}, best ${score}` : `Best: room ${bestRoom}, ${score}`;
}

export function stageOf({ room, course }: State): string {
  return room === 0 ? 'Starting room' : `Stage ${room} of ${lastRoom(course)}`;
}

/** "Chapter 2", "Archer's trial", "Daily run". */
export function kindOf(content: Content, course: Course): string {
  const { challenge } = course;
  if (!challenge) return `Chapter ${content.chapters.findIndex(({ id }) => id === course.id) + 1}`;
  return challenge.kind === 'daily'
    ? 'Daily run'
    : `${heroIn(content, challenge.outfit).heroClass.name}'s trial`;
}

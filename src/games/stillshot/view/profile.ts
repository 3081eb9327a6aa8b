import type { Goal } from '../../../engine/runs/records.ts';
import type { ProfileRules } from '../../../platform/storage/profile.ts';
import { bank } from '../rules/camp/banking.ts';
import { challengesOf, recordOf, setupFor } from '../rules/camp/courses.ts';
import { EMPTY_PROFILE, type Profile, profileFormat } from '../rules/camp/profile-format.ts';
import type { Content, Course } from '../rules/content-types.ts';
import type { Setup, State, Stillshot } from '../rules/state.ts';

export const profileRules: ProfileRules<Stillshot, Profile> = {
  format: profileFormat,
  empty: EMPTY_PROFILE,
  bank,
  outfit: setupFor,
};

export function rankOf({ course }: Setup, content: Content): { ranked: boolean; labels: string[] } {
  const { name, challenge } = content.courses.find(course ?? '') ?? content.chapters[0];
  return { ranked: true, labels: challenge?.kind === 'daily' ? [] : [name] };
}

export function goalsOf(content: Content, _: State, profile: Profile): Record<Goal, boolean> {
  const isWon = (course: Course) => recordOf(profile, course).wins > 0;
  const finish = content.chapters.every(isWon);
  return {
    try: isWon(content.chapters[0]),
    finish,
    master: finish && challengesOf(content, 'trial').every(isWon),
  };
}

import type { ProfileRules } from '../../../platform/storage/profile.ts';
import { bank } from '../rules/camp/banking.ts';
import { setupFor } from '../rules/camp/courses.ts';
import { EMPTY_PROFILE, type Profile, profileFormat } from '../rules/camp/profile-format.ts';
import type { Content } from '../rules/content-types.ts';
import type { Setup, Stillshot } from '../rules/state.ts';

export const profileRules: ProfileRules<Stillshot, Profile> = {
  format: profileFormat,
  empty: EMPTY_PROFILE,
  bank,
  outfit: setupFor,
};

/** A daily run without its date is a later attempt, and is not recorded. */
export function rankOf({ course, day }: Setup, content: Content): { ranked: boolean; labels: string[] } {
  const { name, challenge } = content.courses.find(course ?? '') ?? content.chapters[0];
  if (challenge?.kind !== 'daily') return { ranked: true, labels: [name] };
  return day === null ? { ranked: false, labels: ['Practice'] } : { ranked: true, labels: ['Daily'] };
}

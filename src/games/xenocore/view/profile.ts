import type { ProfileRules } from '../../../platform/storage/profile.ts';
import type { Content } from '../rules/content-types.ts';
import { hardshipsOf } from '../rules/rooms.ts';
import type { Setup, Xenocore } from '../rules/state.ts';
import { MOST_HARDSHIPS, type Profile, profileFormat } from './profile-format.ts';

export const profileRules: ProfileRules<Xenocore, Profile> = {
  format: profileFormat,
  empty: { deaths: 0, wins: 0, seen: [], hardships: [] },
  bank: (profile, _content, { tally }, outcome) => ({
    ...profile,
    deaths: profile.deaths + (outcome === 'lost' ? 1 : 0),
    wins: profile.wins + (outcome === 'won' ? 1 : 0),
    seen: [...new Set([...profile.seen, ...tally.seen])],
  }),
};

export function hardshipsAreOpen({ wins }: Profile): boolean {
  return wins > 0;
}

/** For a run started from the menu. A seed's link has no hardships, so that it is the same for everyone. */
export function chosenSetup(content: Content, profile: Profile): Setup {
  const chosen = hardshipsAreOpen(profile) ? hardshipsOf(content, profile) : [];
  return { hardships: chosen.map(({ id }) => id) };
}

/** Those of a pack that is off stay chosen, for when it is back. Past the limit, the earliest choices give way. */
export function withHardship(content: Content, profile: Profile, id: string, isWanted: boolean): Profile {
  const others = profile.hardships.filter((other) => (content.hardships.find(other)?.id ?? other) !== id);
  return { ...profile, hardships: (isWanted ? [...others, id] : others).slice(-MOST_HARDSHIPS) };
}

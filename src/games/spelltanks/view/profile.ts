import { BadInput } from '../../../engine/core/bad-input.ts';
import { sum } from '../../../engine/core/maths.ts';
import type { ProfileRules } from '../../../platform/storage/profile.ts';
import type { Content, Preset } from '../rules/content-types.ts';
import { rowFromCode } from '../rules/gun/link.ts';
import { type Row, withSlots } from '../rules/gun/parts.ts';
import type { Journey, Spelltanks } from '../rules/state.ts';
import { SLOTS } from '../rules/tuning.ts';
import { type Profile, profileFormat } from './profile-format.ts';

/** With all that a run has met and destroyed so far. */
export function withSightings(profile: Profile, { tally, hunts }: Pick<Journey, 'tally' | 'hunts'>): Profile {
  const totals = new Map<string, number>();
  for (const { preset, kills } of [...profile.kills, ...hunts]) {
    totals.set(preset, kills + (totals.get(preset) ?? 0));
  }
  return {
    ...profile,
    seen: [...new Set([...profile.seen, ...tally.seen])],
    kills: Array.from(totals, ([preset, kills]) => ({ preset, kills })),
  };
}

export const profileRules: ProfileRules<Spelltanks, Profile> = {
  format: profileFormat,
  empty: { deaths: 0, wins: 0, seen: [], kills: [], rangeGun: null },
  bank: (profile, _content, state, outcome) => ({
    ...withSightings(profile, state),
    deaths: profile.deaths + (outcome === 'lost' ? 1 : 0),
    // A run that is given up in endless play has still beaten the last boss.
    wins: profile.wins + (state.hasWon ? 1 : 0),
  }),
};

export function killsOf({ kills }: Profile, { id, formerIds }: Preset): number {
  const own = kills.filter(({ preset }) => preset === id || formerIds.includes(preset));
  return sum(own, (line) => line.kills);
}

/** With every slot. A gun that names a part which has since gone gives way to the first gun of a run. */
export function rangeGunOf({ parts, firstProjectile }: Content, { rangeGun }: Profile): Row {
  try {
    return withSlots(rangeGun === null ? [firstProjectile] : rowFromCode(parts, rangeGun), SLOTS.most);
  } catch (error) {
    if (error instanceof BadInput) return withSlots([firstProjectile], SLOTS.most);
    throw error;
  }
}

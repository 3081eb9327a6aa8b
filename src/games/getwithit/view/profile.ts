import { answersTo } from '../../../engine/content/catalogue.ts';
import type { Entry } from '../../../engine/content/fields.ts';
import type { ProfileRules } from '../../../platform/storage/profile.ts';
import type { Content } from '../rules/content-types.ts';
import { isFinished } from '../rules/run.ts';
import type { GetWithIt, State } from '../rules/state.ts';
import { type Profile, profileFormat, type Standing } from './profile-format.ts';

export function standingOf({ levels }: Profile, level: Entry): Standing | undefined {
  return levels.find(({ id }) => answersTo(level, id));
}

function labelsOf({ oneLife, isAssisted }: State): string[] {
  return [...(oneLife ? ['One life'] : []), ...(isAssisted ? ['Assisted'] : [])];
}

function withStanding(profile: Profile, level: Entry, change = (standing: Standing) => standing): Profile {
  const before = standingOf(profile, level);
  const after = change(before ?? { id: level.id, mostCoins: 0, best: null });
  const levels = before
    ? profile.levels.map((one) => (one === before ? after : one))
    : [...profile.levels, after];
  return { ...profile, levels };
}

/** What a run has earned so far. Taking it twice changes nothing, so a level is kept as soon as it is finished. */
export function withProgress(profile: Profile, content: Content, state: State): Profile {
  const { level, coinsTaken } = state.climb;
  if (state.map) return profile;
  if (!isFinished(state)) return withStanding(profile, level);
  const finished = withStanding(profile, level, ({ id, mostCoins, best }) => ({
    id,
    mostCoins: Math.max(mostCoins, coinsTaken.length),
    best:
      best && best.ticks <= state.lap.ticks
        ? best
        : { ...structuredClone(state.lap), labels: labelsOf(state) },
  }));
  const next = content.levels.all[state.depth];
  return next ? withStanding(finished, next) : finished;
}

export function afterEnding(profile: Profile): Profile {
  return { ...profile, isEndingDue: false };
}

export function owesEnding({ outcome, map }: State, { isEndingDue }: Profile): boolean {
  return outcome === 'won' && !map && isEndingDue;
}

function isWholeRun(content: Content, { map, splits }: State): boolean {
  return !map && splits.length === content.levels.all.length;
}

export const profileRules: ProfileRules<GetWithIt, Profile> = {
  format: profileFormat,
  empty: {
    levels: [],
    bestRun: null,
    wins: 0,
    isEndingDue: false,
    sawOpening: false,
    oneLife: false,
    racesGhost: true,
    locksPointer: false,
  },
  bank(profile, content, state, outcome) {
    const kept = withProgress(profile, content, state);
    if (outcome !== 'won' || state.map) return kept;
    const isBest =
      isWholeRun(content, state) && state.tick < (kept.bestRun?.ticks ?? Number.POSITIVE_INFINITY);
    const bestRun = isBest ? { ticks: state.tick, labels: labelsOf(state) } : kept.bestRun;
    return { ...kept, wins: kept.wins + 1, isEndingDue: true, bestRun };
  },
  // A link gives only a seed, and should still follow the menu's switch.
  outfit: ({ oneLife }, setup) => ({ ...setup, oneLife }),
};

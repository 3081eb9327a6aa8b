import { answersTo } from '../../../engine/content/catalogue.ts';
import type { Entry } from '../../../engine/content/fields.ts';
import type { Goal } from '../../../engine/runs/records.ts';
import type { ProfileRules } from '../../../platform/storage/profile.ts';
import type { Content } from '../rules/content-types.ts';
import { isFinished } from '../rules/run.ts';
import type { GetWithIt, State } from '../rules/state.ts';
import { type Best, type Profile, profileFormat, type Standing } from './profile-format.ts';
import { beatsPar } from './times.ts';

export function standingOf({ levels }: Profile, level: Entry): Standing | undefined {
  return levels.find(({ id }) => answersTo(level, id));
}

const MODDED = 'Modded';

type Time = { ticks: number; labels: string[] };

function labelsOf({ oneLife, isAssisted }: State, hadPacks: boolean): string[] {
  return [
    ...(oneLife ? ['One life'] : []),
    ...(isAssisted ? ['Assisted'] : []),
    ...(hadPacks ? [MODDED] : []),
  ];
}

function isModded({ labels }: Time): boolean {
  return labels.includes(MODDED);
}

/** A pack can make any level short, so a time without packs outranks every time with them. */
function betterOf<Kept extends Time>(kept: Kept | null, latest: Kept): Kept {
  if (!kept) return latest;
  if (isModded(kept) !== isModded(latest)) return isModded(kept) ? latest : kept;
  return kept.ticks <= latest.ticks ? kept : latest;
}

/** Whether a lap that has just been finished is now the one kept. */
export function becomesBest(kept: Best | undefined, state: State, hadPacks: boolean): boolean {
  const lap = { ticks: state.lap.ticks, labels: labelsOf(state, hadPacks) };
  return betterOf<Time>(lap, kept ?? lap) === lap;
}

function afterLap({ id, mostCoins, best }: Standing, lap: Best, coins: number): Standing {
  const better = betterOf(best, lap);
  if (!best || isModded(best) === isModded(lap))
    return { id, mostCoins: Math.max(mostCoins, coins), best: better };
  return { id, mostCoins: better === lap ? coins : mostCoins, best: better };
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
export function withProgress(profile: Profile, content: Content, state: State, hadPacks = false): Profile {
  const { level, coinsTaken } = state.climb;
  if (state.map) return profile;
  if (!isFinished(state)) return withStanding(profile, level);
  const lap = { ...structuredClone(state.lap), labels: labelsOf(state, hadPacks) };
  const finished = withStanding(profile, level, (standing) => afterLap(standing, lap, coinsTaken.length));
  const next = content.levels.all[state.depth];
  return next ? withStanding(finished, next) : finished;
}

export function goalsOf({ levels }: Content, { outcome }: State, profile: Profile): Record<Goal, boolean> {
  const ticksOn = (level: Entry) => {
    const best = standingOf(profile, level)?.best;
    return best && !isModded(best) ? best.ticks : Number.POSITIVE_INFINITY;
  };
  return {
    try: levels.all.some((level) => Number.isFinite(ticksOn(level))),
    finish: outcome === 'won',
    master: levels.all.every((level) => beatsPar(ticksOn(level), level)),
  };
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
  bank(profile, content, state, outcome, hadPacks = false) {
    const kept = withProgress(profile, content, state, hadPacks);
    if (outcome !== 'won' || state.map) return kept;
    const run = { ticks: state.tick, labels: labelsOf(state, hadPacks) };
    const bestRun = isWholeRun(content, state) ? betterOf(kept.bestRun, run) : kept.bestRun;
    return { ...kept, wins: kept.wins + 1, isEndingDue: true, bestRun };
  },
  // A link gives only a seed, and should still follow the menu's switch.
  outfit: ({ oneLife }, setup) => ({ ...setup, oneLife }),
};

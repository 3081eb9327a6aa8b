import type { GameTypes } from '../../engine/core/game.ts';
import {
  GOALS,
  type Goal,
  type Records,
  withDaily,
  withGoals,
  withResult,
} from '../../engine/runs/records.ts';
import { replayOf } from '../../engine/runs/replay.ts';
import type { Run } from '../../engine/runs/run.ts';
import { today } from '../../platform/calendar.ts';
import { vault } from '../../platform/player-data.ts';
import type { Departure } from '../../platform/storage/history-store.ts';
import { profileKey } from '../../platform/storage/profile.ts';
import type { Rewards, RunStore } from '../../platform/storage/run-store.ts';
import { StoredSignal } from '../../platform/storage/stored-signal.ts';
import type { Cabinet } from '../../ui/cabinet.ts';
import { accountOfRun, labelsOf } from './accounts.ts';

function storedProfile<T extends GameTypes, Profile>({ game, profile }: Cabinet<T, Profile>) {
  if (!profile) return undefined;
  // Once stored, it would be taken for a newer version's, and would freeze the game's saves.
  if (!vault.knows(profile.format)) {
    throw new Error(`"${profile.format.name}" must be the card's profileFormat, and no other format's name`);
  }
  return new StoredSignal(vault, profileKey(game.id), profile.format, profile.empty);
}

/** What one game's runs count for: the profile, the records, the goals and the history. */
export class Ledger<T extends GameTypes, Profile> {
  readonly #cabinet: Cabinet<T, Profile>;
  readonly #store: RunStore;
  readonly #profile: StoredSignal<Profile> | undefined;
  readonly #firstMet = new WeakMap<Run<T>, Goal[]>();

  constructor(cabinet: Cabinet<T, Profile>, store: RunStore) {
    this.#cabinet = cabinet;
    this.#store = store;
    this.#profile = storedProfile(cabinet);
  }

  get records(): Records {
    return this.#store.records;
  }

  /** In a game with no profile, `Profile` is `undefined`. */
  get profile(): Profile {
    return this.#profile?.value as Profile;
  }

  updateProfile(update: (profile: Profile) => Profile): void {
    if (this.#profile) void vault.write([this.#profile.stage(update(this.profile))]);
  }

  /** What the profile would become. A run that has not ended is taken to be abandoned. */
  profileAfter({ loaded, state, status }: Run<T>): Profile {
    const outcome = status.kind === 'ended' ? status.outcome : 'abandoned';
    const hadPacks = loaded.packs.length > 0;
    return (
      this.#cabinet.profile?.bank(this.profile, loaded.content, state, outcome, hadPacks) ?? this.profile
    );
  }

  /** Call it once for each run, as it ends or is abandoned, and store what it gives. */
  settle(run: Run<T>): Rewards {
    const profile = this.profileAfter(run);
    const departure = run.progress.tick > 0 ? this.#departureOf(run, profile) : undefined;
    if (run.mode === 'practice') return { departure };
    return { departure, records: this.#recordsAfter(run, profile), profile: this.#profile?.stage(profile) };
  }

  /** A goal counts as soon as it is met, though the run goes on. */
  keepGoals(run: Run<T>): void {
    const met = this.#meetGoals(run, this.profile);
    if (met.length > 0) void this.#store.saveRecords(withGoals(this.records, met));
  }

  /** The goals that no run had met before this one. */
  goalsFirstMetBy(run: Run<T>): readonly Goal[] {
    return this.#firstMet.get(run) ?? [];
  }

  /** Whether a finished run stands at the top of the records. */
  isBest(run: Run<T>): boolean {
    const [best, second] = this.records.highScores;
    const { score } = run.progress;
    return this.#isRanked(run) && score === best?.score && score > (second?.score ?? 0);
  }

  #isRanked({ mode, premise, loaded }: Run<T>): boolean {
    return mode !== 'practice' && this.#cabinet.rank(premise.setup, loaded.content).ranked;
  }

  #meetGoals(run: Run<T>, profile: Profile): Goal[] {
    if (!this.#isRanked(run) || run.loaded.modded) return [];
    const isMet = this.#cabinet.goals(run.loaded.content, run.state, profile);
    const { goals } = this.records;
    const met = GOALS.filter((goal) => isMet[goal] && !goals.includes(goal));
    this.#firstMet.set(run, [...this.goalsFirstMetBy(run), ...met]);
    return met;
  }

  #recordsAfter(run: Run<T>, profile: Profile): Records {
    const { status, premise } = run;
    const { score, depth } = run.progress;
    const isOver = status.kind === 'ended';
    let records = withGoals(this.records, this.#meetGoals(run, profile));
    if (run.mode === 'daily') {
      records = withDaily(records, {
        day: premise.seed,
        score,
        depth,
        won: isOver && status.outcome === 'won',
      });
    }
    // An abandoned run counts only if it had scored.
    if (!this.#isRanked(run) || !(isOver || score > 0)) return records;
    const labels = labelsOf(this.#cabinet, run);
    return withResult(records, { score, depth, seed: premise.seed, labels, day: today() });
  }

  #departureOf(run: Run<T>, profile: Profile): Departure {
    const { loaded, state, status } = run;
    const cause =
      status.kind === 'ended'
        ? this.#cabinet.ending(loaded.content, state, profile).cause
        : 'It was given up.';
    const account = accountOfRun(this.#cabinet, run);
    return { run: { ...account, day: today(), cause, contentHash: loaded.hash }, replay: replayOf(run) };
  }
}

import { signal } from '@preact/signals';
import { BadInput } from '../../engine/core/bad-input.ts';
import type { LoadedContent } from '../../engine/core/content.ts';
import type { GameTypes } from '../../engine/core/game.ts';
import { normalSeed } from '../../engine/core/seed.ts';
import type { HighScore, Records } from '../../engine/runs/records.ts';
import { type Resumed, resumeRun } from '../../engine/runs/resume.ts';
import { Run } from '../../engine/runs/run.ts';
import { today } from '../../platform/calendar.ts';
import { notify } from '../../platform/notices.ts';
import { freshSeed } from '../../platform/play/fresh-seed.ts';
import { Session } from '../../platform/play/session.ts';
import { settings, vault } from '../../platform/player-data.ts';
import { profileKey } from '../../platform/storage/profile.ts';
import { type Rewards, RunStore } from '../../platform/storage/run-store.ts';
import { StoredSignal } from '../../platform/storage/stored-signal.ts';
import type { Cabinet } from '../../ui/cabinet.ts';

function storedProfile<T extends GameTypes, Profile>({ game, profile }: Cabinet<T, Profile>) {
  if (!profile) return undefined;
  // Once stored, it would be taken for a newer version's, and would freeze the game's saves.
  if (!vault.knows(profile.format)) {
    throw new Error(`"${profile.format.name}" must be the card's profileFormat, and no other format's name`);
  }
  return new StoredSignal(vault, profileKey(game.id), profile.format, profile.empty);
}

/** One game's current run, in play or not: it finds the stored one, starts new ones, and banks rewards. */
export class Desk<T extends GameTypes, Profile> {
  readonly cabinet: Cabinet<T, Profile>;
  readonly loaded: LoadedContent<T['content']>;
  readonly session = signal<Session<T> | undefined>(undefined);
  readonly #store: RunStore;
  readonly #profile: StoredSignal<Profile> | undefined;

  constructor(cabinet: Cabinet<T, Profile>) {
    this.cabinet = cabinet;
    this.loaded = cabinet.game.content.load();
    this.#store = new RunStore(vault, cabinet.game.id);
    this.#profile = storedProfile(cabinet);
    const resumed = this.#resumeStored();
    if (!resumed) return;
    if (resumed.notices.length > 0) notify({ title: 'About your run', lines: resumed.notices });
    this.#open(resumed.run, {}).pause();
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

  get unfinished(): Session<T> | undefined {
    const session = this.session.value;
    return session?.run.status.kind === 'ended' ? undefined : session;
  }

  labelsOf(run: Run<T>): string[] {
    const { labels } = this.cabinet.rank(run.premise.setup, run.loaded.content);
    return [...labels, ...(run.assisted ? ['Assisted'] : []), ...(run.loaded.modded ? ['Modded'] : [])];
  }

  /** Whether a finished run stands at the top of the records. */
  isBest(run: Run<T>): boolean {
    const [best, second] = this.records.highScores;
    const result = this.#resultOf(run);
    return result !== undefined && result.score === best?.score && result.score > (second?.score ?? 0);
  }

  /** An unfinished run is given up, and what it had scored still counts. */
  start(wanted: T['setup'], seedText: string): void {
    const abandoned = this.unfinished?.run;
    const result = abandoned && this.#resultOf(abandoned);
    const profile = abandoned ? this.#profileAfter(abandoned) : this.profile;
    const setup = this.cabinet.profile?.outfit?.(profile, wanted, this.loaded.content) ?? wanted;
    const seed = normalSeed(seedText) || freshSeed();
    const run = new Run(this.cabinet.game, this.loaded, { seed, setup });
    this.close();
    const rewards = {
      result: result?.score ? result : undefined,
      profile: abandoned && this.#profile?.stage(profile),
    };
    this.#open(run, rewards).resume(settings.value.assists);
    // Asked now, when there is something to lose. A refusal changes nothing.
    navigator.storage?.persist().catch(() => {});
  }

  /** Gives up the unfinished run, as starting another would, and leaves none. */
  abandon(): void {
    const run = this.unfinished?.run;
    if (!run) return;
    const result = this.#resultOf(run);
    const profile = this.#profileAfter(run);
    this.close();
    void this.#store.abandon({
      result: result?.score ? result : undefined,
      profile: this.#profile?.stage(profile),
    });
    this.session.value = undefined;
  }

  close(): void {
    this.session.peek()?.pause();
    this.session.peek()?.run.dispose();
  }

  #open(run: Run<T>, abandoned: Rewards): Session<T> {
    void this.#store.begin(run, abandoned);
    this.session.value = new Session(run, this.#store, (ended) => ({
      result: this.#resultOf(ended),
      profile: this.#profile?.stage(this.#profileAfter(ended)),
    }));
    return this.session.value;
  }

  #profileAfter({ loaded, state, status }: Run<T>): Profile {
    const outcome = status.kind === 'ended' ? status.outcome : 'abandoned';
    return this.cabinet.profile?.bank(this.profile, loaded.content, state, outcome) ?? this.profile;
  }

  #resultOf(run: Run<T>): HighScore | undefined {
    if (!this.cabinet.rank(run.premise.setup, run.loaded.content).ranked) return undefined;
    const { score, depth } = run.progress;
    return { score, depth, seed: run.premise.seed, labels: this.labelsOf(run), day: today() };
  }

  #resumeStored(): Resumed<T> | undefined {
    const stored = this.#store.load();
    if (!stored) return undefined;
    try {
      return resumeRun(this.cabinet.game, stored);
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      // A closed run's result is already banked. Only its end screen is gone.
      if (stored.snapshot.closed) return undefined;
      void this.#store.setAside(stored);
      const lines = [`It is damaged: ${error.message}.`, 'It is kept, and goes into an export.'];
      notify({ title: 'Your run cannot be resumed', lines, offersExport: true });
    }
    return undefined;
  }
}

import { signal } from '@preact/signals';
import { BadInput } from '../../engine/core/bad-input.ts';
import type { GameTypes } from '../../engine/core/game.ts';
import { normalSeed } from '../../engine/core/seed.ts';
import type { Mode, Moment } from '../../engine/runs/moment.ts';
import { attemptOn } from '../../engine/runs/records.ts';
import { type Resumed, resumeRun } from '../../engine/runs/resume.ts';
import { Run } from '../../engine/runs/run.ts';
import { notify } from '../../platform/notices.ts';
import { freshSeed } from '../../platform/play/fresh-seed.ts';
import { PlayedSession } from '../../platform/play/played-session.ts';
import { settings, vault } from '../../platform/player-data.ts';
import type { HistoryStore } from '../../platform/storage/history-store.ts';
import { type Rewards, RunStore } from '../../platform/storage/run-store.ts';
import type { Cabinet } from '../../ui/cabinet.ts';
import { PackRack } from '../packs/rack.ts';
import { Ledger } from './ledger.ts';

/** One game's current run, in play or not: it finds the stored one, and starts new ones in its place. */
export class Desk<T extends GameTypes, Profile> {
  readonly cabinet: Cabinet<T, Profile>;
  readonly rack: PackRack<T>;
  readonly ledger: Ledger<T, Profile>;
  readonly session = signal<PlayedSession<T> | undefined>(undefined);
  readonly #store: RunStore;

  constructor(cabinet: Cabinet<T, Profile>) {
    this.cabinet = cabinet;
    this.rack = new PackRack(cabinet.game);
    this.#store = new RunStore(vault, cabinet.game.id);
    this.ledger = new Ledger(cabinet, this.#store);
    const resumed = this.#resumeStored();
    if (!resumed) return;
    if (resumed.notices.length > 0) notify({ title: 'About your run', lines: resumed.notices });
    this.#open(resumed.run, {}).pause();
  }

  get history(): HistoryStore {
    return this.#store.history;
  }

  get unfinished(): PlayedSession<T> | undefined {
    const session = this.session.value;
    return session?.run.status.kind === 'ended' ? undefined : session;
  }

  /** Like every way of starting, it gives up an unfinished run, and what that had scored still counts. */
  start(wanted: T['setup'], seedText: string): void {
    const { game, profile } = this.cabinet;
    const abandoned = this.unfinished?.run;
    const kept =
      abandoned && abandoned.mode !== 'practice' ? this.ledger.profileAfter(abandoned) : this.ledger.profile;
    const loaded = this.rack.loaded.peek();
    const setup = profile?.outfit?.(kept, wanted, loaded.content) ?? wanted;
    this.#begin(new Run(game, loaded, { seed: normalSeed(seedText) || freshSeed(), setup }), 'normal');
  }

  /** It has no packs, and nothing of the player's profile. Only a day's first attempt counts. */
  startDaily(day: string): void {
    const { game, dailySetup, defaultSetup } = this.cabinet;
    const { plain } = this.rack;
    const abandoned = this.unfinished?.run;
    const isUnderWay = abandoned?.mode === 'daily' && abandoned.premise.seed === day;
    const isFirst = !isUnderWay && !attemptOn(this.ledger.records, day);
    const setup = dailySetup?.(plain.content, day) ?? defaultSetup;
    this.#begin(new Run(game, plain, { seed: day, setup }), isFirst ? 'daily' : 'practice');
  }

  /** Plays another run's content, seed and setup, from its start or from a moment of it. */
  practise({ loaded, premise }: Pick<Run<T>, 'loaded' | 'premise'>, from: Moment | null = null): void {
    this.#begin(new Run(this.cabinet.game, loaded, premise, from), 'practice');
  }

  /** How a run's own screens may change the profile. Practice leaves it alone. */
  updateProfileFrom(run: Run<T>, update: (profile: Profile) => Profile): void {
    if (run.mode === 'practice') return;
    this.ledger.updateProfile(update);
    this.ledger.keepGoals(run);
  }

  /** Gives up the unfinished run, as starting another would, and leaves none. */
  abandon(): void {
    if (!this.unfinished) return;
    void this.#store.abandon(this.#giveUp());
    this.session.value = undefined;
  }

  close(): void {
    this.session.peek()?.pause();
    this.session.peek()?.run.dispose();
  }

  #giveUp(): Rewards {
    const run = this.unfinished?.run;
    const rewards = run ? this.ledger.settle(run) : {};
    this.close();
    return rewards;
  }

  #begin(run: Run<T>, mode: Mode): void {
    run.mode = mode;
    this.#open(run, this.#giveUp()).resume(settings.value.assists);
    // Asked now, when there is something to lose. A refusal changes nothing.
    navigator.storage?.persist().catch(() => {});
  }

  #open(run: Run<T>, abandoned: Rewards): PlayedSession<T> {
    void this.#store.begin(run, abandoned);
    this.session.value = new PlayedSession(run, this.#store, (ended) => this.ledger.settle(ended));
    return this.session.value;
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

import { signal } from '@preact/signals';
import { BadInput } from '../../engine/core/bad-input.ts';
import type { GameTypes, Premise } from '../../engine/core/game.ts';
import { Reel } from '../../engine/runs/reel.ts';
import type { Replay } from '../../engine/runs/replay.ts';
import type { Run } from '../../engine/runs/run.ts';
import { audio } from '../../platform/audio/audio.ts';
import { today } from '../../platform/calendar.ts';
import { settings } from '../../platform/player-data.ts';
import type { Cabinet, Card, Errand } from '../../ui/cabinet.ts';
import { uiSounds } from '../../ui/sounds.ts';
import type { Arrival } from '../files/arrival.ts';
import { go } from '../router.ts';
import { Desk } from './desk.ts';

const SEED_LETTERS_SHOWN = 60;

export type Overlay =
  | { kind: Errand }
  /** A run was asked for while another is unfinished. */
  | { kind: 'wanted'; what: string; start(): void }
  | { kind: 'unplayable'; replay: Replay; problem: string };

/** What a player can ask of one game, from any of its screens, and which screen that leads to. */
export class Front<T extends GameTypes, Profile> {
  readonly card: Card;
  readonly desk: Desk<T, Profile>;
  readonly overlay = signal<Overlay | undefined>(undefined);
  /** The replay being watched. */
  readonly reel = signal<Reel<T> | undefined>(undefined);

  constructor(card: Card, cabinet: Cabinet<T, Profile>) {
    this.card = card;
    this.desk = new Desk(cabinet);
  }

  /** Unlike the other ways of starting, it does not ask about an unfinished run. */
  restart({ setup, seed }: Premise<T>): void {
    this.#play(() => this.desk.start(setup, seed));
  }

  start({ setup, seed }: Premise<T>): void {
    const what = seed.trim() ? `the seed "${seed.trim().slice(0, SEED_LETTERS_SHOWN)}"` : 'another';
    this.#ask(what, () => this.desk.start(setup, seed));
  }

  startDaily(): void {
    this.#ask('the daily run', () => this.desk.startDaily(today()));
  }

  /** For a run that is over. Only an ordinary one counts a second time. */
  repeat(run: Run<T>): void {
    if (run.mode === 'normal') this.restart(run.premise);
    else this.#play(() => this.desk.practise(run));
  }

  takeOver(run: Run<T>): void {
    const from = run.moment();
    const begin = () => {
      this.desk.practise(run, from);
      // The player is not put into the thick of a fight with their hands off the controls.
      if (!this.card.isTurnBased && this.desk.unfinished?.run.status.kind === 'running')
        this.desk.unfinished.pause();
    };
    // Asking at each try of a moment would teach the player to dismiss the question.
    if (this.desk.unfinished?.run.mode === 'practice') this.#play(begin);
    else this.#ask('a practice run', begin);
  }

  resume(): void {
    this.desk.unfinished?.resume(settings.value.assists);
    this.#show('play');
  }

  watch(replay: Replay): void {
    const { game, holdings } = this.desk.cabinet;
    try {
      this.reel.value = new Reel(game, replay, holdings.of);
      this.#show('watch');
    } catch (error) {
      if (!(error instanceof BadInput)) throw error;
      this.#openOverMenu({ kind: 'unplayable', replay, problem: error.message });
    }
  }

  receive(arrival: Arrival): void {
    const { cabinet, rack } = this.desk;
    const isPack = (fields: string[]) => fields.some((field) => Object.hasOwn(rack.plain.bundle, field));
    if (arrival.kind === 'replay') {
      this.watch(arrival.replay);
    } else if (arrival.kind === 'unknown' && cabinet.openFile && !isPack(arrival.fields)) {
      cabinet.openFile(arrival.file);
    } else {
      this.#openOverMenu({ kind: 'packs' });
      void rack.add(arrival.file);
    }
  }

  closeOverlay(): void {
    this.overlay.value = undefined;
  }

  #openOverMenu(overlay: Overlay): void {
    go(this.card.id);
    this.overlay.value = overlay;
  }

  #ask(what: string, begin: () => void): void {
    const start = () => this.#play(begin);
    if (this.desk.unfinished) this.overlay.value = { kind: 'wanted', what, start };
    else start();
  }

  #play(begin: () => void): void {
    audio.play(uiSounds.start);
    begin();
    this.#show('play');
  }

  #show(screen: 'play' | 'watch'): void {
    this.closeOverlay();
    go(`${this.card.id}/${screen}`);
  }
}

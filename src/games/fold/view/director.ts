// One run is shown by a different view in each scene. This hands the session from one to the next, behind a curtain.

import { signal } from '@preact/signals';
import type { Pad } from '../../../engine/core/game.ts';
import { audio } from '../../../platform/audio/audio.ts';
import type { Sound } from '../../../platform/audio/sound.ts';
import type { Frame } from '../../../platform/play/fixed-step.ts';
import type { Presenter, Session } from '../../../platform/play/session.ts';
import { TICKS_BETWEEN_TURNS } from '../../../platform/play/watched-session.ts';
import { isUntouched } from '../../crawler/rules/public.ts';
import type { Command, Fold, FoldEvent, Offer, Scene, State } from '../rules/state.ts';
import { prepareScenes } from './atlases.ts';
import { Windfalls } from './boons/windfalls.ts';
import { sounds } from './sounds.ts';

/** For the curtain to close, and again to open. `Curtain.css` takes it from here. */
export const CURTAIN_MS = 320;

const SOUNDS: Partial<Record<FoldEvent['type'], Sound>> = {
  offered: sounds.prize,
  taken: sounds.relic,
  bought: sounds.boon,
  sacrificed: sounds.sacrifice,
  trialWon: sounds.portalClosed,
  retreated: sounds.retreat,
};

function soundOfShift({ trial, board }: State): Sound {
  if (trial) return trial.kind === 'boss' && trial.phase > 0 ? sounds.refold : sounds.portalIn;
  return isUntouched(board) ? sounds.descend : sounds.portalOut;
}

/** A scene on screen. Its view is given `session`, whose presenter is the act's own. */
export interface Act {
  key: number;
  scene: Scene;
  session: Session<Fold>;
  windfalls: Windfalls;
}

export class Director implements Presenter<Fold> {
  readonly act = signal<Act | undefined>(undefined);
  readonly curtain = signal<'open' | 'closing' | 'shut' | 'opening'>('open');
  /** Once it has been saved. Each purchase makes it a new object. */
  readonly offer = signal<Offer | null>(null);
  /** The gun's editor draws a scene of its own, so play and drawing both stop. */
  readonly isEditing = signal(false);
  readonly #session: Session<Fold>;
  #curtainMsLeft = 0;
  /** A recording's commands take no time, so a watched board waits this long before its next. */
  #thoughtTicksLeft = 0;
  #preparing: Promise<void> | undefined;

  constructor(session: Session<Fold>) {
    this.#session = session;
    this.#beginAct();
    this.offer.value = session.run.state.offer;
  }

  /** The act's own, unless the run has left its scene. */
  get #presenter(): Presenter<Fold> | undefined {
    const act = this.act.peek();
    return act?.scene === this.#session.run.state.scene ? act.session.presenter : undefined;
  }

  isBusy(): boolean {
    return this.#isShowing() || this.#thoughtTicksLeft > 0;
  }

  #isShowing(): boolean {
    return this.curtain.peek() !== 'open' || (this.#presenter?.isBusy?.() ?? !this.#presenter);
  }

  readPad(): Pad | undefined {
    return this.curtain.peek() === 'open' && !this.isEditing.peek()
      ? this.#presenter?.readPad?.()
      : undefined;
  }

  commanded(command: Command): void {
    const { offer } = this.#session.run.state;
    if (this.offer.peek()) this.offer.value = offer && { ...offer };
    this.#presenter?.commanded?.(command);
    this.#think();
  }

  present(events: readonly FoldEvent[]): void {
    this.#presenter?.present(events);
    if (this.act.peek()?.windfalls.notice(events)) audio.play(sounds.boon);
    for (const event of events) this.#hear(event);
  }

  draw(frame: Frame): void {
    if (!this.isEditing.peek()) this.#presenter?.draw(frame);
    if (!this.#isShowing()) {
      this.#preparing ??= prepareScenes();
      this.#thoughtTicksLeft -= frame.ticks;
    }
    this.act.peek()?.windfalls.latest.age(frame.elapsedMs);
    this.#curtainMsLeft -= frame.elapsedMs;
    if (this.#curtainMsLeft > 0) return;
    const curtain = this.curtain.peek();
    if (curtain === 'closing') {
      this.#beginAct();
      this.curtain.value = 'shut';
    } else if (curtain === 'shut' && this.#presenter && !this.#presenter.isBusy?.()) {
      this.#move('opening');
    } else if (curtain === 'opening') {
      this.curtain.value = 'open';
    }
  }

  #think(): void {
    const { isWatched, run } = this.#session;
    this.#thoughtTicksLeft = isWatched && run.state.scene.way === 'board' ? TICKS_BETWEEN_TURNS : 0;
  }

  #hear(event: FoldEvent): void {
    const { state } = this.#session.run;
    if (event.type === 'offered') {
      this.offer.value = state.offer;
    } else if (event.type === 'shifted') {
      audio.play(soundOfShift(state));
      this.#move('closing');
    }
    const sound = SOUNDS[event.type];
    if (sound) audio.play(sound);
  }

  #move(curtain: 'closing' | 'opening'): void {
    this.curtain.value = curtain;
    this.#curtainMsLeft = CURTAIN_MS;
  }

  #beginAct(): void {
    const whole = this.#session;
    const { scene, scenes } = whole.run.state;
    const { run, isWatched, paused } = whole;
    const session: Session<Fold> = {
      ...{ run, isWatched, paused, presenter: undefined },
      // A view outlasts its scene by the time that the curtain takes to close.
      send: (input) => (run.state.scene === scene ? whole.send(input) : 'refused'),
      hitStop: (ms) => whole.hitStop(ms),
      pause: () => whole.pause(),
    };
    this.act.value = { key: scenes, scene, session, windfalls: new Windfalls(scene) };
  }
}

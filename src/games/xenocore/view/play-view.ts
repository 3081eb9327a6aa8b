import { signal } from '@preact/signals';
import type { Pad } from '../../../engine/core/game.ts';
import type { TwinStick } from '../../../platform/input/twin-stick.ts';
import type { Frame } from '../../../platform/play/fixed-step.ts';
import type { Presenter, Session } from '../../../platform/play/session.ts';
import type { XenocoreEvent } from '../rules/events.ts';
import { isChoosing } from '../rules/run.ts';
import type { Command, Stage, Xenocore } from '../rules/state.ts';
import { padOf } from './aiming.ts';
import { FLOOR_CORNER, mountScene, type Scene } from './scene/scene.ts';
import type { Control } from './scheme.ts';

export class PlayView implements Presenter<Xenocore> {
  readonly session: Session<Xenocore>;
  readonly isLoading = signal(true);
  readonly choice = signal<Stage | undefined>(undefined);
  readonly #sticks: TwinStick<Control>;
  readonly #onFinished: () => void;
  #scene: Scene | undefined;

  constructor(session: Session<Xenocore>, sticks: TwinStick<Control>, onFinished: () => void) {
    this.session = session;
    this.#sticks = sticks;
    this.#onFinished = onFinished;
    this.#showChoice();
  }

  open(host: HTMLElement): () => void {
    let isOpen = true;
    void mountScene(host, this.session).then((scene) => {
      if (!isOpen) return scene.close();
      this.#scene = scene;
      this.session.presenter = this;
      this.isLoading.value = false;
    });
    return () => {
      isOpen = false;
      if (this.session.presenter === this) this.session.presenter = undefined;
      this.#scene?.close();
    };
  }

  readPad(): Pad {
    const { state, assists } = this.session.run;
    return padOf(this.#sticks.read(), state.encounter.arena, FLOOR_CORNER, assists.aimAssist);
  }

  present(events: readonly XenocoreEvent[]): void {
    this.#scene?.present(events);
    this.#showChoice();
    if (this.session.run.state.outcome) setTimeout(this.#onFinished, 1800);
  }

  draw(frame: Frame): void {
    this.#scene?.draw(frame);
  }

  send(command: Command): void {
    this.session.send(command);
  }

  #showChoice(): void {
    const { state } = this.session.run;
    this.choice.value = isChoosing(state) ? { ...state.stage } : undefined;
  }
}

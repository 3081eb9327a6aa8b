import { signal } from '@preact/signals';
import type { GameTypes, Pad } from '../engine/core/game.ts';
import { audio } from '../platform/audio/audio.ts';
import type { Theme } from '../platform/audio/theme.ts';
import type { Frame } from '../platform/play/fixed-step.ts';
import type { Presenter, Session } from '../platform/play/session.ts';
import { whenSheetsReady } from '../stage/sheet.ts';
import { type Announcement, shownMsOf } from './Banner.tsx';
import { Passing } from './passing.ts';

/** How long a death or a victory is watched before anything covers it. */
const LAST_MOMENT_MS = 1700;

export interface LiveScene<Event> {
  present(events: readonly Event[]): void;
  draw(frame: Frame): void;
  close(): void;
}

/** What every real-time game's presenter does: it holds the scene, the banner, the music and the last moment. */
export abstract class LiveView<T extends GameTypes> implements Presenter<T> {
  readonly isLoading = signal(true);
  readonly banner = new Passing<Announcement>();
  /** The run has ended, and its last moment has been watched. */
  readonly isOver = signal(false);
  protected readonly session: Session<T>;
  #scene: LiveScene<T['event']> | undefined;
  #theme: Theme | undefined;
  #sinceLastTick: T['event'][] = [];
  #lastMomentMsLeft: number | undefined;

  constructor(session: Session<T>) {
    this.session = session;
  }

  protected abstract mountScene(host: HTMLElement): Promise<LiveScene<T['event']>>;
  /** The music that suits the state. */
  protected abstract theme(): Theme;
  /** A run that has had no tick yet has come on screen. */
  protected abstract greet(): void;
  /** Choices and endings follow events and not the state, because an event waits until it has been saved. */
  protected abstract hear(event: T['event']): void;
  /** Takes the HUD's readings. */
  protected abstract refresh(): void;
  abstract readPad(): Pad | undefined;

  /** It becomes the presenter only once the scene is there, so no tick runs unseen. Returns what closes it. */
  open(host: HTMLElement): () => void {
    let isOpen = true;
    this.followMusic();
    void this.mountScene(host).then(async (scene) => {
      // Drawing it is what asks for its pictures.
      if (isOpen) scene.draw({ ticks: 0, alpha: 1, elapsedMs: 0 });
      await whenSheetsReady();
      if (isOpen) this.#begin(scene);
      else scene.close();
    });
    return () => {
      isOpen = false;
      if (this.session.presenter === this) this.session.presenter = undefined;
      this.#scene?.close();
    };
  }

  present(events: readonly T['event'][]): void {
    this.#scene?.present(events);
    for (const event of events) {
      if (!this.session.isWatched) this.#sinceLastTick.push(event);
      this.hear(event);
    }
  }

  draw(frame: Frame): void {
    this.#scene?.draw(frame);
    if (frame.ticks > 0) this.refresh();
    this.banner.age(frame.elapsedMs);
    if (this.#lastMomentMsLeft === undefined) return;
    this.#lastMomentMsLeft -= frame.elapsedMs;
    this.isOver.value = this.#lastMomentMsLeft <= 0;
  }

  /** Those heard since it was last called, for the tutor. */
  protected takeEvents(): T['event'][] {
    return this.#sinceLastTick.splice(0);
  }

  protected announce(announcement: Announcement): void {
    this.banner.show(announcement, shownMsOf(announcement));
  }

  protected followMusic(): void {
    const theme = this.theme();
    if (theme !== this.#theme) audio.playTheme(theme);
    this.#theme = theme;
  }

  protected watchLastMoment(): void {
    this.#lastMomentMsLeft = LAST_MOMENT_MS;
    this.followMusic();
  }

  #begin(scene: LiveScene<T['event']>): void {
    this.#scene = scene;
    this.session.presenter = this;
    this.isLoading.value = false;
    if (this.session.run.progress.tick === 0) this.greet();
  }
}

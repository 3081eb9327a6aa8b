import { signal } from '@preact/signals';
import { bodyWithId } from '../../../engine/arena/bodies.ts';
import type { Pad } from '../../../engine/core/game.ts';
import { audio } from '../../../platform/audio/audio.ts';
import type { Theme } from '../../../platform/audio/theme.ts';
import type { TwinStick } from '../../../platform/input/twin-stick.ts';
import type { Frame } from '../../../platform/play/fixed-step.ts';
import type { Presenter, Session } from '../../../platform/play/session.ts';
import { type Announcement, BANNER_MS } from '../../../ui/Banner.tsx';
import { LiveTutor } from '../../../ui/tutor.ts';
import type { XenocoreEvent } from '../rules/events.ts';
import { placeOf } from '../rules/route.ts';
import { isChoosing } from '../rules/run.ts';
import type { Command, Stage, Xenocore } from '../rules/state.ts';
import { waveCount } from '../rules/waves.ts';
import { padOf } from './aiming.ts';
import { type Readings, takeReadings } from './hud/readings.ts';
import { LESSONS } from './lessons.ts';
import { moodOf } from './moods.ts';
import { bossTheme } from './music/boss.ts';
import { endingTheme } from './music/ending.ts';
import { FLOOR_CORNER, mountScene, type Scene } from './scene/scene.ts';
import type { Control } from './scheme.ts';

/** How long a death or a victory is watched before anything covers it. */
const LAST_MOMENT_MS = 1700;

/** Joins a session to the scene, the HUD, the lessons and the music. */
export class PlayView implements Presenter<Xenocore> {
  readonly readings: Readings;
  readonly tutor = new LiveTutor('xenocore', LESSONS);
  readonly isLoading = signal(true);
  /** The stage, while it waits for an answer. Each purchase makes it a new object. */
  readonly choice = signal<Stage | undefined>(undefined);
  readonly announcement = signal<Announcement | undefined>(undefined);
  /** The run has ended, and its last moment has been watched. */
  readonly isOver = signal(false);
  readonly #session: Session<Xenocore>;
  readonly #sticks: TwinStick<Control>;
  #scene: Scene | undefined;
  #theme: Theme | undefined;
  #sinceLastTick: XenocoreEvent[] = [];
  #bannerMsLeft = 0;
  #lastMomentMsLeft: number | undefined;

  constructor(session: Session<Xenocore>, sticks: TwinStick<Control>) {
    this.#session = session;
    this.#sticks = sticks;
    this.readings = takeReadings(session.run.loaded.content, session.run.state);
    this.#showChoice();
  }

  /** It becomes the presenter only once the scene is there, so no tick runs unseen. Returns what closes it. */
  open(host: HTMLElement): () => void {
    let isOpen = true;
    this.#followMusic();
    void mountScene(host, this.#session).then((scene) => (isOpen ? this.#begin(scene) : scene.close()));
    return () => {
      isOpen = false;
      if (this.#session.presenter === this) this.#session.presenter = undefined;
      this.#scene?.close();
    };
  }

  readPad(): Pad {
    const { state, assists, loaded } = this.#session.run;
    this.tutor.follow({ content: loaded.content, state, events: this.#sinceLastTick });
    this.#sinceLastTick = [];
    return padOf(this.#sticks.read(), state.encounter.arena, FLOOR_CORNER, assists.aimAssist);
  }

  present(events: readonly XenocoreEvent[]): void {
    this.#scene?.present(events);
    for (const event of events) {
      this.#sinceLastTick.push(event);
      this.#hear(event);
    }
  }

  draw(frame: Frame): void {
    this.#scene?.draw(frame);
    if (frame.ticks > 0) this.readings.refresh(this.#session.run.state);
    this.#bannerMsLeft -= frame.elapsedMs;
    if (this.#bannerMsLeft <= 0) this.announcement.value = undefined;
    if (this.#lastMomentMsLeft === undefined) return;
    this.#lastMomentMsLeft -= frame.elapsedMs;
    this.isOver.value = this.#lastMomentMsLeft <= 0;
  }

  answer(command: Command): void {
    this.#session.send(command);
    this.readings.refresh(this.#session.run.state);
    this.#showChoice();
  }

  #begin(scene: Scene): void {
    this.#scene = scene;
    this.#session.presenter = this;
    this.isLoading.value = false;
    if (this.#session.run.state.tick === 0) this.#announceRoom();
  }

  /** Choices and endings follow events and not the state, because an event waits until it has been saved. */
  #hear(event: XenocoreEvent): void {
    const { arena } = this.#session.run.state.encounter;
    if (event.type === 'cardsDealt' || event.type === 'shopOpened') {
      this.#showChoice();
    } else if (event.type === 'entered') {
      this.#announceRoom();
      this.#followMusic();
    } else if (event.type === 'spawned') {
      const type = bodyWithId(arena, event.bodyId)?.type;
      if (!type?.boss) return;
      this.#announce({ kicker: 'Boss', title: type.name, tone: 'danger' });
      this.#followMusic();
    } else if (event.type === 'cleared') {
      this.#followMusic();
    } else if (event.type === 'won' || (event.type === 'died' && event.bodyId === arena.bodies[0].id)) {
      this.#lastMomentMsLeft = LAST_MOMENT_MS;
      this.tutor.showing.value = undefined;
      this.#followMusic();
    }
  }

  #showChoice(): void {
    const { state } = this.#session.run;
    this.choice.value = isChoosing(state) ? { ...state.stage } : undefined;
  }

  #announceRoom(): void {
    const { state, loaded } = this.#session.run;
    const { region, regionIndex, step, use } = placeOf(loaded.content, state.room);
    const kicker = `Region ${regionIndex + 1} of ${loaded.content.regions.length}`;
    if (step === 1) this.#announce({ kicker, title: region.name, tone: 'place' });
    if (use === 'boss' && waveCount(loaded.content, state) > 1) {
      const boss = loaded.content.bodies.get(region.boss);
      this.#announce({ kicker: `${boss.name} comes after`, title: 'The guards', tone: 'danger' });
    }
  }

  #announce(announcement: Announcement): void {
    this.announcement.value = announcement;
    this.#bannerMsLeft = BANNER_MS;
  }

  #followMusic(): void {
    const { state, loaded } = this.#session.run;
    const hasBoss = state.encounter.arena.bodies.some(({ type, health }) => type.boss && health > 0);
    const playing = hasBoss ? bossTheme : moodOf(placeOf(loaded.content, state.room).region).theme;
    const theme = state.outcome === 'won' ? endingTheme : playing;
    if (theme !== this.#theme) audio.playTheme(theme);
    this.#theme = theme;
  }
}

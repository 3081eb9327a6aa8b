import { signal } from '@preact/signals';
import { bodyWithId } from '../../../engine/arena/bodies.ts';
import type { Pad } from '../../../engine/core/game.ts';
import type { Theme } from '../../../platform/audio/theme.ts';
import type { TwinStick } from '../../../platform/input/twin-stick.ts';
import type { Session } from '../../../platform/play/session.ts';
import { livingBoss } from '../../../ui/BossBar.tsx';
import { LiveView } from '../../../ui/live-view.ts';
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

/** Joins a session to the scene, the HUD, the lessons and the music. */
export class PlayView extends LiveView<Xenocore> {
  readonly readings: Readings;
  readonly tutor = new LiveTutor('xenocore', LESSONS);
  /** The stage, while it waits for an answer. Each purchase makes it a new object. */
  readonly choice = signal<Stage | undefined>(undefined);
  readonly #sticks: TwinStick<Control>;

  constructor(session: Session<Xenocore>, sticks: TwinStick<Control>) {
    super(session);
    this.#sticks = sticks;
    this.readings = takeReadings(session.run.loaded.content, session.run.state);
    this.#showChoice();
  }

  readPad(): Pad {
    const { state, assists, loaded } = this.session.run;
    const { encounter, stage, room } = state;
    this.tutor.follow({
      content: loaded.content,
      encounter,
      stage: stage.kind,
      room,
      events: this.takeEvents(),
    });
    return padOf(this.#sticks.read(), state.encounter.arena, FLOOR_CORNER, assists.aimAssist);
  }

  answer(command: Command): void {
    this.session.send(command);
  }

  commanded(): void {
    this.refresh();
    this.#showChoice();
  }

  protected mountScene(host: HTMLElement): Promise<Scene> {
    return mountScene(host, this.session);
  }

  protected theme(): Theme {
    const { state, loaded } = this.session.run;
    if (state.outcome === 'won') return endingTheme;
    if (livingBoss(state.encounter.arena)) return bossTheme;
    return moodOf(placeOf(loaded.content, state.room).region).theme;
  }

  protected greet(): void {
    this.#announceRoom();
  }

  protected refresh(): void {
    this.readings.refresh();
  }

  protected hear(event: XenocoreEvent): void {
    const { arena } = this.session.run.state.encounter;
    if (event.type === 'cardsDealt' || event.type === 'shopOpened') {
      this.#showChoice();
    } else if (event.type === 'entered') {
      this.#announceRoom();
      this.followMusic();
    } else if (event.type === 'spawned') {
      const type = bodyWithId(arena, event.bodyId)?.type;
      if (!type?.boss) return;
      this.announce({ kicker: 'Boss', title: type.name, tone: 'danger' });
      this.followMusic();
    } else if (event.type === 'cleared') {
      this.followMusic();
    } else if (event.type === 'won' || (event.type === 'died' && event.bodyId === arena.bodies[0].id)) {
      this.tutor.showing.value = undefined;
      this.watchLastMoment();
    }
  }

  #showChoice(): void {
    const { state } = this.session.run;
    this.choice.value = isChoosing(state) ? { ...state.stage } : undefined;
  }

  #announceRoom(): void {
    const { state, loaded } = this.session.run;
    const { region, regionIndex, step, use } = placeOf(loaded.content, state.room);
    const kicker = `Region ${regionIndex + 1} of ${loaded.content.regions.length}`;
    if (step === 1) this.announce({ kicker, title: region.name, tone: 'place' });
    if (use === 'boss' && waveCount(loaded.content, state) > 1) {
      const boss = loaded.content.bodies.get(region.boss);
      this.announce({ kicker: `${boss.name} comes after`, title: 'The guards', tone: 'danger' });
    }
  }
}

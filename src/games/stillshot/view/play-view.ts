import { signal } from '@preact/signals';
import { bodyWithId } from '../../../engine/arena/bodies.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import { padFor } from '../../../engine/arena/pad.ts';
import type { Pad } from '../../../engine/core/game.ts';
import type { Theme } from '../../../platform/audio/theme.ts';
import { CENTRED } from '../../../platform/input/sticks.ts';
import type { TwinStick } from '../../../platform/input/twin-stick.ts';
import type { Frame } from '../../../platform/play/fixed-step.ts';
import type { Session } from '../../../platform/play/session.ts';
import { LiveView } from '../../../ui/live-view.ts';
import { Passing } from '../../../ui/passing.ts';
import { LiveTutor } from '../../../ui/tutor.ts';
import type { Find } from '../rules/content-types.ts';
import { lastRoom } from '../rules/route.ts';
import type { Offer, Stillshot, StillshotEvent } from '../rules/state.ts';
import { type Readings, takeReadings } from './hud/readings.ts';
import { LESSONS } from './lessons.ts';
import { themeOf } from './moods.ts';
import { mountScene, type Scene } from './scene/scene.ts';

const FIND_MS = 3200;

/** Joins a session to the scene, the HUD, the lessons and the music. */
export class PlayView extends LiveView<Stillshot> {
  readonly readings: Readings;
  readonly tutor = new LiveTutor('stillshot', LESSONS);
  readonly offer = signal<Offer | null>(null);
  /** These follow events and not the state, so that no reward is shown before it is saved. */
  readonly loot = signal<{ money: number; finds: readonly Find[] }>({ money: 0, finds: [] });
  readonly latestFind = new Passing<Find>();
  readonly #sticks: TwinStick<'pause'>;

  constructor(session: Session<Stillshot>, sticks: TwinStick<'pause'>) {
    super(session);
    const { state, loaded } = session.run;
    this.#sticks = sticks;
    this.readings = takeReadings(loaded.content, state);
    this.offer.value = state.offer;
    this.loot.value = { money: state.money, finds: [...state.finds] };
  }

  readPad(): Pad {
    this.tutor.follow({ state: this.session.run.state, events: this.takeEvents() });
    return padFor({ move: this.#sticks.read().move, aim: CENTRED, buttons: 0 });
  }

  /** Another offer may follow at once, and is shown by its own event. */
  commanded(): void {
    this.offer.value = null;
    this.refresh();
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    this.latestFind.age(frame.elapsedMs);
  }

  protected mountScene(host: HTMLElement): Promise<Scene> {
    return mountScene(host, this.session);
  }

  protected theme(): Theme {
    return themeOf(this.session.run.state);
  }

  protected greet(): void {
    const { course } = this.session.run.state;
    const note = course.challenge ? { note: course.about } : {};
    this.announce({ kicker: `${lastRoom(course)} rooms`, title: course.name, tone: 'place', ...note });
  }

  protected refresh(): void {
    this.readings.refresh();
  }

  protected hear(event: StillshotEvent): void {
    const { state, loaded } = this.session.run;
    const loot = this.loot.peek();
    if (event.type === 'offered') {
      this.offer.value = state.offer;
    } else if (event.type === 'paidOut') {
      this.loot.value = { ...loot, money: event.total };
      this.followMusic();
    } else if (event.type === 'found') {
      const find = { type: loaded.content.items.get(event.item), rarity: event.rarity };
      this.loot.value = { ...loot, finds: [...loot.finds, find] };
      this.latestFind.show(find, FIND_MS);
    } else if (event.type === 'spawned') {
      const type = bodyWithId(state.encounter.arena, event.bodyId)?.type;
      if (!type?.boss) return;
      this.announce({ kicker: 'Boss', title: type.name, tone: 'danger' });
      this.followMusic();
    } else if (event.type === 'won' || (event.type === 'died' && event.team === HEROES)) {
      this.tutor.showing.value = undefined;
      this.watchLastMoment();
    }
  }
}

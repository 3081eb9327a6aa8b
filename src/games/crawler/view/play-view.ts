import { batch, computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { audio } from '../../../platform/audio/audio.ts';
import type { Sound } from '../../../platform/audio/sound.ts';
import type { Frame } from '../../../platform/play/fixed-step.ts';
import type { Presenter, Seat } from '../../../platform/play/session.ts';
import type { Atlas } from '../../../stage/atlas.ts';
import { prepareRenderer, Screen } from '../../../stage/screen.ts';
import { Tutor } from '../../../ui/tutor.ts';
import { copyBoard, thingAt } from '../rules/board.ts';
import type { Command } from '../rules/commands.ts';
import type { Encounter } from '../rules/encounter.ts';
import type { Event } from '../rules/events.ts';
import { type Direction, neighbour } from '../rules/grid.ts';
import { copyHero } from '../rules/hero.ts';
import type { Crawler } from '../rules/run.ts';
import { isCarried } from '../rules/things.ts';
import { Controller, type Table } from './controller.ts';
import { LESSONS, type Lesson, type Situation } from './lessons.ts';
import { narrate, overview, surroundings } from './narration.ts';
import { BoardScene } from './scene/board-scene.ts';
import { perform } from './scene/director.ts';
import { WORLD } from './scene/geometry.ts';
import { bump, dealIn } from './scene/motions.ts';
import { sounds } from './sounds.ts';

/** How much faster a turn is shown when presses are waiting behind it. */
const HASTE = 3;
const LOG_LINES = 6;
/** Between turns the pieces only breathe, and under a menu they do not even do that. */
const IDLE_REST_MS = 45;
const PAUSED_REST_MS = 500;

/** A board as it is played, in the crawler's own run or in another game's. */
export interface Sitting {
  session: Seat<Crawler>;
  encounter(): Encounter;
  atlas(): Promise<Atlas>;
  /** As "Room 3". */
  nameOf(encounter: Encounter): string;
  practice: boolean;
  onFinished(): void;
  /** The hero has walked at a portal. */
  onPortal?(direction: Direction): void;
}

/** Stands between the session and the screen. The rules settle a turn at once; this lets the player watch it. */
export class PlayView implements Presenter<Crawler>, Table {
  readonly controller = new Controller(this);
  /** What is on screen, which lags behind the rules while a turn is animated. */
  readonly shown: Signal<Encounter>;
  /** Ahead of `shown`: it changes as each blow lands. */
  readonly health: Signal<number>;
  readonly lesson: ReadonlySignal<Lesson | undefined>;
  readonly log = signal<readonly { id: number; text: string }[]>([]);
  /** The last turn, for a screen reader. */
  readonly spoken = signal('');
  readonly busy = signal(true);
  readonly practice: boolean;
  readonly #tutor = new Tutor<Situation, Lesson>('crawler', LESSONS);
  readonly #session: Seat<Crawler>;
  readonly #sitting: Sitting;
  #stage: { scene: BoardScene; screen: Screen; stopFocus(): void } | undefined;
  #closed = false;

  constructor(sitting: Sitting) {
    const { session } = sitting;
    this.#session = session;
    this.#sitting = sitting;
    this.practice = sitting.practice;
    this.shown = signal(this.#copy());
    this.health = signal(this.encounter().hero.health);
    this.lesson = computed(() =>
      session.isWatched ? undefined : this.#tutor.due({ ...this.shown.value, practice: this.practice }),
    );
  }

  async open(host: HTMLElement): Promise<void> {
    this.#session.presenter = this;
    const [renderer, atlas] = await Promise.all([prepareRenderer(), this.#sitting.atlas()]);
    if (this.#closed) return;
    const scene = new BoardScene(atlas);
    const screen = new Screen(renderer, host, scene.root, WORLD, () => this.#session.pause());
    const stopFocus = effect(() => {
      const command = this.controller.warning.value?.command;
      const { heroTile } = this.shown.value.board;
      const peril = command && (command.type === 'move' ? neighbour(heroTile, command.direction) : heroTile);
      scene.marks.showFocus({ cursor: this.controller.cursor.value, peril });
    });
    this.#stage = { scene, screen, stopFocus };
    this.#cut();
    if (!this.#session.paused.peek() && !this.#session.isWatched) dealIn(scene);
    // The canvas still holds the last run's picture.
    scene.advance(0, 1);
    screen.draw();
    this.spoken.value = overview(this.encounter());
    this.busy.value = false;
  }

  close(): void {
    this.#closed = true;
    if (this.#session.presenter === this) this.#session.presenter = undefined;
    this.#stage?.stopFocus();
    this.#stage?.screen.close();
    this.#stage = undefined;
  }

  encounter(): Encounter {
    return this.#sitting.encounter();
  }

  get placeName(): string {
    return this.#sitting.nameOf(this.shown.value);
  }

  meetPortal(direction: Direction): void {
    this.#sitting.onPortal?.(direction);
  }

  isBusy(): boolean {
    return this.busy.peek() || this.#session.paused.peek();
  }

  send(command: Command): 'ok' | 'refused' {
    return this.#session.send(command);
  }

  commanded(): void {
    this.busy.value = true;
  }

  bump(direction: Direction): void {
    if (this.#stage) bump(this.#stage.scene, direction);
  }

  sound(sound: Sound): void {
    audio.play(sound);
  }

  nowMs(): number {
    return performance.now();
  }

  present(events: readonly Event[]): void {
    if (events.length > 0) void this.#showTurn(events);
    else if (this.#session.run.status.kind === 'ended') this.#sitting.onFinished();
    // A change of assists has no events, but it changes the costs. A turn in progress will show it.
    else if (!this.busy.peek()) this.#cut();
  }

  draw({ elapsedMs }: Frame): void {
    this.controller.pump();
    if (!this.#stage) return;
    const { scene, screen } = this.#stage;
    scene.advance(elapsedMs, this.controller.hasQueue ? HASTE : 1);
    if (this.#session.paused.peek()) screen.draw(PAUSED_REST_MS);
    else screen.draw(scene.timeline.isIdle && scene.effects.isIdle ? IDLE_REST_MS : 0);
  }

  #copy(): Encounter {
    const encounter = this.encounter();
    return { ...encounter, hero: copyHero(encounter.hero), board: copyBoard(encounter.board) };
  }

  #cut(): void {
    const now = this.#copy();
    this.#stage?.scene.show(now);
    batch(() => {
      this.shown.value = now;
      this.health.value = now.hero.health;
    });
  }

  async #showTurn(events: readonly Event[]): Promise<void> {
    const scene = this.#stage?.scene;
    if (!scene) return;
    const after = this.#copy();
    const lesson = this.lesson.peek();
    const showHealth = (health: number) => {
      this.health.value = health;
    };
    this.#tell(after, events);
    if (after.board.room !== this.shown.peek().board.room) this.controller.inspected.value = undefined;
    await perform(
      { scene, after, showHealth, hitStop: (ms) => this.#session.hitStop(ms), cut: () => this.#cut() },
      events,
    );
    if (this.#closed) return;

    if (lesson && events.some(({ type }) => type === lesson.endedBy || type === 'left')) {
      this.#tutor.learn(lesson);
    }
    this.#cut();
    if (this.lesson.peek()?.halts && this.lesson.peek() !== lesson) this.controller.forgetPresses();
    const underfoot = thingAt(after.board, after.board.heroTile);
    const arrived = events.some(({ type }) => type === 'stepped');
    if (arrived && (isCarried(underfoot) || underfoot?.kind === 'passive')) audio.play(sounds.offer);
    if (after.hero.health === 0) this.controller.forgetPresses();
    if (this.#session.run.status.kind === 'ended') this.#sitting.onFinished();
    else this.busy.value = false;
    this.controller.pump();
  }

  #tell(after: Encounter, events: readonly Event[]): void {
    const text = narrate(after, events);
    const arrived = events.some(({ type }) => type === 'entered');
    const log = this.log.peek();
    if (text) this.log.value = [...log.slice(1 - LOG_LINES), { id: (log.at(-1)?.id ?? 0) + 1, text }];
    this.spoken.value = `${text} ${arrived ? overview(after) : surroundings(after)}`.trim();
  }
}

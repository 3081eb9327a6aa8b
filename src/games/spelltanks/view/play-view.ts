import { signal } from '@preact/signals';
import { bodyWithId } from '../../../engine/arena/bodies.ts';
import { HEROES } from '../../../engine/arena/events.ts';
import type { Pad } from '../../../engine/core/game.ts';
import { audio } from '../../../platform/audio/audio.ts';
import type { Theme } from '../../../platform/audio/theme.ts';
import type { TwinStick } from '../../../platform/input/twin-stick.ts';
import type { Frame } from '../../../platform/play/fixed-step.ts';
import type { Session } from '../../../platform/play/session.ts';
import { livingBoss } from '../../../ui/BossBar.tsx';
import { type LiveScene, LiveView } from '../../../ui/live-view.ts';
import { Passing } from '../../../ui/passing.ts';
import { LiveTutor } from '../../../ui/tutor.ts';
import type { Part } from '../rules/gun/parts.ts';
import { dungeonAt } from '../rules/map.ts';
import type { Choice, Command, Spelltanks, SpelltanksEvent } from '../rules/state.ts';
import { padOf } from './aiming.ts';
import { type Gain, gainsIn } from './hud/gains.ts';
import { type Readings, takeReadings } from './hud/readings.ts';
import { LESSONS } from './lessons.ts';
import { moodOf } from './moods.ts';
import { bossTheme } from './music/boss.ts';
import { endingTheme } from './music/ending.ts';
import { mountRunScene } from './scene/run-scene.ts';
import type { Control, Overlay } from './scheme.ts';
import { DryFire } from './sounds/dry-fire.ts';
import { sounds } from './sounds/sounds.ts';
import { levelName } from './words.ts';

const GAIN_MS = 4500;
const STILL: Frame = { ticks: 0, alpha: 1, elapsedMs: 0 };

/** Joins a session to the scene, the HUD, the lessons and the music. */
export class PlayView extends LiveView<Spelltanks> {
  readonly readings: Readings;
  readonly tutor = new LiveTutor('spelltanks', LESSONS);
  readonly gain = new Passing<Gain>();
  readonly choice = signal<Choice | null>(null);
  /** While there is one, no tick runs. */
  readonly overlay = signal<Overlay | undefined>(undefined);
  /** The parts found since the editor was last closed. */
  readonly fresh = signal<ReadonlySet<Part>>(new Set());
  readonly #sticks: TwinStick<Control>;
  readonly #dryFire = new DryFire();
  /** The overlay that has been closed since the last tick, for the tutor. */
  #closed: Overlay | undefined;

  constructor(session: Session<Spelltanks>, sticks: TwinStick<Control>) {
    super(session);
    this.#sticks = sticks;
    this.readings = takeReadings(session.run.loaded.content, session.run.state);
    this.#showChoice();
  }

  readPad(): Pad | undefined {
    if (this.overlay.peek()) return undefined;
    const { state, assists, loaded } = this.session.run;
    this.tutor.follow({ content: loaded.content, state, events: this.takeEvents(), closed: this.#closed });
    this.#closed = undefined;
    const steering = this.#sticks.read();
    if (this.#dryFire.clicks(state.arena, steering.down.has('fire'))) audio.play(sounds.dry);
    return padOf(steering, state.arena, assists.aimAssist);
  }

  /** Under the editor it draws nothing, because the editor's preview has the canvas. */
  override draw(frame: Frame): void {
    const overlay = this.overlay.peek();
    if (overlay === 'edit') return;
    super.draw(overlay ? STILL : frame);
    if (!overlay && !this.choice.peek()) this.gain.age(frame.elapsedMs);
  }

  openOverlay(overlay: Overlay): void {
    if (this.session.run.status.kind === 'running' && !this.isLoading.peek()) this.overlay.value = overlay;
  }

  closeOverlay(): void {
    this.#closed = this.overlay.peek();
    if (this.#closed === 'edit') this.fresh.value = new Set();
    this.overlay.value = undefined;
  }

  /** The pause menu takes the place of any overlay. */
  pause(): void {
    if (this.overlay.peek()) this.closeOverlay();
    this.session.pause();
  }

  send(command: Command): void {
    this.session.send(command);
  }

  commanded(command: Command): void {
    this.refresh();
    // The ending stays until its result has been saved, and the end screen takes its place.
    if (command.type !== 'finish') this.#showChoice();
  }

  protected mountScene(host: HTMLElement): Promise<LiveScene<SpelltanksEvent>> {
    return mountRunScene(host, this.session);
  }

  protected theme(): Theme {
    const { state, loaded } = this.session.run;
    if (state.outcome === 'won' || state.choice?.kind === 'victory') return endingTheme;
    return livingBoss(state.arena) ? bossTheme : moodOf(dungeonAt(loaded.content, state.level)).theme;
  }

  protected greet(): void {
    const { state, loaded } = this.session.run;
    const { name, about } = dungeonAt(loaded.content, state.level);
    this.announce({
      kicker: levelName(loaded.content, state.level),
      title: name,
      note: about,
      tone: 'place',
    });
  }

  protected refresh(): void {
    this.readings.refresh();
  }

  protected hear(event: SpelltanksEvent): void {
    switch (event.type) {
      case 'offered':
      case 'victory':
        this.#showChoice();
        this.followMusic();
        break;
      case 'descended':
        this.greet();
        this.followMusic();
        break;
      case 'spawned':
        this.#announceIfBoss(event.bodyId);
        break;
      case 'cleared':
        this.followMusic();
        break;
      case 'found':
      case 'fitted':
        for (const gain of gainsIn(this.readings.content, event)) this.#showGain(gain);
        break;
      case 'died':
        if (event.team !== HEROES || !this.session.run.state.outcome) break;
        this.tutor.showing.value = undefined;
        this.watchLastMoment();
        break;
      case 'finished':
        this.isOver.value = true;
        this.#showChoice();
        break;
    }
  }

  #showGain(gain: Gain): void {
    this.gain.queue(gain, GAIN_MS);
    if (gain.kind === 'part') this.fresh.value = new Set([...this.fresh.peek(), gain.part]);
  }

  #announceIfBoss(bodyId: number): void {
    const type = bodyWithId(this.session.run.state.arena, bodyId)?.type;
    if (!type?.boss) return;
    this.announce({ kicker: 'Boss', title: type.name, tone: 'danger' });
    this.followMusic();
  }

  #showChoice(): void {
    const { choice, outcome } = this.session.run.state;
    this.choice.value = outcome ? null : choice;
  }
}

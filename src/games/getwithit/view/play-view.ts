import { signal } from '@preact/signals';
import type { Pad } from '../../../engine/core/game.ts';
import { audio } from '../../../platform/audio/audio.ts';
import type { Theme } from '../../../platform/audio/theme.ts';
import type { TwinStick } from '../../../platform/input/twin-stick.ts';
import type { Frame } from '../../../platform/play/fixed-step.ts';
import type { Session } from '../../../platform/play/session.ts';
import { LiveView } from '../../../ui/live-view.ts';
import { Passing } from '../../../ui/passing.ts';
import { LiveTutor } from '../../../ui/tutor.ts';
import { levelsOf } from '../rules/levels.ts';
import type { Command, GetWithIt, RunEvent, Stage } from '../rules/state.ts';
import { sightingAt } from '../rules/trail.ts';
import { Controls } from './controls.ts';
import { type Readings, takeReadings } from './hud/readings.ts';
import { LESSONS } from './lessons.ts';
import { THEMES } from './moods.ts';
import { endingTheme } from './music/ending.ts';
import { PointerLock } from './pointer-lock.ts';
import { standingOf, withProgress } from './profile.ts';
import type { Best, Profile } from './profile-format.ts';
import { mountScene, type Scene, type Shown } from './scene/scene.ts';
import type { Control } from './scheme.ts';
import { sounds } from './sounds.ts';

const MOODS = { climb: 'playing', talk: 'playing', dead: 'down', done: 'cheering' } as const;
/** How long a death or a finish is watched before its dialog covers it. */
const WATCHED_MS = 750;
const SPLIT_MS = 2600;

interface Keeping {
  profile(): Profile;
  onProfile(update: (profile: Profile) => Profile): void;
}

/** Joins a session to the scene, the controls, the HUD, the lessons and the music. */
export class PlayView extends LiveView<GetWithIt> {
  readonly readings: Readings;
  readonly tutor = new LiveTutor('getwithit', LESSONS);
  readonly lock = new PointerLock();
  /** The stage, once it has been saved and watched. */
  readonly stage = signal<Stage>({ kind: 'climb' });
  /** The time at a checkpoint, and the best lap's there. */
  readonly split = new Passing<{ ticks: number; rivalTicks: number | undefined }>();
  /** The best lap as this one began. */
  rival: Best | undefined;
  readonly #sticks: TwinStick<Control>;
  readonly #keeping: Keeping;
  readonly #controls = new Controls();
  #scene: Scene | undefined;
  #watchedMsLeft = 0;

  constructor(session: Session<GetWithIt>, sticks: TwinStick<Control>, keeping: Keeping) {
    super(session);
    this.#sticks = sticks;
    this.#keeping = keeping;
    this.#findRival();
    this.readings = takeReadings(session.run.state, () => this.rival);
    this.stage.value = session.run.state.stage;
  }

  readPad(): Pad {
    const { state, loaded } = this.session.run;
    const { climb } = state;
    const isFamiliar = this.rival !== undefined;
    this.tutor.follow({ content: loaded.content, climb, isFamiliar, events: this.takeEvents() });
    return this.#controls.padOf(
      this.#sticks,
      climb.hammer,
      (aim) => this.lock.offset ?? this.#scene?.fromKnight(aim),
    );
  }

  answer(type: Command['type']): void {
    this.session.send({ type });
  }

  override draw(frame: Frame): void {
    super.draw(frame);
    if (!this.#sticks.isLive) this.#controls.interrupt();
    this.split.age(frame.elapsedMs);
    if (this.#watchedMsLeft <= 0) return;
    this.#watchedMsLeft -= frame.elapsedMs;
    if (this.#watchedMsLeft <= 0) this.stage.value = this.session.run.state.stage;
  }

  protected async mountScene(host: HTMLElement): Promise<Scene> {
    // The page may have closed between a level's end and the keeping of its time.
    this.#keepProgress();
    this.#scene = await mountScene(host, this.session, () => this.#shown());
    return this.#scene;
  }

  protected theme(): Theme {
    const { outcome, climb } = this.session.run.state;
    return outcome === 'won' ? endingTheme : THEMES[climb.level.scenery];
  }

  protected greet(): void {
    const { state, loaded } = this.session.run;
    const kicker = state.map
      ? 'Your map'
      : `Level ${state.depth} of ${levelsOf(loaded.content, state).length}`;
    this.announce({ kicker, title: state.climb.level.name, tone: 'place' });
  }

  protected refresh(): void {
    this.readings.refresh();
  }

  protected hear(event: RunEvent): void {
    if (event.type === 'stageChanged') this.#followStage();
    else if (event.type === 'checkpointReached') this.#showSplit(event.index);
    else if (event.type === 'finished') this.#celebrate();
    else if (event.type === 'won') this.watchLastMoment();
    else if (event.type === 'entered' || event.type === 'returned')
      this.#beginAgain(event.type === 'entered');
  }

  #shown(): Shown {
    const { stage, climb, oneLife, lap } = this.session.run.state;
    const trail = this.#keeping.profile().racesGhost ? this.rival?.trail : undefined;
    const isUnderWay = stage.kind === 'climb';
    return {
      ...{ climb, isUnderWay, content: this.session.run.loaded.content },
      mood: MOODS[stage.kind],
      hasCheckpoints: !oneLife,
      ghostAt: (alpha) => trail && sightingAt(trail, lap.ticks - 1 + alpha),
      lesson: isUnderWay ? this.tutor.showing.peek()?.id : undefined,
      lockedPointer: this.lock.offset,
    };
  }

  #followStage(): void {
    const { stage } = this.session.run.state;
    const isWatched = stage.kind === 'dead' || stage.kind === 'done';
    this.#watchedMsLeft = isWatched ? WATCHED_MS : 0;
    this.stage.value = isWatched ? { kind: 'climb' } : stage;
    if (isWatched) this.tutor.showing.value = undefined;
    this.refresh();
  }

  #beginAgain(isNewLevel: boolean): void {
    this.#findRival();
    this.#controls.interrupt();
    this.#followStage();
    this.followMusic();
    if (isNewLevel) this.greet();
  }

  #findRival(): void {
    const { map, climb } = this.session.run.state;
    this.rival = (!map && standingOf(this.#keeping.profile(), climb.level)?.best) || undefined;
  }

  #showSplit(checkpoint: number): void {
    const { lap } = this.session.run.state;
    const ticks = lap.checkpointTicks[checkpoint] ?? lap.ticks;
    this.split.show({ ticks, rivalTicks: this.rival?.checkpointTicks[checkpoint] ?? undefined }, SPLIT_MS);
  }

  #celebrate(): void {
    const { ticks } = this.session.run.state.lap;
    audio.play(this.rival && ticks < this.rival.ticks ? sounds.newBest : sounds.levelDone);
    this.#keepProgress();
  }

  #keepProgress(): void {
    const { state, loaded } = this.session.run;
    this.#keeping.onProfile((profile) =>
      withProgress(profile, loaded.content, state, loaded.packs.length > 0),
    );
  }
}

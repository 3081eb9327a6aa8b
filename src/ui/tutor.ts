import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../engine/core/game.ts';
import { lessons } from '../platform/player-data.ts';

/** In play that never stands still, a prompt outlasts its moment by this much, so that it can be read. */
const LINGER_TICKS = 3 * TICKS_PER_SECOND;
/** Nothing takes a prompt away sooner, not even doing what it asks. */
const READING_TICKS = 2 * TICKS_PER_SECOND;
/** A prompt that has gone unheeded this long lets the others go first, for `REST_TICKS`. */
const TURN_TICKS = 6 * TICKS_PER_SECOND;
const REST_TICKS = 20 * TICKS_PER_SECOND;

/** One instruction, in the words that suit each device. */
export interface Wording {
  /** `{action}` stands for the control that is bound to it. */
  text: string;
  /** For a touch screen, where it differs. */
  touchText?: string;
  /** And for a pad. */
  padText?: string;
}

/** A prompt shown the first time it is needed, in any run. */
export interface Lesson<Situation> extends Wording {
  id: string;
  title: string;
  isNeeded(situation: Situation): boolean;
}

/** Which of one game's lessons is due. The most urgent is listed first. */
export class Tutor<Situation, Taught extends Lesson<Situation> = Lesson<Situation>> {
  readonly #game: string;
  readonly #lessons: readonly Taught[];

  constructor(game: string, taught: readonly Taught[]) {
    this.#game = game;
    this.#lessons = taught;
  }

  due(situation: Situation): Taught | undefined {
    return this.allDue(situation)[0];
  }

  allDue(situation: Situation): Taught[] {
    return this.#lessons.filter((lesson) => !this.#isLearned(lesson) && lesson.isNeeded(situation));
  }

  learn(lesson: Taught): void {
    if (this.#isLearned(lesson)) return;
    lessons.change({ learned: [...lessons.value.learned, `${this.#game}/${lesson.id}`] });
  }

  #isLearned({ id }: Taught): boolean {
    return lessons.value.learned.includes(`${this.#game}/${id}`);
  }
}

export interface LiveLesson<Situation> extends Lesson<Situation> {
  /** The address of its picture. */
  picture?: string;
  /** The game cannot be played without it, so it never gives up its turn. */
  isEssential?: boolean;
  /** Asked only while it shows. */
  isDone(situation: Situation): boolean;
}

/** For a lesson that is done, or needed, when an event of this type is among the latest. */
export function afterEvent<Event extends { type: string }>(type: Event['type']) {
  return ({ events }: { events: readonly Event[] }) => events.some((event) => event.type === type);
}

/** A tutor for a real-time game, whose situation changes faster than a prompt can be read. */
export class LiveTutor<Situation> {
  readonly showing = signal<LiveLesson<Situation> | undefined>(undefined);
  readonly #tutor: Tutor<Situation, LiveLesson<Situation>>;
  readonly #lessons: readonly LiveLesson<Situation>[];
  readonly #restsUntil = new Map<LiveLesson<Situation>, number>();
  #tick = 0;
  #shownAt = 0;
  #isDone = false;
  #unneededTicks = 0;

  constructor(game: string, taught: readonly LiveLesson<Situation>[]) {
    this.#tutor = new Tutor(game, taught);
    this.#lessons = taught;
  }

  /** Call it once a tick. */
  follow(situation: Situation): void {
    this.#tick++;
    const showing = this.showing.peek();
    if (showing) {
      this.#watch(showing, situation);
      if (this.#tick - this.#shownAt < READING_TICKS) return;
    }
    const [due] = this.#tutor.allDue(situation).sort((a, b) => this.#placeOf(a) - this.#placeOf(b));
    const mayLinger = showing && !this.#isDone && this.#placeOf(due) > this.#placeOf(showing);
    if (mayLinger && ++this.#unneededTicks <= LINGER_TICKS) return;
    this.#unneededTicks = 0;
    if (due === showing) return;
    this.#shownAt = this.#tick;
    this.#isDone = false;
    this.showing.value = due;
  }

  #watch(showing: LiveLesson<Situation>, situation: Situation): void {
    this.#isDone ||= showing.isDone(situation);
    if (this.#isDone) this.#tutor.learn(showing);
    else if (!showing.isEssential && this.#tick - this.#shownAt >= TURN_TICKS)
      this.#restsUntil.set(showing, this.#tick + REST_TICKS);
  }

  /** In the queue, where one that is resting comes after all that are not. */
  #placeOf(lesson: LiveLesson<Situation> | undefined): number {
    if (!lesson) return Number.POSITIVE_INFINITY;
    const isResting = this.#tick < (this.#restsUntil.get(lesson) ?? 0);
    return this.#lessons.indexOf(lesson) + (isResting ? this.#lessons.length : 0);
  }
}

import { signal } from '@preact/signals';
import { TICKS_PER_SECOND } from '../engine/core/game.ts';
import { lessons } from '../platform/player-data.ts';

/** In play that never stands still, a prompt outlasts its moment by this much, so that it can be read. */
const LINGER_TICKS = 3 * TICKS_PER_SECOND;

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
    return this.#lessons.find((lesson) => !this.#isLearned(lesson) && lesson.isNeeded(situation));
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
  /** Asked only while it shows. */
  isDone(situation: Situation): boolean;
}

/** A tutor for a real-time game, whose situation changes faster than a prompt can be read. */
export class LiveTutor<Situation> {
  readonly showing = signal<LiveLesson<Situation> | undefined>(undefined);
  readonly #tutor: Tutor<Situation, LiveLesson<Situation>>;
  readonly #lessons: readonly LiveLesson<Situation>[];
  #unneededTicks = 0;

  constructor(game: string, taught: readonly LiveLesson<Situation>[]) {
    this.#tutor = new Tutor(game, taught);
    this.#lessons = taught;
  }

  /** Call it once a tick. */
  follow(situation: Situation): void {
    const showing = this.showing.peek();
    const isDone = showing?.isDone(situation);
    if (showing && isDone) this.#tutor.learn(showing);
    const due = this.#tutor.due(situation);
    const mayLinger = showing && !isDone && this.#placeOf(due) > this.#placeOf(showing);
    if (mayLinger && ++this.#unneededTicks <= LINGER_TICKS) return;
    this.#unneededTicks = 0;
    this.showing.value = due;
  }

  #placeOf(lesson: LiveLesson<Situation> | undefined): number {
    return lesson ? this.#lessons.indexOf(lesson) : this.#lessons.length;
  }
}

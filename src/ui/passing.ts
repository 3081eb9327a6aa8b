import { signal } from '@preact/signals';

/** With others waiting, each has only this share of its time. */
const HURRIED_SHARE = 0.6;

/** News that is shown for a while of game time, so that a pause never uses it up. */
export class Passing<News> {
  readonly #shown = signal<News | undefined>(undefined);
  #queue: { news: News; ms: number }[] = [];
  #ageMs = 0;

  get value(): News | undefined {
    return this.#shown.value;
  }

  /** At once, in place of whatever is showing or waiting. */
  show(news: News, ms: number): void {
    this.#queue = [];
    this.#ageMs = 0;
    this.queue(news, ms);
  }

  /** After whatever is showing or waiting. */
  queue(news: News, ms: number): void {
    this.#queue.push({ news, ms });
    this.age(0);
  }

  age(elapsedMs: number): void {
    const [first, next] = this.#queue;
    if (!first) return;
    this.#ageMs += elapsedMs;
    if (this.#ageMs >= first.ms * (next ? HURRIED_SHARE : 1)) {
      this.#queue.shift();
      this.#ageMs = 0;
    }
    this.#shown.value = this.#queue[0]?.news;
  }
}

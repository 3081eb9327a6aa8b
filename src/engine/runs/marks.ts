import type { GameTypes } from '../core/game.ts';
import type { Run } from './run.ts';

/** Something worth finding again in a replay. `at` counts the inputs that lead up to it. */
export type Mark =
  | { kind: 'room'; at: number; depth: number }
  | { kind: 'pick'; at: number; id: string }
  | { kind: 'hit'; at: number; damage: number };

/** The ids of what the hero holds, once for each copy or rank. */
export type HoldingsOf<T extends GameTypes> = (state: T['state']) => readonly string[];

/** Damage over time lands on many ticks, and is marked as one hit. */
const SAME_HIT_TICKS = 30;

function gained(before: readonly string[], after: readonly string[]): string[] {
  const unmatched = [...before];
  return after.filter((id) => {
    const place = unmatched.indexOf(id);
    if (place >= 0) unmatched.splice(place, 1);
    return place < 0;
  });
}

/** Follows a run, and marks its rooms, picks and hits. */
export class Marker<T extends GameTypes> {
  readonly marks: Mark[] = [];
  readonly #run: Run<T>;
  readonly #holdingsOf: HoldingsOf<T>;
  #depth: number;
  #health: number;
  #holdings: readonly string[];
  #lastHit: { mark: Extract<Mark, { kind: 'hit' }>; tick: number } | undefined;

  constructor(run: Run<T>, holdingsOf: HoldingsOf<T>) {
    this.#run = run;
    this.#holdingsOf = holdingsOf;
    this.#depth = run.progress.depth;
    this.#health = run.progress.health;
    this.#holdings = holdingsOf(run.state);
    this.marks.push({ kind: 'room', at: 0, depth: this.#depth });
  }

  /** Call it after each input. */
  follow(at: number, wasPad: boolean): void {
    const { tick, depth, health } = this.#run.progress;
    if (health < this.#health) this.#markHit(at, this.#health - health, wasPad ? tick : undefined);
    if (depth !== this.#depth) this.marks.push({ kind: 'room', at, depth });
    this.#depth = depth;
    this.#health = health;

    const holdings = this.#holdingsOf(this.#run.state);
    if (holdings.some((id, place) => id !== this.#holdings[place])) {
      for (const id of gained(this.#holdings, holdings)) this.marks.push({ kind: 'pick', at, id });
    }
    this.#holdings = holdings;
  }

  /** A command's damage has no `tick`, and is always a hit of its own. */
  #markHit(at: number, damage: number, tick: number | undefined): void {
    if (tick !== undefined && this.#lastHit && tick - this.#lastHit.tick < SAME_HIT_TICKS) {
      this.#lastHit.mark.damage += damage;
      return;
    }
    const mark = { kind: 'hit' as const, at, damage };
    this.marks.push(mark);
    this.#lastHit = tick === undefined ? undefined : { mark, tick };
  }
}

import { pickOne, type Stream } from '../core/random.ts';
import { Strain } from './strain.ts';
import { perform, type Rule } from './traits.ts';

/** A limit on depth would not do: ten rules with four targets each make a million hits four deep. */
export const FIRINGS_PER_ROOT = 128;
export const FIRINGS_PER_TICK = 1024;
/**
 * Counting firings is not enough either, since one action can be dozens of strikes on each of hundreds of
 * bodies. So a verb that multiplies its work pays for it in steps, each about the cost of looking at one body.
 */
export const STEPS_PER_TICK = 100_000;

interface Firing<Cue> {
  rule: Rule<Cue>;
  cue: Cue;
  parent: Firing<Cue> | undefined;
  /** Shared by everything that one first firing set off. */
  root: { firings: number };
}

/** Rules that have been set off and not yet run. It is empty between ticks, so it is never saved. */
export class RuleQueue<Cue> {
  /** How many rules were set off in this tick, and how many rules and actions were over budget. */
  fired = 0;
  dropped = 0;
  readonly strain = new Strain();
  readonly #waiting: Firing<Cue>[] = [];
  #running: Firing<Cue> | undefined;
  #admitted = 0;
  #steps = 0;

  startTick(): void {
    this.fired = 0;
    this.dropped = 0;
    this.#admitted = 0;
    this.#steps = 0;
    this.strain.startTick();
  }

  endTick(): void {
    this.strain.endTick();
  }

  /** Pays for some work, if the tick has steps left. Work that it cannot pay for must not be done. */
  affords(steps: number): boolean {
    if (this.#steps >= STEPS_PER_TICK) {
      this.dropped++;
      return false;
    }
    this.#steps += steps;
    return true;
  }

  /** No rule fires as a result of itself, however many others come between. */
  wouldRecur(rule: Rule<Cue>): boolean {
    if (rule.trigger.vital) return false;
    for (let link = this.#running; link; link = link.parent) {
      if (link.rule === rule) return true;
    }
    return false;
  }

  add(rule: Rule<Cue>, cue: Cue): void {
    const { vital } = rule.trigger;
    const parent = vital ? undefined : this.#running;
    const root = parent?.root ?? { firings: 0 };
    this.fired++;
    root.firings++;
    // What a root drops is not charged to the tick, or one runaway chain would starve all the others.
    if (!vital && (root.firings > FIRINGS_PER_ROOT || this.#admitted >= FIRINGS_PER_TICK)) {
      this.dropped++;
      return;
    }
    // Nor are vital rules, or the pulses of one big volley would starve the hits of the same tick.
    if (!vital) this.#admitted++;
    this.#waiting.push({ rule, cue, parent, root });
  }

  /** Runs them in the order they were set off, and whatever they set off in turn. */
  drain(luck: Stream): void {
    if (this.#waiting.length === 0) return;
    for (const firing of this.#waiting) {
      const { rule, cue } = firing;
      this.#running = firing;
      perform(rule.pickOne && rule.actions.length > 0 ? [pickOne(luck, rule.actions)] : rule.actions, cue);
    }
    this.#running = undefined;
    this.#waiting.length = 0;
  }
}

import { ticksIn } from '../core/game.ts';
import { atRank, type Ranked } from './amounts.ts';
import { PULSE } from './language.ts';
import type { RuleQueue } from './queue.ts';
import { STRAIN_OF_A_RULE } from './strain.ts';
import { passes, type Rule } from './traits.ts';

/** When each cooldown ends, and how far each count has got. It is plain data, kept by the bearer. */
export type Timers = Record<string, number>;

/** What a game lends to its rules. */
export interface Referee<Cue> {
  queue: RuleQueue<Cue>;
  tick: number;
  rolls(cue: Cue, percent: number): boolean;
}

function isNth(timers: Timers, key: string, nth: number): boolean {
  const count = (timers[key] ?? 0) + 1;
  timers[key] = count >= nth ? 0 : count;
  return count >= nth;
}

/**
 * Queues the rule if it gets past, in order: its own chain, its cooldown, its conditions, count and chance.
 * Each `copy` of a rule that is borne more than once has a cooldown and a count of its own.
 */
export function offer<Cue extends Ranked>(
  referee: Referee<Cue>,
  rule: Rule<Cue>,
  cue: Cue,
  timers: Timers,
  copy = 0,
) {
  const { nth, percent } = rule;
  const cooldown = rule.on === PULSE ? undefined : rule.cooldown;
  const key = copy === 0 || (cooldown ?? nth) === undefined ? rule.key : `${rule.key}/${copy}`;
  if (!referee.queue.strain.bears(STRAIN_OF_A_RULE * (1 + rule.actions.length), rule.trigger.vital)) return;
  if (referee.queue.wouldRecur(rule)) return;
  if (cooldown !== undefined && (timers[key] ?? 0) > referee.tick) return;
  if (!passes(rule.tests, cue)) return;
  if (nth !== undefined && !isNth(timers, `${key}/count`, atRank(nth, cue.rank))) return;
  if (percent !== undefined && !referee.rolls(cue, atRank(percent, cue.rank))) return;
  if (cooldown !== undefined) timers[key] = referee.tick + ticksIn(atRank(cooldown, cue.rank));
  referee.queue.add(rule, cue);
}

/** However a build hurries a pulse, it comes no more than twenty times a second. */
const SHORTEST_PULSE_TICKS = 3;

export function pulseTicksOf<Cue>(rule: Rule<Cue>, rank: number, rate: number): number {
  return Math.max(SHORTEST_PULSE_TICKS, ticksIn(atRank(rule.cooldown ?? 0, rank) / rate));
}

export function pulseIsDue<Cue>(rule: Rule<Cue>, rank: number, ageTicks: number, rate: number): boolean {
  return rate > 0 && ageTicks % pulseTicksOf(rule, rank, rate) === 0;
}

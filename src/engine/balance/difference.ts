// The same seeds, played twice.

import { sum } from '../core/maths.ts';
import type { BotResult } from '../runs/simulate.ts';
import { changeOfShare, type Estimate, meanOf } from './intervals.ts';

/** Each figure is the mean, over the seeds, of after less before. */
export interface Difference {
  /** The seeds whose runs did not end on the same hash. */
  changedRuns: number;
  winRate: Estimate;
  depth: Estimate | null;
  score: Estimate | null;
}

export function differenceOf(before: readonly BotResult[], after: readonly BotResult[]): Difference {
  const changesIn = (figure: (result: BotResult) => number) =>
    after.map((result, at) => figure(result) - figure(before[at] ?? result));
  const wins = changesIn(({ outcome }) => Number(outcome === 'won'));
  const count = (change: number) => sum(wins, (each) => Number(each === change));
  return {
    changedRuns: after.filter(({ hash }, at) => hash !== before[at]?.hash).length,
    winRate: changeOfShare(count(1), count(-1), after.length),
    depth: meanOf(changesIn(({ depth }) => depth)),
    score: meanOf(changesIn(({ score }) => score)),
  };
}

// What an upgrade is worth, free of survivor bias.
//
// Only long runs are offered late upgrades, so those have fine win rates whatever they do. Here a run is
// compared only with its peers: the runs that picked something else at the depth where it first took the upgrade.

import { around, type Estimate, Z_95 } from './intervals.ts';
import type { Notes } from './logbook.ts';

interface Sample {
  count: number;
  total: number;
  squares: number;
}

type ByDepth = Map<number, Sample>;

function enter(samples: ByDepth, depth: number, outcome: number): void {
  const { count, total, squares } = samples.get(depth) ?? { count: 0, total: 0, squares: 0 };
  samples.set(depth, { count: count + 1, total: total + outcome, squares: squares + outcome * outcome });
}

function varianceOf({ count, total, squares }: Sample): number {
  return Math.max(0, squares - (total * total) / count) / (count - 1);
}

/** Keeps sums for each upgrade and depth, and nothing for each run. */
export class Edges {
  readonly #pickers: ByDepth = new Map();
  readonly #takers = new Map<string, ByDepth>();

  /** `outcome` is how well the run ended. */
  add(picks: Notes['picks'], outcome: number): void {
    for (const depth of new Set(picks.map((pick) => pick.depth))) enter(this.#pickers, depth, outcome);
    const firstDepths = new Map(picks.toReversed().map(({ id, depth }) => [id, depth]));
    for (const [id, depth] of firstDepths) {
      const takers = this.#takers.get(id) ?? new Map();
      this.#takers.set(id, takers);
      enter(takers, depth, outcome);
    }
  }

  /**
   * How much better its takers ended than their peers: the depths' differences, averaged with Mantel and
   * Haenszel's weights. There is none if it had no peers, or if they and its takers all ended alike.
   */
  of(id: string): Estimate | null {
    let weights = 0;
    let lead = 0;
    let variance = 0;
    for (const [depth, takers] of this.#takers.get(id) ?? []) {
      const all = this.#pickers.get(depth) ?? takers;
      const peers = all.count - takers.count;
      if (peers === 0) continue;
      const weight = (takers.count * peers) / all.count;
      weights += weight;
      lead += weight * (takers.total / takers.count - (all.total - takers.total) / peers);
      variance += weight * varianceOf(all);
    }
    return variance > 0 ? around(lead / weights, (Z_95 * Math.sqrt(variance)) / weights) : null;
  }
}

// Runs, summed up as they come. Only their results are kept one by one.

import type { BotResult } from '../runs/simulate.ts';
import { Edges } from './edges.ts';
import { addTo, type Totals } from './logbook.ts';
import type { ObservedRun } from './observe.ts';

/** A win has passed its last room, and so goes one further than a death there. */
export function reachOf({ depth, outcome }: BotResult): number {
  return outcome === 'won' ? depth + 1 : depth;
}

function addAll<Key>(totals: Totals<Key>, more: Totals<Key>): void {
  for (const [key, amount] of more) addTo(totals, key, amount);
}

export class Ledger {
  readonly results: BotResult[] = [];
  readonly dealt: Totals = new Map();
  readonly suffered: Totals = new Map();
  readonly deaths: Totals = new Map();
  readonly sufferedByDepth: Totals<number> = new Map();
  readonly deathsByDepth: Totals<number> = new Map();
  readonly offers: Totals = new Map();
  readonly picks: Totals = new Map();
  /** By upgrade: the runs that took it, and those of them that were won. */
  readonly takers: Totals = new Map();
  readonly winners: Totals = new Map();
  readonly edges = { depth: new Edges(), wins: new Edges() };

  /** Sums of fractions depend on their order, so runs must come in the order of their seeds. */
  add({ result, notes }: ObservedRun): void {
    const wins = Number(result.outcome === 'won');
    this.results.push(result);
    addAll(this.dealt, notes.dealt);
    addAll(this.suffered, notes.suffered);
    addAll(this.sufferedByDepth, notes.sufferedByDepth);
    addAll(this.offers, notes.offers);
    for (const { cause, depth } of notes.deaths) {
      addTo(this.deaths, cause, 1);
      addTo(this.deathsByDepth, depth, 1);
    }
    for (const { id } of notes.picks) addTo(this.picks, id, 1);
    for (const id of new Set(notes.picks.map((pick) => pick.id))) {
      addTo(this.takers, id, 1);
      addTo(this.winners, id, wins);
    }
    this.edges.depth.add(notes.picks, reachOf(result));
    this.edges.wins.add(notes.picks, wins);
  }
}

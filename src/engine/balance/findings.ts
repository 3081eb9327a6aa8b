// What a ledger comes to: plain data, for the summary, the JSON and the report.

import * as z from 'zod';
import type { Additions } from '../content/pack-schema.ts';
import type { Bundle } from '../core/content.ts';
import { sum } from '../core/maths.ts';
import type { BotResult } from '../runs/simulate.ts';
import { type Estimate, meanOf, shareOf } from './intervals.ts';
import type { Ledger } from './ledger.ts';
import { addTo, type Totals } from './logbook.ts';
import type { Named, Yardstick } from './observer.ts';

/** An upgrade that fewer runs took is listed, but not ranked. */
export const FEWEST_TAKERS = 10;

export interface Stop {
  depth: number;
  /** The share of runs that got this far, or won sooner. */
  survival: Estimate;
  /** For each run that came here. */
  damageTaken: number;
  deaths: number;
}

export interface Source {
  name: string;
  fromPack: boolean;
  perRun: number;
  share: number;
}

export interface Upgrade extends Named {
  fromPack: boolean;
  offers: number;
  /** The runs that took it. */
  takers: number;
  pickRate: Estimate | null;
  winRate: Estimate | null;
  edge: Record<Yardstick, Estimate | null>;
}

export interface Findings {
  runs: number;
  outcomes: Record<BotResult['outcome'], number>;
  winRate: Estimate | null;
  meanDepth: Estimate | null;
  stops: Stop[];
  /** Each of these has the largest first. */
  deaths: Source[];
  damageDealt: Source[];
  damageTaken: Source[];
  upgrades: Upgrade[];
}

/** The content that was played. */
export interface Subject {
  bundle: Bundle;
  upgrades: readonly Named[];
  /** What packs added or replaced. */
  packEntries: readonly Named[];
}

const namedSchema = z.object({ id: z.string(), name: z.string() });

function namesIn(bundle: Bundle): Map<string, string> {
  const lent = ((bundle.borrowed ?? []) as Additions['borrowed']).flatMap(({ lists }) =>
    Object.values(lists),
  );
  const entries = [...lent, ...Object.values(bundle)].flatMap((list) =>
    list.flatMap((entry) => namedSchema.safeParse(entry).data ?? []),
  );
  return new Map(entries.map(({ id, name }) => [id, name]));
}

function stopsOf({ results, sufferedByDepth, deathsByDepth }: Ledger): Stop[] {
  const ended: Totals<number> = new Map();
  const fell: Totals<number> = new Map();
  for (const { depth, outcome } of results) {
    addTo(ended, depth, 1);
    if (outcome !== 'won') addTo(fell, depth, 1);
  }
  const firstDepth = Math.min(1, ...ended.keys());
  const stops: Stop[] = [];
  let visitors = results.length;
  let survivors = results.length;
  for (let depth = firstDepth; visitors > 0; depth++) {
    const survival = shareOf(survivors, results.length);
    const [damageTaken = 0, deaths = 0] = [sufferedByDepth.get(depth), deathsByDepth.get(depth)];
    if (survival)
      stops.push({ depth, survival, damageTaken: damageTaken / visitors, deaths: deaths / visitors });
    visitors -= ended.get(depth) ?? 0;
    survivors -= fell.get(depth) ?? 0;
  }
  return stops;
}

export function findingsOf(ledger: Ledger, { bundle, upgrades, packEntries }: Subject): Findings {
  const { results } = ledger;
  const names = namesIn(bundle);
  const packKeys = new Set(packEntries.flatMap(({ id, name }) => [id, name]));

  function sourcesOf(totals: Totals): Source[] {
    const whole = sum([...totals.values()], (amount) => amount);
    return [...totals]
      .sort(([, a], [, b]) => b - a)
      .map(([key, amount]) => ({
        name: names.get(key) ?? key,
        fromPack: packKeys.has(key),
        perRun: amount / results.length,
        share: amount / whole,
      }));
  }

  function upgradeOf({ id, name }: Named): Upgrade {
    const [offers = 0, picks = 0] = [ledger.offers.get(id), ledger.picks.get(id)];
    const [takers = 0, winners = 0] = [ledger.takers.get(id), ledger.winners.get(id)];
    return {
      id,
      name,
      fromPack: packKeys.has(id),
      offers,
      takers,
      pickRate: shareOf(picks, offers),
      winRate: shareOf(winners, takers),
      edge: { depth: ledger.edges.depth.of(id), wins: ledger.edges.wins.of(id) },
    };
  }

  const count = (outcome: BotResult['outcome']) => sum(results, (run) => Number(run.outcome === outcome));
  return {
    runs: results.length,
    outcomes: { won: count('won'), lost: count('lost'), stalled: count('stalled') },
    winRate: shareOf(count('won'), results.length),
    meanDepth: meanOf(results.map(({ depth }) => depth)),
    stops: stopsOf(ledger),
    deaths: sourcesOf(ledger.deaths),
    damageDealt: sourcesOf(ledger.dealt),
    damageTaken: sourcesOf(ledger.suffered),
    upgrades: upgrades.map(upgradeOf),
  };
}

export interface Ranked {
  upgrade: Upgrade;
  edge: Estimate;
}

/** Those that enough runs took, the strongest first. */
export function ranked(upgrades: readonly Upgrade[], yardstick: Yardstick): Ranked[] {
  return upgrades
    .flatMap((upgrade) => {
      const edge = upgrade.edge[yardstick];
      return edge && upgrade.takers >= FEWEST_TAKERS ? { upgrade, edge } : [];
    })
    .sort((a, b) => b.edge.value - a.edge.value);
}

/** The first and the last `count`, and none twice. */
export function bothEnds<Item>(items: readonly Item[], count: number): Item[] {
  return items.filter((_, at) => at < count || at >= items.length - count);
}

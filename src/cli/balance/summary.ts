// A study as text for a terminal.

import { percentile } from '../../engine/balance/figures.ts';
import { bothEnds, FEWEST_TAKERS, ranked, type Source, type Upgrade } from '../../engine/balance/findings.ts';
import { isClear } from '../../engine/balance/intervals.ts';
import { asPlainText } from '../terminal.ts';
import type { Study } from './study.ts';
import {
  changesIn,
  circumstancesOf,
  EDGE_STYLES,
  edgeHeading,
  percent,
  tenths,
  verdictOn,
  withRange,
} from './wording.ts';

const SOURCES_NAMED = 4;
const UPGRADES_AT_EACH_END = 5;
const SPREAD = { least: 0, '10%': 10, median: 50, '90%': 90, most: 100 };

/** The first column is ranged left, and the others right. */
function columns(rows: string[][]): string[] {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const padded = (cell: string, at: number) =>
    at === 0 ? cell.padEnd(widthOf(at)) : cell.padStart(widthOf(at));
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

function labelOf({ name, fromPack }: Source | Upgrade): string {
  return fromPack ? `${name} [pack]` : name;
}

function headline(study: Study): string[] {
  const { outcomes, winRate, meanDepth } = study.findings;
  return [
    `${study.game}, ${study.bot} bot: ${outcomes.won} won, ${outcomes.lost} lost, ${outcomes.stalled} stalled`,
    `${circumstancesOf(study)}. Ranges are 95% intervals.`,
    `Win rate ${withRange(winRate, percent)}. Mean ${study.unit} ${withRange(meanDepth, tenths)}.`,
  ];
}

function spreads({ results }: Study): string[] {
  const rows = (['depth', 'score', 'ticks'] as const).map((figure) => {
    const values = results.map((result) => result[figure]);
    return [figure, ...Object.values(SPREAD).map((rank) => String(percentile(values, rank)))];
  });
  return columns([['', ...Object.keys(SPREAD)], ...rows]);
}

function sources({ findings }: Study): string[] {
  const lists = {
    Deaths: findings.deaths,
    'Damage taken': findings.damageTaken,
    'Damage dealt': findings.damageDealt,
  };
  return Object.entries(lists).flatMap(([heading, all]) => {
    const named = all.filter(({ fromPack }, at) => at < SOURCES_NAMED || fromPack);
    const shares = named.map((source) => `${labelOf(source)} ${percent(source.share)}`);
    return shares.length > 0 ? `${heading}: ${shares.join(', ')}` : [];
  });
}

function upgradeTable(study: Study, heading: string, upgrades: Upgrade[]): string[] {
  const rows = upgrades.map((upgrade) => {
    const edge = upgrade.edge[study.yardstick];
    return [
      labelOf(upgrade),
      String(upgrade.takers),
      withRange(upgrade.pickRate, percent),
      withRange(upgrade.winRate, percent),
      withRange(edge, EDGE_STYLES[study.yardstick]),
      edge && upgrade.takers >= FEWEST_TAKERS && isClear(edge) ? '*' : '',
    ];
  });
  return columns([[heading, 'Runs', 'Pick rate', 'Win rate', edgeHeading(study)], ...rows]);
}

function ranking(study: Study): string[] {
  if (study.findings.upgrades.length === 0) return [];
  const ends = bothEnds(ranked(study.findings.upgrades, study.yardstick), UPGRADES_AT_EACH_END);
  if (ends.length === 0)
    return [`No ranking: that needs ${FEWEST_TAKERS} takers, in runs that end differently.`];
  return [
    ...upgradeTable(
      study,
      'Strongest to weakest',
      ends.map(({ upgrade }) => upgrade),
    ),
    `An edge is over the runs that picked something else in the same ${study.unit}. * marks a clear one.`,
  ];
}

function packDifference(study: Study): string[] {
  if (!study.comparison) return [];
  const names = study.packs.map(({ name }) => name).join(', ');
  const rows = changesIn(study).map(({ label, before, after, change, style, suffix }) => [
    label,
    before,
    after,
    withRange(change, style) + suffix,
    verdictOn(change),
  ]);
  return [
    `The same seeds without and with ${names}: ${study.comparison.difference.changedRuns} of ${study.results.length} runs changed.`,
    ...columns([['', 'Without', 'With', 'Difference'], ...rows]),
  ];
}

function packUpgrades(study: Study): string[] {
  const own = study.findings.upgrades.filter(({ fromPack }) => fromPack);
  return own.length > 0 ? upgradeTable(study, 'From the packs', own) : [];
}

export function summaryOf(study: Study): string {
  return [headline, spreads, sources, ranking, packDifference, packUpgrades]
    .map((section) => section(study).map(asPlainText).join('\n'))
    .filter((text) => text !== '')
    .join('\n\n');
}

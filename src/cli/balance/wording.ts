// Figures as the summary and the report both write them.

import { mean } from '../../engine/balance/figures.ts';
import type { Estimate } from '../../engine/balance/intervals.ts';
import type { Yardstick } from '../../engine/balance/observer.ts';
import type { Study } from './study.ts';

export const NO_FIGURE = '–';

export type Style = (value: number) => string;

function styled(options: Intl.NumberFormatOptions): Style {
  return new Intl.NumberFormat('en', options).format;
}

const TENTHS = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const signedWhole = styled({ maximumFractionDigits: 0, signDisplay: 'exceptZero' });

export const whole = styled({ maximumFractionDigits: 0 });
export const tenths = styled(TENTHS);
export const amount = styled({ notation: 'compact', maximumSignificantDigits: 3 });
export const percent = styled({ style: 'percent' });
export const signed = styled({ ...TENTHS, signDisplay: 'exceptZero' });
/** A change in a share, in percentage points. */
export const points: Style = (change) => signedWhole(change * 100);

export const EDGE_STYLES: Record<Yardstick, Style> = { depth: signed, wins: points };

export function rangeOf({ low, high }: Estimate, style: Style): string {
  return `${style(low)} to ${style(high)}`;
}

export function withRange(estimate: Estimate | null, style: Style): string {
  return estimate ? `${style(estimate.value)} (${rangeOf(estimate, style)})` : NO_FIGURE;
}

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function edgeHeading({ unit, yardstick }: Study): string {
  return yardstick === 'depth' ? `Edge in ${unit}s` : 'Edge in points of win rate';
}

export function circumstancesOf({ findings, seed, setup }: Study): string {
  const settings = setup.map(({ dial, name }) => `${dial} ${name}`);
  return [`${counted(findings.runs, 'run')} from the seed "${seed}"`, ...settings].join(', ');
}

export interface Change {
  label: string;
  before: string;
  after: string;
  change: Estimate | null;
  style: Style;
  /** What the change is counted in, where that is not plain. */
  suffix: string;
}

/** The headline figures without and with the packs. There are none with no packs. */
export function changesIn({ comparison, results, unit }: Study): Change[] {
  if (!comparison) return [];
  const { difference, withoutPacks } = comparison;
  const means = (figure: (result: Study['results'][number]) => number, style: Style) => ({
    before: style(mean(withoutPacks.results, figure)),
    after: style(mean(results, figure)),
  });
  const wins = means(({ outcome }) => Number(outcome === 'won'), percent);
  const depths = means(({ depth }) => depth, tenths);
  const scores = means(({ score }) => score, tenths);
  return [
    { label: 'Win rate', ...wins, change: difference.winRate, style: points, suffix: ' points' },
    { label: `Mean ${unit}`, ...depths, change: difference.depth, style: signed, suffix: '' },
    { label: 'Mean score', ...scores, change: difference.score, style: signed, suffix: '' },
  ];
}

export function verdictOn(change: Estimate | null): string {
  if (change && change.low > 0) return 'clearly higher';
  return change && change.high < 0 ? 'clearly lower' : 'no clear change';
}

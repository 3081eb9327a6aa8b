import type { Estimate } from '../../../engine/balance/intervals.ts';
import { clamp } from '../../../engine/core/maths.ts';
import { NO_FIGURE, rangeOf, type Style } from '../wording.ts';

export interface Scale {
  min: number;
  max: number;
  /** Where a line is drawn, to judge the interval against. */
  mark: number;
  style: Style;
}

function toneOf({ low, high }: Estimate, mark: number): string {
  if (low > mark) return 'above';
  return high < mark ? 'below' : 'level';
}

interface Props {
  estimate: Estimate | null;
  scale: Scale;
  /** Whether it is coloured by lying clear of the mark. */
  judged?: boolean;
}

/** A figure, its interval in words, and the two as a dot on a line. */
export function Whisker({ estimate, scale: { min, max, mark, style }, judged = false }: Props) {
  if (!estimate) return <span class="whisker none">{NO_FIGURE}</span>;
  const at = (value: number) => `${(clamp((value - min) / (max - min), 0, 1) * 100).toFixed(1)}%`;
  return (
    <span class={`whisker ${judged ? toneOf(estimate, mark) : 'plain'}`}>
      <b>{style(estimate.value)}</b>
      <small>{rangeOf(estimate, style)}</small>
      <svg aria-hidden="true">
        <line class="track" x1="0" x2="100%" y1="50%" y2="50%" />
        <line class="mark" x1={at(mark)} x2={at(mark)} y1="0" y2="100%" />
        <line class="range" x1={at(estimate.low)} x2={at(estimate.high)} y1="50%" y2="50%" />
        <circle cx={at(estimate.value)} cy="50%" r="4.5" />
      </svg>
    </span>
  );
}

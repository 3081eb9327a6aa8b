import { Picture } from './Icon.tsx';
import './Meters.css';

interface BarProps {
  label: string;
  value: number;
  max: number;
  tone?: 'health' | 'energy' | 'gold';
  /** Values at which it is notched, such as a cost or the start of a phase. */
  marks?: readonly number[];
  /** Leaves out its numbers. */
  plain?: boolean;
}

/** What was just lost shows in cream for a moment, and then drains. */
export function Bar({ label, value, max, tone = 'health', marks = [], plain }: BarProps) {
  const shareOf = (amount: number) => `${(100 * amount) / max}%`;
  return (
    <div class="bar" data-tone={tone} style={{ '--full': shareOf(value) }}>
      <meter class="spoken-only" aria-label={label} value={value} max={max} />
      <div class="bar-lost" />
      <div class="bar-fill" />
      {marks.map((mark, index) => (
        <span key={index} class="bar-mark" style={{ left: shareOf(mark) }} />
      ))}
      {!plain && (
        <span class="bar-text inked">
          {value} / {max}
        </span>
      )}
    </div>
  );
}

interface PillProps {
  label: string;
  icon: string | undefined;
  value: number;
  outOf?: number;
}

/** A count with its icon. It pops whenever it changes. */
export function Pill({ label, icon, value, outOf }: PillProps) {
  return (
    <p class="pill" title={label}>
      <Picture src={icon} />
      <span class="spoken-only">{label} </span>
      <span key={value} class="pill-value inked">
        {value}
        {outOf !== undefined && <small class="quiet">/{outOf}</small>}
      </span>
    </p>
  );
}

export interface Figure {
  label: string;
  value: number | string;
}

export function Figures({ figures }: { figures: readonly Figure[] }) {
  return (
    <dl class="figures">
      {figures.map(({ label, value }) => (
        <div key={label} class="well">
          <dt class="quiet">{label}</dt>
          <dd class="inked">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Tags({ labels }: { labels: readonly string[] }) {
  return labels.map((label) => (
    <span key={label} class="tag">
      {label}
    </span>
  ));
}

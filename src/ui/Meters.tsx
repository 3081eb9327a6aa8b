import { Picture } from './Icon.tsx';
import './Meters.css';

/** What was just lost shows in cream for a moment, and then drains. */
export function Bar({ label, value, max }: { label: string; value: number; max: number }) {
  return (
    <div class="bar" style={{ '--full': `${(100 * value) / max}%` }}>
      <meter class="spoken-only" aria-label={label} value={value} max={max} />
      <div class="bar-lost" />
      <div class="bar-fill" />
      <span class="bar-text inked">
        {value} / {max}
      </span>
    </div>
  );
}

/** A count with its icon. It pops whenever it changes. */
export function Pill({ label, icon, value }: { label: string; icon: string | undefined; value: number }) {
  return (
    <p class="pill" title={label}>
      <Picture src={icon} />
      <span class="spoken-only">{label} </span>
      <span key={value} class="pill-value inked">
        {value}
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

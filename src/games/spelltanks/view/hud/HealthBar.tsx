import './Gauge.css';

/** Scratch health is hatched, and its number is shown while it is the greater. */
export function HealthBar({ health, scratch, max }: { health: number; scratch: number; max: number }) {
  return (
    <div class="gauge health-gauge">
      <meter class="spoken-only" aria-label="Health" value={health} max={max} />
      <meter class="spoken-only" aria-label="Scratch health" value={scratch} max={max} />
      <div class="gauge-fill health-lost" style={{ '--share': scratch / max }} />
      <div class="gauge-fill health-scratch" style={{ '--share': scratch / max }} />
      <div class="gauge-fill health-current" style={{ '--share': health / max }} />
      <p class="health-numbers" style={{ '--share': scratch / max }}>
        <span class="gauge-text inked">
          {health}
          {scratch === health && ` / ${max}`}
        </span>{' '}
        {scratch > health && <span class="gauge-text inked">{scratch}</span>}
      </p>
    </div>
  );
}

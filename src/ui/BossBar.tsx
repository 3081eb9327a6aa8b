import { Bar } from './Meters.tsx';
import './BossBar.css';

interface BossBarProps {
  name: string;
  health: number;
  maxHealth: number;
  /** The shares of its health, in percent, at which a new phase begins. */
  phasePercents: readonly number[];
}

/** For the top centre of a `HudLayer`. */
export function BossBar({ name, health, maxHealth, phasePercents }: BossBarProps) {
  const marks = phasePercents.map((percent) => (maxHealth * percent) / 100);
  return (
    <div class="boss-bar">
      <h2 class="inked">{name}</h2>
      <Bar label={name} value={health} max={maxHealth} marks={marks} plain />
    </div>
  );
}

import type { ComponentChildren } from 'preact';
import { Picture } from './Icon.tsx';
import { Bar } from './Meters.tsx';
import { isLowOnHealth, Peril } from './Peril.tsx';
import './HeroBars.css';

interface HeroBarsProps {
  portrait: string | undefined;
  health: number;
  maxHealth: number;
  /** A second bar of health, which is drained first. */
  armour?: { amount: number; picture: string | undefined };
  /** In place of the plain bar of health. */
  healthBar?: ComponentChildren;
  /** Thinner `Bar`s, such as energy. */
  children?: ComponentChildren;
}

/** For the top left of a `HudLayer`. At low health it throbs, and reddens the screen's edges. */
export function HeroBars({ portrait, health, maxHealth, armour, healthBar, children }: HeroBarsProps) {
  const isLow = isLowOnHealth(health, maxHealth);
  return (
    <>
      {isLow && <Peril isAlive={health > 0} />}
      <div class="hero-bars" data-low={isLow || undefined}>
        <div class="hero-portrait">
          <Picture src={portrait} />
        </div>
        {healthBar ?? <Bar label="Health" value={health} max={maxHealth} />}
        {children}
        {armour && armour.amount > 0 && (
          <p class="hero-armour inked">
            <Picture src={armour.picture} />
            <span class="spoken-only">Armour </span>
            {armour.amount}
          </p>
        )}
      </div>
    </>
  );
}

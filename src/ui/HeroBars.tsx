import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { audio } from '../platform/audio/audio.ts';
import type { Sound } from '../platform/audio/sound.ts';
import { Picture } from './Icon.tsx';
import { Bar } from './Meters.tsx';
import './HeroBars.css';

const LOW_HEALTH_SHARE = 0.3;

interface HeroBarsProps {
  portrait: string | undefined;
  health: number;
  maxHealth: number;
  /** A second bar of health, which is drained first. */
  armour?: { amount: number; picture: string | undefined };
  /** Is played as health becomes low. */
  alarm: Sound;
  /** Thinner `Bar`s, such as energy. */
  children?: ComponentChildren;
}

/** For the top left of a `HudLayer`. At low health it throbs, and reddens the screen's edges. */
export function HeroBars({ portrait, health, maxHealth, armour, alarm, children }: HeroBarsProps) {
  const isLow = health <= maxHealth * LOW_HEALTH_SHARE;
  const isInPeril = isLow && health > 0;
  useEffect(() => {
    if (isInPeril) audio.play(alarm);
  }, [isInPeril]);
  return (
    <>
      {isLow && <div class="hero-peril" />}
      <div class="hero-bars" data-low={isLow || undefined}>
        <div class="hero-portrait">
          <Picture src={portrait} />
        </div>
        <Bar label="Health" value={health} max={maxHealth} />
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

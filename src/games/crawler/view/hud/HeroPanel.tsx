import type { ComponentChildren } from 'preact';
import { Button } from '../../../../ui/Button.tsx';
import { iconAddress, Picture } from '../../../../ui/Icon.tsx';
import { Bar, Pill } from '../../../../ui/Meters.tsx';
import { statOf } from '../../rules/hero.ts';
import { art } from '../art.ts';
import type { PlayView } from '../play-view.ts';
import './HeroPanel.css';

/** At this share of full health and below, the portrait winces. */
const BADLY_HURT = 0.3;

interface HeroPanelProps {
  view: PlayView;
  onPause(): void;
  /** In place of the plain bar of health, and of the score and the room. */
  healthBar?: ComponentChildren;
  counts?: ComponentChildren;
}

export function HeroPanel({ view, onPause, healthBar, counts }: HeroPanelProps) {
  const { content, hero, board } = view.shown.value;
  const health = view.health.value;
  const maxHealth = statOf(content, hero, 'maxHealth');
  return (
    <div class="hero-panel slab">
      <div class="crawler-portrait">
        <Picture src={art.get(health <= maxHealth * BADLY_HURT ? 'hero-hurt' : 'hero')} />
      </div>
      {healthBar ?? <Bar label="Health" value={health} max={maxHealth} />}
      <div class="hero-counts">
        <Pill label="Gold" icon={art.get('coin')} value={hero.gold} />
        {counts ?? (
          <>
            <Pill label="Score" icon={iconAddress('star')} value={hero.tally.score} />
            <Pill label="Room" icon={art.get('door')} value={board.room} />
          </>
        )}
      </div>
      <Button class="hero-pause" icon="pause" label="Pause" onPress={onPause} />
    </div>
  );
}

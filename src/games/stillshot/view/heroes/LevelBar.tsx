import { Bar } from '../../../../ui/Meters.tsx';
import type { Standing } from '../../rules/curve.ts';
import './LevelBar.css';

/** A level, and the way to the next. */
export function LevelBar({ name, standing }: { name: string; standing: Standing }) {
  const { level, earned, needed } = standing;
  const isTop = earned === needed;
  return (
    <div class="level-bar">
      <span class="level-badge inked">
        <span class="spoken-only">Level </span>
        {level}
      </span>
      <Bar label={`${name}'s experience`} tone="energy" value={earned} max={needed} plain={isTop} />
      {isTop && <span class="level-top inked">Top level</span>}
    </div>
  );
}

import type { Arena, Body, BodyType } from '../engine/arena/state.ts';
import { Bar } from './Meters.tsx';
import './BossBar.css';

export interface BossReading {
  type: BodyType;
  health: number;
  maxHealth: number;
}

export function livingBoss({ bodies }: Arena): Body | undefined {
  return bodies.find(({ type, health }) => type.boss && health > 0);
}

export function bossReadingOf(arena: Arena): BossReading | undefined {
  const boss = livingBoss(arena);
  return boss && { type: boss.type, health: Math.ceil(boss.health), maxHealth: Math.ceil(boss.maxHealth) };
}

/** For the top centre of a `HudLayer`, unless the game places it. It is notched where each phase begins. */
export function BossBar({ type, health, maxHealth }: BossReading) {
  const marks = type.phases.slice(1).map(({ belowPercent }) => (maxHealth * belowPercent) / 100);
  return (
    <div class="boss-bar">
      <h2 class="inked">{type.name}</h2>
      <Bar label={type.name} value={health} max={maxHealth} marks={marks} plain />
    </div>
  );
}

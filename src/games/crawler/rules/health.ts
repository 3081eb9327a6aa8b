import { afterResistance } from '../../../engine/core/assists.ts';
import type { Turn } from './encounter.ts';
import { type Harm, statOf } from './hero.ts';

/** Takes health with no dodge and no resistance. */
export function loseHealth({ hero, emit }: Turn, damage: number, source: Harm): void {
  const amount = Math.min(damage, hero.health);
  hero.health -= amount;
  hero.tally.damageTaken += amount;
  emit({ type: 'hurt', amount, health: hero.health, source });
  if (hero.health > 0) return;
  hero.slainBy = source;
  emit({ type: 'died', source });
}

export function hurtHero(turn: Turn, damage: number, source: Harm): void {
  if (damage === 0) return;
  if (turn.luck.succeeds(statOf(turn.content, turn.hero, 'dodgePercent'))) turn.emit({ type: 'dodged' });
  else loseHealth(turn, afterResistance(damage, turn.resistancePercent), source);
}

export function healHero({ content, hero, emit }: Turn, healing: number): void {
  const amount = Math.min(healing, statOf(content, hero, 'maxHealth') - hero.health);
  if (amount <= 0) return;
  hero.health += amount;
  emit({ type: 'healed', amount, health: hero.health });
}

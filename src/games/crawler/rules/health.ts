import { afterResistance } from '../../../engine/core/assists.ts';
import { offer } from '../../../engine/effects/firing.ts';
import { RuleQueue } from '../../../engine/effects/queue.ts';
import type { Turn } from './encounter.ts';
import { type Harm, passivesOf, statOf } from './hero.ts';
import type { Cue } from './language.ts';
import { killRulesOf, newCue } from './passives.ts';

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

export function healHero({ content, hero, emit, mend }: Turn, healing: number): void {
  const amount = mend?.(healing) ?? Math.min(healing, statOf(content, hero, 'maxHealth') - hero.health);
  if (amount <= 0) return;
  hero.health += amount;
  emit({ type: 'healed', amount, health: hero.health });
}

/** Sets off each passive's rules once for each kill. Their chances go through the turn's luck. */
export function healForKills(turn: Turn, kills: number): void {
  const { content, hero, board, luck } = turn;
  const rules = passivesOf(content, hero).flatMap(killRulesOf);
  if (rules.length === 0) return;
  const cue = newCue();
  const queue = new RuleQueue<Cue>();
  const referee = { queue, tick: 0, rolls: (_: Cue, percent: number) => luck.succeeds(percent) };
  for (let kill = 0; kill < kills; kill++) {
    for (const rule of rules) offer(referee, rule, cue, {});
  }
  queue.drain(board.luck);
  healHero(turn, cue.healing);
}

import type { Body } from '../../../engine/arena/state.ts';

export const RECHARGING = ['spin', 'dash'] as const;
export type Recharging = (typeof RECHARGING)[number];

/** How many charges are being refilled, fractions included. It is among the hero's timers, where a verb can reach it. */
export function chargesSpent(hero: Body, action: Recharging): number {
  return hero.timers[action] ?? 0;
}

export function spendCharge(hero: Body, action: Recharging): void {
  hero.timers[action] = chargesSpent(hero, action) + 1;
}

export function refill(hero: Body, action: Recharging, charges: number): void {
  hero.timers[action] = Math.max(0, chargesSpent(hero, action) - charges);
}

import { least } from '../../../engine/core/maths.ts';
import type { Foe } from '../rules/board.ts';
import { costOfAttack } from '../rules/combat.ts';
import { stepsBetween, type Tile } from '../rules/grid.ts';
import { asPickedUp } from '../rules/hero.ts';
import { possibleValues } from '../rules/targeting.ts';
import { isCarried, isWeapon } from '../rules/things.ts';
import type { Outlook } from './outlook.ts';

/** What one point of an unspent weapon is worth, in health. Less than 1, as it may go to waste later. */
const KEPT_WEAPON_WORTH = 0.55;

/** Something to attack with, and where it is. */
export type Arm =
  | { place: 'hands'; value: 0 }
  | { place: 'bag'; value: number; slot: number }
  | { place: 'floor'; value: number; tile: Tile };

export interface Pairing {
  foe: Foe;
  arm: Arm;
  /** The health it is expected to cost. */
  cost: number;
}

const HANDS: Arm = { place: 'hands', value: 0 };

function armsAtHand({ content, hero, finds }: Outlook): Arm[] {
  const arms = [HANDS];
  hero.bag.forEach((item, slot) => {
    if (item && isWeapon(content, item, 'melee')) arms.push({ place: 'bag', value: item.value, slot });
  });
  for (const { tile, thing } of finds) {
    if (!isCarried(thing) || !isWeapon(content, thing, 'melee')) continue;
    arms.push({ place: 'floor', value: asPickedUp(content, hero, thing).value, tile });
  }
  return arms;
}

function pair({ content }: Outlook, foe: Foe, arm: Arm): Pairing {
  const type = content.enemies.get(foe.enemy.id);
  const { min, max } = possibleValues(content, foe.enemy);
  let total = 0;
  for (let value = min; value <= max; value++) total += costOfAttack(type, value, arm.value);
  return { foe, arm, cost: total / (max - min + 1) };
}

function priceOf({ cost, arm }: Pairing): number {
  return cost + arm.value * KEPT_WEAPON_WORTH;
}

/** Gives each enemy, strongest first, the weapon that wastes least. */
export function pairAll(outlook: Outlook): Pairing[] {
  let arms = armsAtHand(outlook);
  const strongestFirst = outlook.foes.map((foe) => pair(outlook, foe, HANDS)).sort((a, b) => b.cost - a.cost);
  return strongestFirst.map((unarmed) => {
    const options = arms.map((arm) => pair(outlook, unarmed.foe, arm));
    const best = least(options, priceOf) ?? unarmed;
    arms = arms.filter((arm) => arm === HANDS || arm !== best.arm);
    return best;
  });
}

/** Against an archer every step costs health, so a weapon on the floor must be worth its detour. */
export function pairInHaste(outlook: Outlook, archer: Foe, shotDamage: number): Pairing {
  const { routes } = outlook;
  const options = armsAtHand(outlook).map((arm) => {
    const byWeapon =
      arm.place === 'floor' ? routes.costTo(arm.tile) + stepsBetween(arm.tile, archer.tile) : 0;
    const steps = Math.max(byWeapon, routes.costTo(archer.tile));
    const pairing = pair(outlook, archer, arm);
    return { ...pairing, cost: pairing.cost + (steps - 1) * shotDamage };
  });
  return least(options, priceOf) ?? pair(outlook, archer, HANDS);
}

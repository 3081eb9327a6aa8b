// Health has two values. Scratch health is the maximum less a body's wounds, and current health never passes it.

import { heroOf } from './bodies.ts';
import type { Point } from './geometry.ts';
import type { Body, Gear, World } from './state.ts';
import { statOf } from './stats.ts';

/** Past scratch health, healing has this share of its strength. */
const MENDING_SHARE = 0.5;

export function scratchHealthOf({ maxHealth, wounds }: Body): number {
  return maxHealth - wounds;
}

/** Current health loses all of it, and scratch health the share that the body's type gives. */
export function loseHealth(body: Body, amount: number): void {
  body.health -= amount;
  body.wounds += (amount * body.type.scratchPercent) / 100;
}

/** Gives a body a kit. Whatever that adds to its maximum health is restored too. */
export function equip(world: World, body: Body, kit: Gear, vitality = 0): void {
  body.kit = kit;
  const maxHealth = Math.max(1, Math.round(statOf(world, body, 'maxHealth', body.type.health + vitality)));
  body.health = Math.min(maxHealth, body.health + Math.max(0, maxHealth - body.maxHealth));
  body.maxHealth = maxHealth;
  body.wounds = Math.min(body.wounds, maxHealth - body.health);
}

export function heal(world: World, body: Body, base: number, from: Point): void {
  if (base <= 0 || body.health === 0) return;
  const scaled = statOf(world, body, 'healing', base);
  const healing = body === heroOf(world.arena) ? Math.round(scaled) : scaled;
  const refilled = Math.min(scratchHealthOf(body) - body.health, healing);
  const mended = Math.min(body.wounds, (healing - refilled) * MENDING_SHARE);
  const amount = refilled + mended;
  if (amount <= 0) return;
  body.health += amount;
  body.wounds -= mended;
  world.emit({
    type: 'healed',
    bodyId: body.id,
    x: body.x,
    y: body.y,
    amount,
    from: { x: from.x, y: from.y },
  });
}

// What is the hero's alone: the weapon in hand, the bar underfoot, and the mark on the target.

import { heroOf } from '../../../../engine/arena/bodies.ts';
import type { Body } from '../../../../engine/arena/state.ts';
import type { Actor } from '../../../../stage/arena/actor.ts';
import type { ArenaView } from '../../../../stage/arena/arena-view.ts';
import { along, type Canvas } from '../../../../stage/arena/canvas.ts';
import { drawBar } from '../../../../stage/arena/draw-marks.ts';
import { ARMOUR, CREAM, GOLD, HEALING, HEALTH } from '../../../../stage/colours.ts';
import { putDigits } from '../../../../stage/numbers.ts';
import { isLowOnHealth } from '../../../../ui/Peril.tsx';
import type { Attack } from '../../rules/content-types.ts';
import type { Encounter } from '../../rules/encounter.ts';

const WEAPON = { reach: 18, aside: 22, below: 8, scale: 0.44, kick: 9, kickTicks: 8 };
/** The figure hangs under the bar, as on it four digits would hide the whole fill. */
const BAR = { below: 22, width: 66, height: 10, digits: 21, digitsBelow: 16 };
/** The reticle's corners are this far from the middle of its sprite. */
const RETICLE_HALF = 56;

/** These leave the hand when they are used, and a book is held the right way up. */
const THROWN = new Set(['held-axe', 'held-javelin']);
const UPRIGHT = new Set(['held-tome']);

function drawWeapon({ air, floor }: Canvas, actor: Actor, sprite: string, ticksSinceShot: number): void {
  const { facing } = actor.body;
  const kick = Math.max(0, 1 - ticksSinceShot / WEAPON.kickTicks);
  if (THROWN.has(sprite) && kick > 0) return;
  const hand = along(actor.heart, facing, WEAPON.reach - WEAPON.kick * kick);
  const layer = Math.sin(facing) < -0.5 ? floor : air;
  const isLeft = Math.cos(facing) < 0;
  // Aimed straight up or down, it is held out to one side, where the body does not hide it.
  hand.x += WEAPON.aside * Math.abs(Math.sin(facing)) * (isLeft ? -1 : 1);
  const turn = UPRIGHT.has(sprite) ? Math.PI * Number(isLeft) : facing;
  const held = layer.put(
    sprite,
    hand.x,
    hand.y + WEAPON.below - actor.lift,
    WEAPON.scale,
    1,
    undefined,
    turn,
  );
  if (isLeft) held.scale.y *= -1;
}

function drawVitals({ top }: Canvas, { body, figure, remainder }: Actor): void {
  const { health, maxHealth, armour, wards } = body;
  const at = { x: figure.x, y: figure.y + BAR.below };
  const colour = isLowOnHealth(health, maxHealth) ? HEALTH : HEALING;
  if (armour > 0) drawBar(top, at.x, at.y - BAR.height, BAR.width, [[armour / (maxHealth / 4), ARMOUR]]);
  const fills: [number, string][] = [
    [remainder, CREAM],
    [health / maxHealth, colour],
  ];
  drawBar(top, at.x, at.y, BAR.width, fills, BAR.height);
  putDigits(top, `${Math.ceil(health)}`, { x: at.x, y: at.y + BAR.digitsBelow }, BAR.digits, CREAM);
  if (wards === 0) return;
  const shield = { x: at.x + BAR.width / 2 + 17, y: at.y };
  top.put('protection', shield.x, shield.y, 0.27);
  putDigits(top, `${wards}`, shield, BAR.digits, CREAM);
}

/** It closes in and turns gold while the hero stands still, which is when it is being shot at. */
export function drawReticle({ air, floor, nowMs }: Canvas, target: Actor, isStill: boolean): void {
  const half = target.height * (isStill ? 0.56 : 0.66 + 0.03 * Math.sin(nowMs / 160));
  // A boss's is so large that it would hide the fight.
  const layer = target.body.type.boss ? floor : air;
  layer.put(
    'reticle',
    target.heart.x,
    target.heart.y,
    half / RETICLE_HALF,
    isStill ? 1 : 0.7,
    isStill ? GOLD : CREAM,
  );
}

export class HeroMarks {
  readonly #view: ArenaView;
  readonly #weapon: string | undefined;
  #shot: { hero: Body; tick: number } | undefined;

  constructor(view: ArenaView, attack: Attack) {
    this.#view = view;
    this.#weapon = view.atlas.pick(attack.sprite);
  }

  recoil(): void {
    const { arena, cast } = this.#view;
    this.#shot = { hero: heroOf(arena), tick: arena.tick };
    cast.actor(arena, heroOf(arena).id)?.recoil(1.1);
  }

  draw(canvas: Canvas, { stillTicks }: Encounter): void {
    const { arena, alpha } = canvas;
    const hero = heroOf(arena);
    const actor = this.#view.cast.actor(arena, hero.id);
    if (!actor || hero.health === 0) return;
    const target = this.#view.cast.actor(arena, hero.targetId);
    if (target) drawReticle(canvas, target, stillTicks > 0);
    const sinceShot = this.#shot?.hero === hero ? arena.tick + alpha - this.#shot.tick : WEAPON.kickTicks;
    if (this.#weapon) drawWeapon(canvas, actor, this.#weapon, sinceShot);
    drawVitals(canvas, actor);
  }
}

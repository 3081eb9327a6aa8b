// The movements that animations are put together from.

import type { PointData } from 'pixi.js';
import { lerp } from '../../../../engine/core/maths.ts';
import { spriteIn } from '../../../../stage/baked-pictures.ts';
import type { Puppet } from '../../../../stage/puppet.ts';
import { arch, easeIn, easeOut, springOut } from '../../../../stage/timeline.ts';
import { columnOf, type Direction, OFFSETS, rowOf } from '../../rules/grid.ts';
import type { BoardScene } from './board-scene.ts';
import { angleBetween, between, FLOOR } from './geometry.ts';
import type { Piece } from './piece.ts';

const STEP_MS = 110;
const WIPE_MS = 250;

export function chestOf(puppet: Puppet, down = 0): PointData {
  return { x: puppet.x, y: puppet.y - 42 + down };
}

export function face(puppet: Puppet, target: PointData): void {
  puppet.facing = Math.sign(Math.round(target.x - puppet.x)) || puppet.facing;
}

export function hop({ hero, timeline }: BoardScene, to: PointData): Promise<void> {
  const from = hero.position.clone();
  face(hero, to);
  return timeline.tween(STEP_MS, (t) => {
    hero.position.copyFrom(between(from, to, t));
    hero.lift = 15 * arch(t);
    hero.stretch = 1 + 0.1 * arch(t);
    hero.body.rotation = 0.12 * hero.facing * arch(t);
  });
}

/** Crouches, and springs half-way to the target. */
export function lunge({ hero, timeline }: BoardScene, to: PointData): Promise<void> {
  const from = hero.position.clone();
  face(hero, to);
  return timeline.tween(130, (t) => {
    hero.position.copyFrom(between(from, to, 0.5 * easeIn(t) - 0.2 * arch(t)));
    hero.stretch = t < 0.5 ? lerp(1, 0.8, t * 2) : lerp(0.8, 1.25, t * 2 - 1);
  });
}

export function bump({ hero, effects }: BoardScene, direction: Direction): void {
  const { x, y } = OFFSETS[direction];
  hero.facing = x || hero.facing;
  void effects.timeline.tween(130, (t) => hero.pivot.set(-13 * x * arch(t), -13 * y * arch(t)));
}

/** Squashes, and springs back. */
export function flinch({ effects }: BoardScene, puppet: Puppet): void {
  void effects.timeline.tween(180, (t) => {
    puppet.stretch = lerp(0.76, 1, springOut(t));
  });
}

/** A weapon's picture sweeps across the target. */
export function swing({ atlas, effects, hero }: BoardScene, look: string, at: PointData): void {
  const weapon = atlas.sprite(spriteIn(atlas, look), 0.62);
  const side = hero.facing;
  weapon.anchor.set(0.2, 0.8);
  weapon.scale.x *= side;
  weapon.position.set(at.x - 42 * side, at.y + 12);
  void effects.animate(weapon, 220, (t) => {
    weapon.rotation = side * lerp(-1.3, 1.1, easeOut(t));
    weapon.alpha = Math.min(1, (1 - t) * 4);
  });
}

export interface Missile {
  look: string;
  scale: number;
  tint: string;
  /** The way its picture points, in radians. */
  heading: number;
  ms: number;
}

export async function fly(
  scene: BoardScene,
  missile: Missile,
  from: PointData,
  to: PointData,
): Promise<void> {
  const sprite = scene.effects.layer.addChild(scene.atlas.sprite(missile.look, missile.scale));
  sprite.tint = missile.tint;
  sprite.rotation = angleBetween(from, to) - missile.heading;
  await scene.timeline.tween(missile.ms, (t) => sprite.position.copyFrom(between(from, to, t)));
  sprite.destroy();
}

/** Flashes, swells, and is gone. */
export async function pop({ effects }: BoardScene, piece: Piece): Promise<void> {
  piece.label.visible = false;
  piece.puppet.flash();
  await effects.timeline.tween(110, (t) => {
    piece.puppet.scale.set(lerp(1, 1.3, t));
    piece.pose(effects.timeline.nowMs);
  });
  piece.destroy();
}

/** A picture jumps up over the hero's head, and shrinks away. */
export function raise({ atlas, effects, hero }: BoardScene, look: string): void {
  const trophy = atlas.sprite(spriteIn(atlas, look));
  const { x, y } = chestOf(hero);
  void effects.animate(trophy, 480, (t) => {
    trophy.position.set(x, y - 78 * springOut(Math.min(1, t * 1.8)));
    trophy.scale.set(0.55 * Math.min(1, (1 - t) * 4));
  });
}

/** A curtain crosses the board, and `change` is called while it hides everything. */
export async function wipe({ curtain, timeline }: BoardScene, change: () => void): Promise<void> {
  curtain.visible = true;
  await timeline.tween(WIPE_MS / 2, (t) => {
    Object.assign(curtain, { x: 0, width: FLOOR * easeIn(t) });
  });
  change();
  await timeline.tween(WIPE_MS / 2, (t) => {
    Object.assign(curtain, { x: FLOOR * easeOut(t), width: FLOOR * (1 - easeOut(t)) });
  });
  curtain.visible = false;
}

/** The pieces spring up in a wave from the hero's corner. */
export function dealIn({ pieces, effects }: BoardScene): void {
  for (const [tile, { puppet, label }] of pieces) {
    const delay = (columnOf(tile) + rowOf(tile)) / 20;
    void effects.timeline.tween(520, (t) => {
      const scale = springOut(Math.min(1, Math.max(0, (t - delay) * 2)));
      for (const part of [puppet, label]) {
        if (!part.destroyed) part.scale.set(scale);
      }
    });
  }
}

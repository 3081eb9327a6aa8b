import { livingEnemies } from '../../../../engine/arena/bodies.ts';
import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Body } from '../../../../engine/arena/state.ts';
import { TILE } from '../../../../engine/arena/terrain.ts';
import { SPRITE_UNITS } from '../../../../stage/art.ts';
import { spriteIn } from '../../../../stage/baked-pictures.ts';
import { HEALTH, INK } from '../../../../stage/colours.ts';
import type { Easel } from '../../../../stage/easel.ts';
import { Flash } from '../../../../stage/flash.ts';
import { toMetres } from '../../rules/level.ts';
import { METRE } from '../scenery/units.ts';
import { betweenTicks, inView, type Picture, stand } from './frame.ts';

/** A sprite of size 1 suits a body of this radius, in view units. */
const SPRITE_RADIUS = 47;
const HURT_FACE_MS = 380;
const FRAME_MS = { walking: 150, flying: 210 };
const BAR = { height: 6, ink: 3, lift: 138 };

export function sizeOf({ radius }: { radius: number }): number {
  return ((radius / TILE) * METRE) / SPRITE_RADIUS;
}

function drawBar(easel: Easel, { x, y }: Point, width: number, share: number): void {
  const across = (from: number, to: number, height: number, colour: string) =>
    easel
      .put('block', x + (from + to) / 2, y, 1, 1, colour)
      .scale.set((to - from) / SPRITE_UNITS, height / SPRITE_UNITS);
  across(-width / 2 - BAR.ink, width / 2 + BAR.ink, BAR.height + 2 * BAR.ink, INK);
  across(-width / 2, width * (share - 0.5), BAR.height, HEALTH);
}

/** Goblins and demons. */
export class Foes {
  readonly #hurts = new Map<number, { atMs: number; flash: Flash }>();

  /** Of each that has been seen, since one that dies is gone from the state. */
  readonly #shapes = new Map<number, { look: string; radius: number }>();

  typeOf(id: number) {
    return this.#shapes.get(id);
  }

  hurt(id: number, nowMs: number): void {
    const flash = this.#hurts.get(id)?.flash ?? new Flash();
    flash.start(nowMs);
    this.#hurts.set(id, { atMs: nowMs, flash });
  }

  clear(): void {
    this.#hurts.clear();
    this.#shapes.clear();
  }

  draw(picture: Picture): void {
    const { climb, alpha, shows } = picture;
    for (const foe of livingEnemies(climb.arena)) {
      const centre = toMetres(climb.level, betweenTicks(alpha, foe));
      if (shows(centre))
        this.#drawOne(picture, foe, inView({ x: centre.x, y: centre.y + foe.radius / TILE }));
    }
  }

  #drawOne({ content, climb, atlas, nowMs, stage, back, top }: Picture, foe: Body, foot: Point): void {
    const flies = content.enemies.find(foe.type.id)?.gait === 'patrols';
    const plain = spriteIn(atlas, foe.type.sprite);
    const hurt = this.#hurts.get(foe.id);
    const isHurt = foe.stunTicks > 0 || (hurt !== undefined && nowMs - hurt.atMs < HURT_FACE_MS);
    const beat = nowMs / FRAME_MS[flies ? 'flying' : 'walking'] + foe.id * 0.37;
    const pose = isHurt
      ? `${plain}-hurt`
      : Math.floor(beat) % 2
        ? `${plain}-${flies ? 'flap' : 'step'}`
        : plain;
    const look = atlas.has(pose) ? pose : plain;
    const toward = flies ? foe.aimX - foe.x : climb.arena.bodies[0].x - foe.x;
    const bob = flies ? 5 * Math.sin(beat * Math.PI) : 4 * Math.abs(Math.sin(beat * Math.PI));
    // A demon gathers itself before each flight.
    const stretch = flies && foe.vx === 0 && foe.vy === 0 ? 0.92 : 1;
    const size = sizeOf(foe);
    this.#shapes.set(foe.id, {
      look: atlas.has(`${plain}-hurt`) ? `${plain}-hurt` : plain,
      radius: foe.radius,
    });

    if (flies) back.put('glow', foot.x, foot.y - 60 * size, size * 1.5, 0.35, HEALTH);
    else if (foe.vy === 0) back.put('shadow', foot.x, foot.y + 2, size * 0.7);
    const sprite = stand(stage, look, { x: foot.x, y: foot.y - bob }, size, toward < 0 ? -1 : 1, stretch);
    sprite.rotation = foe.stunTicks > 0 ? foe.vx * 0.09 : foe.vx * 0.04;
    if (hurt) sprite.texture = hurt.flash.textureOf(atlas, look, nowMs);
    if (foe.health < foe.maxHealth) {
      drawBar(top, { x: foot.x, y: foot.y - BAR.lift * size }, 64 * size, foe.health / foe.maxHealth);
    }
  }
}

import { Container, type PointData, type Sprite } from 'pixi.js';
import { lerp } from '../engine/core/maths.ts';
import { flashesOn, shakeOn } from '../platform/player-data.ts';
import type { Atlas } from './atlas.ts';
import { Easel } from './easel.ts';
import { lettering } from './lettering.ts';
import { type Burst, Particles } from './particles.ts';
import { easeOut, Timeline } from './timeline.ts';

const SHAKE_MS = 200;
const NUMBER_MS = 750;

/** Sparks, numbers and shake: what decorates an event, and what nothing ever waits for. */
export class Effects {
  readonly layer = new Container({ sortableChildren: true });
  readonly timeline = new Timeline();
  /** Add this to the camera's position. */
  readonly shakeOffset = { x: 0, y: 0 };
  readonly particles = new Particles();
  readonly #easel: Easel;
  #shake = { units: 0, leftMs: 0 };

  constructor(atlas: Atlas) {
    this.#easel = this.layer.addChild(new Easel(atlas));
  }

  get isIdle(): boolean {
    return this.timeline.isIdle && this.particles.isIdle && this.#shake.leftMs === 0;
  }

  advance(elapsedMs: number): void {
    this.timeline.advance(elapsedMs);
    Easel.repaint([this.#easel], () => this.particles.draw(this.#easel, elapsedMs));
    this.#shake.leftMs = Math.max(0, this.#shake.leftMs - elapsedMs);
    const left = this.#shake.leftMs / SHAKE_MS;
    this.shakeOffset.x = this.#shake.units * left * Math.sin((1 - left) * 31);
    this.shakeOffset.y = this.#shake.units * left * Math.cos((1 - left) * 23);
  }

  /** Shows a sprite for the length of an animation. */
  async animate(sprite: Sprite, ms: number, update: (t: number) => void): Promise<void> {
    this.layer.addChild(sprite);
    await this.timeline.tween(ms, update);
    sprite.destroy();
  }

  burst(at: PointData, burst: Burst): void {
    this.particles.burst(at, burst);
  }

  /** One shape that swells and fades: an impact star, a ring, a glow. */
  bloom(at: PointData, name: string, tint: string, scale: number, ms: number): void {
    if (name !== 'glow' || flashesOn.peek()) this.particles.bloom(at, name, tint, scale, ms);
  }

  /** Pops from one and a half times its size, rises, and fades. */
  number({ x, y }: PointData, text: string, colour: string, size: number): void {
    const label = lettering(text, size, colour);
    const scale = label.scale.x;
    label.zIndex = 1;
    void this.animate(label, NUMBER_MS, (t) => {
      label.position.set(x, y - size * easeOut(t));
      label.scale.set(scale * lerp(1.5, 1, easeOut(Math.min(1, t * 4))));
      label.alpha = Math.min(1, (1 - t) * 4);
    });
  }

  /** Shakes do not add up: a lesser one gives way to what is left of a greater. */
  shake(units: number): void {
    const isGreater = units * SHAKE_MS >= this.#shake.units * this.#shake.leftMs;
    if (shakeOn.peek() && isGreater) this.#shake = { units, leftMs: SHAKE_MS };
  }
}

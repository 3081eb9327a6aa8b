import { Container, type PointData, type Sprite } from 'pixi.js';
import { lerp } from '../engine/core/maths.ts';
import { flashesOn, shakeOn } from '../platform/player-data.ts';
import type { Atlas } from './atlas.ts';
import { lettering } from './lettering.ts';
import { easeIn, easeOut, Timeline } from './timeline.ts';

const SHAKE_MS = 200;
const NUMBER_MS = 750;

export interface Burst {
  sprite: string;
  count: number;
  /** The colours take turns. */
  tints: readonly string[];
  scale: number;
  /** How far the furthest flies, in world units. */
  reach: number;
  ms: number;
  /** How far each falls over its life. Negative rises. */
  fall?: number;
  /** Each points along its flight, instead of tumbling. */
  aimed?: boolean;
}

/** Sparks, numbers and shake: what decorates an event, and what nothing ever waits for. */
export class Effects {
  readonly layer = new Container({ sortableChildren: true });
  readonly timeline = new Timeline();
  /** Add this to the camera's position. */
  readonly shakeOffset = { x: 0, y: 0 };
  readonly #atlas: Atlas;

  constructor(atlas: Atlas) {
    this.#atlas = atlas;
  }

  /** Shows a sprite for the length of an animation. */
  async animate(sprite: Sprite, ms: number, update: (t: number) => void): Promise<void> {
    this.layer.addChild(sprite);
    await this.timeline.tween(ms, update);
    sprite.destroy();
  }

  burst({ x, y }: PointData, { sprite, count, tints, scale, reach, ms, fall = 0, aimed }: Burst): void {
    for (let index = 0; index < count; index++) {
      const angle = ((index + Math.random()) / count) * Math.PI * 2;
      const distance = reach * lerp(0.5, 1, Math.random());
      const size = scale * lerp(0.65, 1, Math.random());
      const spin = aimed ? 0 : lerp(-5, 5, Math.random());
      const particle = this.#atlas.sprite(sprite);
      particle.tint = tints[index % tints.length] ?? '#ffffff';
      void this.animate(particle, ms * lerp(0.7, 1, Math.random()), (t) => {
        // Already spread a little, so that the frame frozen by a hit-stop shows a burst and not a heap.
        const flown = distance * lerp(0.35, 1, easeOut(t));
        particle.position.set(x + Math.cos(angle) * flown, y + Math.sin(angle) * flown + fall * easeIn(t));
        particle.rotation = angle + spin * t;
        particle.scale.set(size * (1 - t ** 3));
      });
    }
  }

  /** One shape that swells and fades: an impact star, a ring, a glow. */
  bloom(at: PointData, name: string, tint: string, scale: number, ms: number): void {
    if (name === 'glow' && !flashesOn.peek()) return;
    const shape = this.#atlas.sprite(name);
    shape.position.copyFrom(at);
    shape.tint = tint;
    shape.rotation = Math.random() * Math.PI;
    void this.animate(shape, ms, (t) => {
      shape.scale.set(scale * lerp(0.7, 1, easeOut(t)));
      shape.alpha = 1 - easeIn(t);
    });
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

  shake(units: number): void {
    if (!shakeOn.peek()) return;
    void this.timeline.tween(SHAKE_MS, (t) => {
      this.shakeOffset.x = units * (1 - t) * Math.sin(t * 31);
      this.shakeOffset.y = units * (1 - t) * Math.cos(t * 23);
    });
  }
}

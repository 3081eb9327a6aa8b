import { Container, type Sprite } from 'pixi.js';
import { FEET } from './art.ts';
import type { Atlas } from './atlas.ts';
import { Flash } from './flash.ts';

const BREATHS_PER_SECOND = 1.2;

/** A sprite that stands on its origin, over its shadow, and is animated without frames. */
export class Puppet extends Container {
  readonly body: Sprite;
  /** 1 faces right, as sprites are drawn; -1 faces left. */
  facing = 1;
  /** Height above the shadow. */
  lift = 0;
  /** Height as a share of normal. Width changes the other way, which keeps the volume. */
  stretch = 1;
  /** How much it breathes: 0 for a thing, 0.03 for a creature. */
  breath = 0;
  size: number;
  look: string;
  readonly #atlas: Atlas;
  readonly #phase = Math.random() * Math.PI * 2;
  #nowMs = 0;
  readonly #flash = new Flash();

  constructor(atlas: Atlas, look: string, size: number) {
    super();
    this.#atlas = atlas;
    this.look = look;
    this.size = size;
    this.body = atlas.sprite(look);
    this.body.anchor.y = FEET;
    this.addChild(atlas.sprite('shadow', size * 0.9), this.body);
  }

  /** A slow wave from -1 to 1, out of step with every other puppet's. */
  get sway(): number {
    return Math.sin((this.#nowMs / 1000) * Math.PI * 2 * BREATHS_PER_SECOND + this.#phase);
  }

  flash(): void {
    this.#flash.start(this.#nowMs);
  }

  pose(nowMs: number): void {
    this.#nowMs = nowMs;

    const height = this.stretch * (1 + this.breath * this.sway);
    this.body.texture = this.#flash.textureOf(this.#atlas, this.look, nowMs);
    this.body.scale.set((this.facing * this.size) / height, this.size * height);
    this.body.y = -this.lift;
  }
}

import { Container, Sprite } from 'pixi.js';
import { SPRITE_UNITS } from './art.ts';
import type { Atlas } from './atlas.ts';
import { UNTINTED } from './colours.ts';

/**
 * A layer that is drawn afresh each frame, from a pool of sprites. Whoever draws on it keeps no sprites of
 * their own, so the picture can never fall out of step with the state.
 */
export class Easel extends Container {
  readonly #atlas: Atlas;
  readonly #pool: Sprite[] = [];
  /** Pixi parses a tint each time it is set, so it is set only when it changes. */
  readonly #tints: string[] = [];
  #used = 0;

  constructor(atlas: Atlas) {
    super();
    this.#atlas = atlas;
  }

  /** Replaces the easels' pictures with whatever `draw` puts on them. */
  static repaint(easels: readonly Easel[], draw: () => void): void {
    for (const easel of easels) easel.#used = 0;
    draw();
    for (const easel of easels) {
      for (const sprite of easel.#pool.slice(easel.#used)) sprite.visible = false;
    }
  }

  /** Centred on the point. The sprite is good until the next frame, for any further change of pose. */
  put(name: string, x: number, y: number, scale: number, alpha = 1, tint = UNTINTED, rotation = 0): Sprite {
    const index = this.#used++;
    const sprite = this.#pool[index] ?? this.addChild(new Sprite({ anchor: 0.5 }));
    this.#pool[index] = sprite;
    sprite.visible = true;
    sprite.texture = this.#atlas.texture(name);
    sprite.position.set(x, y);
    sprite.scale.set(scale);
    sprite.alpha = alpha;
    sprite.rotation = rotation;
    if (this.#tints[index] !== tint) sprite.tint = tint;
    this.#tints[index] = tint;
    return sprite;
  }

  /** Stretches a sprite's whole square along a line, from its left edge to its right. */
  span(
    name: string,
    from: { x: number; y: number },
    to: { x: number; y: number },
    width: number,
    alpha = 1,
    tint = UNTINTED,
  ) {
    const across = to.x - from.x;
    const down = to.y - from.y;
    const sprite = this.put(
      name,
      from.x + across / 2,
      from.y + down / 2,
      1,
      alpha,
      tint,
      Math.atan2(down, across),
    );
    sprite.scale.set(Math.hypot(across, down) / SPRITE_UNITS, width / SPRITE_UNITS);
  }
}

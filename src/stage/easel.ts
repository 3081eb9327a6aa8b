import { Container, type InstructionSet, type Renderer } from 'pixi.js';
import { lengthOf } from '../engine/arena/geometry.ts';
import { SPRITE_UNITS } from './art.ts';
import type { Atlas } from './atlas.ts';
import { UNTINTED } from './colours.ts';
import { Dab } from './dab.ts';
import { Pool } from './pool.ts';

/**
 * A layer that is drawn afresh each frame. Whoever draws on it keeps no sprites of their own, so the picture can
 * never fall out of step with the state.
 *
 * A wild build puts thousands of pictures on it. As sprites, which Pixi watches for changes and walks as a tree, they
 * would take half of a frame's script, so they go straight to its batcher.
 */
export class Easel extends Container {
  readonly #atlas: Atlas;
  readonly #dabs = new Pool(() => new Dab());

  constructor(atlas: Atlas) {
    super();
    this.#atlas = atlas;
  }

  /** Replaces the easels' pictures with whatever `draw` puts on them. */
  static repaint(easels: readonly Easel[], draw: () => void): void {
    for (const easel of easels) {
      if (easel.#dabs.size > 0) easel.#changed();
      easel.#dabs.clear();
    }
    draw();
    for (const easel of easels) if (easel.#dabs.size > 0) easel.#changed();
  }

  /** Pixi would otherwise draw the last frame's batches again. */
  #changed(): void {
    if (this.parentRenderGroup) this.parentRenderGroup.structureDidChange = true;
  }

  override collectRenderablesSimple(instructions: InstructionSet, { renderPipes }: Renderer): void {
    this.#dabs.forEach((dab) => {
      dab.settle(this.groupTransform, this.groupAlpha);
      renderPipes.batch.addToBatch(dab, instructions);
    });
  }

  /** Centred on the point. The dab is good until the next frame, for any further change of pose. */
  put(name: string, x: number, y: number, scale: number, alpha = 1, tint = UNTINTED, rotation = 0): Dab {
    const dab = this.#dabs.take();
    dab.texture = this.#atlas.texture(name);
    dab.x = x;
    dab.y = y;
    dab.scale.set(scale);
    dab.alpha = alpha;
    dab.tint = tint;
    dab.rotation = rotation;
    return dab;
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
    const dab = this.put(
      name,
      from.x + across / 2,
      from.y + down / 2,
      1,
      alpha,
      tint,
      Math.atan2(down, across),
    );
    dab.scale.set(lengthOf(across, down) / SPRITE_UNITS, width / SPRITE_UNITS);
  }
}

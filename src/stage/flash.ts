import { flashesOn } from '../platform/player-data.ts';
import type { Atlas } from './atlas.ts';

const FLASH_MS = 70;
/** No sprite flashes more than three times a second. */
const FLASH_GAP_MS = 340;

/** The white of a hit. */
export class Flash {
  #startedAtMs = Number.NEGATIVE_INFINITY;

  start(nowMs: number): void {
    if (flashesOn.peek() && nowMs - this.#startedAtMs >= FLASH_GAP_MS) this.#startedAtMs = nowMs;
  }

  /** The sprite itself, or its white twin while the flash lasts. */
  textureOf(atlas: Atlas, sprite: string, nowMs: number) {
    return atlas.texture(sprite, nowMs - this.#startedAtMs < FLASH_MS);
  }
}

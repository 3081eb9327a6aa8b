import { signal } from '@preact/signals';
import { heroOf } from '../../../../engine/arena/bodies.ts';
import type { Intent } from '../../../../engine/arena/pad.ts';
import { maxEnergyOf } from '../../../../engine/arena/pickups.ts';
import { worldOf } from '../../../../engine/arena/world.ts';
import { FixedStep } from '../../../../platform/play/fixed-step.ts';
import { Readout } from '../../../../ui/readout.ts';
import type { Content, Fitting } from '../../rules/content-types.ts';
import { manaStateOf } from '../../rules/gun/mana.ts';
import type { Row } from '../../rules/gun/parts.ts';
import { openRange, playRange, type Range } from '../../rules/range.ts';
import { mountRangeScene, type RangeScene } from '../scene/range-scene.ts';

const REST_MS = 250;

/** Whoever is at the controls. */
export interface Gunner {
  /** Asked exactly once a tick. */
  intend(range: Range, row: Row): Intent;
}

function manaOf(content: Content, { arena }: Range) {
  const tank = heroOf(arena);
  return {
    mana: tank.energy,
    max: maxEnergyOf(worldOf(content, arena), tank),
    state: manaStateOf(tank, arena.tick),
  };
}

/** A range in motion, with its scene: the editor's preview, or the one that is played. */
export class RangePlay {
  readonly mana: Readout<ReturnType<typeof manaOf>>;
  readonly isLoading = signal(true);
  readonly #content: Content;
  readonly #fittings: readonly Fitting[];
  readonly #gunner: Gunner;
  readonly #step = new FixedStep();
  #range: Range;
  #scene: RangeScene | undefined;
  #restedMs = 0;

  constructor(content: Content, fittings: readonly Fitting[], gunner: Gunner) {
    this.#content = content;
    this.#fittings = fittings;
    this.#gunner = gunner;
    this.#range = openRange(content, fittings);
    this.mana = new Readout(manaOf(content, this.#range));
  }

  /** No tick runs until the scene is there. Returns what closes it. */
  open(host: HTMLElement, options: Parameters<typeof mountRangeScene>[3]): () => void {
    let isOpen = true;
    void mountRangeScene(host, this.#content, this.#range, options).then((scene) => {
      if (!isOpen) return scene.close();
      scene.show(this.#range);
      this.#scene = scene;
      this.isLoading.value = false;
    });
    return () => {
      isOpen = false;
      this.#scene?.close();
      this.#scene = undefined;
    };
  }

  /** With a full bar, and nothing in the air. */
  restart(): void {
    this.#range = openRange(this.#content, this.#fittings);
    this.#scene?.show(this.#range);
    this.mana.show(manaOf(this.#content, this.#range));
  }

  /** Keeps the picture there, at little cost, while a menu is over it. */
  rest(elapsedMs: number): void {
    this.#restedMs += elapsedMs;
    if (this.#restedMs < REST_MS) return;
    this.#restedMs = 0;
    this.#scene?.draw({ ticks: 0, alpha: 1, elapsedMs: 0 });
  }

  advance(elapsedMs: number, speed: number, row: Row): void {
    const scene = this.#scene;
    if (!scene) return;
    const frame = this.#step.advance(elapsedMs, speed);
    for (let tick = 0; tick < frame.ticks; tick++) {
      const intent = this.#gunner.intend(this.#range, row);
      playRange(this.#content, this.#range, row, intent, (event) => scene.present(event));
    }
    scene.draw(frame);
    this.mana.show(manaOf(this.#content, this.#range));
  }
}

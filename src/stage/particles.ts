import type { PointData } from 'pixi.js';
import { lerp } from '../engine/core/maths.ts';
import { detail } from '../platform/play/detail.ts';
import { UNTINTED } from './colours.ts';
import type { Easel } from './easel.ts';
import { Pool } from './pool.ts';
import { easeIn, easeOut } from './timeline.ts';

/** Past half of this, bursts thin out; at it, nothing more is added. A slow device has less of both. */
export const MOST_PARTICLES = 360;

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

/** One shape that changes evenly from one pose to another. */
export interface Particle extends PointData {
  sprite: string;
  tint: string;
  /** How far it goes, slowing as it does. */
  flightX: number;
  flightY: number;
  fall: number;
  rotation: number;
  spin: number;
  scale: number;
  /** Its size at first, as a share of `scale`. */
  grownFrom: number;
  /** Its width over its height. A negative one mirrors it. */
  aspect: number;
  alpha: number;
  ending: 'shrinks' | 'fades';
  ms: number;
  ageMs: number;
}

const AT_REST: Particle = {
  x: 0,
  y: 0,
  sprite: '',
  tint: UNTINTED,
  flightX: 0,
  flightY: 0,
  fall: 0,
  rotation: 0,
  spin: 0,
  scale: 1,
  grownFrom: 1,
  aspect: 1,
  alpha: 1,
  ending: 'fades',
  ms: 1,
  ageMs: 0,
};

/** Short-lived decoration, in a pool that is reused and never grows past its limit. */
export class Particles {
  readonly #pool = new Pool(() => ({ ...AT_REST }));

  get isIdle(): boolean {
    return this.#pool.size === 0;
  }

  add({ x, y }: PointData, fields: Partial<Particle> & Pick<Particle, 'sprite' | 'ms'>): void {
    if (this.#pool.size >= detail.of(MOST_PARTICLES)) return;
    const particle = Object.assign(this.#pool.take(), AT_REST, fields);
    particle.x = x;
    particle.y = y;
  }

  burst(at: PointData, { sprite, count, tints, scale, reach, ms, fall = 0, aimed }: Burst): void {
    const shown = Math.ceil(
      detail.of(count) * Math.min(1, 2 - (2 * this.#pool.size) / detail.of(MOST_PARTICLES)),
    );
    for (let index = 0; index < shown; index++) {
      const angle = ((index + Math.random()) / shown) * Math.PI * 2;
      const distance = reach * lerp(0.5, 1, Math.random());
      const flightX = Math.cos(angle) * distance;
      const flightY = Math.sin(angle) * distance;
      // Already spread a little, so that the frame frozen by a hit-stop shows a burst and not a heap.
      this.add(
        { x: at.x + flightX * 0.35, y: at.y + flightY * 0.35 },
        {
          sprite,
          tint: tints[index % tints.length] ?? UNTINTED,
          flightX: flightX * 0.65,
          flightY: flightY * 0.65,
          fall,
          rotation: angle,
          spin: aimed ? 0 : lerp(-5, 5, Math.random()),
          scale: scale * lerp(0.65, 1, Math.random()),
          ending: 'shrinks',
          ms: ms * lerp(0.7, 1, Math.random()),
        },
      );
    }
  }

  bloom(at: PointData, sprite: string, tint: string, scale: number, ms: number): void {
    this.add(at, { sprite, tint, scale, ms, grownFrom: 0.7, rotation: Math.random() * Math.PI });
  }

  clear(): void {
    this.#pool.clear();
  }

  draw(easel: Easel, elapsedMs: number): void {
    this.#pool.sweep((particle) => {
      if (particle.ageMs >= particle.ms) return false;
      drawParticle(easel, particle);
      particle.ageMs += elapsedMs;
      return true;
    });
  }
}

function drawParticle(easel: Easel, particle: Particle): void {
  const t = particle.ageMs / particle.ms;
  const eased = easeOut(t);
  const shrinks = particle.ending === 'shrinks';
  const dab = easel.put(
    particle.sprite,
    particle.x + particle.flightX * eased,
    particle.y + particle.flightY * eased + particle.fall * easeIn(t),
    particle.scale * lerp(particle.grownFrom, 1, eased) * (shrinks ? 1 - t * t * t : 1),
    particle.alpha * (shrinks ? 1 : 1 - easeIn(t)),
    particle.tint,
    particle.rotation + particle.spin * t,
  );
  dab.scale.x *= particle.aspect;
}

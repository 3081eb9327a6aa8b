import type { Container } from 'pixi.js';
import type { Point } from '../../engine/arena/geometry.ts';
import type { Body } from '../../engine/arena/state.ts';
import { lerp } from '../../engine/core/maths.ts';
import { UNTINTED } from '../colours.ts';
import type { Easel } from '../easel.ts';
import type { Particles } from '../particles.ts';
import { springOut } from '../timeline.ts';
import type { Canvas } from './canvas.ts';
import { type Looks, lookIn } from './looks.ts';

const HURT_FACE_MS = 260;
const RECOIL_MS = 180;
const ENTRANCE_MS = 260;
const NUMBER_SPOTS = [
  [1, 0],
  [-1, 0.2],
  [0.9, 1.2],
  [-0.9, 1.4],
  [1.3, -1],
  [-1.3, -0.8],
];
/** The bar's cream remainder waits, and then drains. */
const REMAINDER_WAIT_MS = 300;
const REMAINDER_PER_MS = 0.0012;

/** One sprite that stands in for an actor, as an afterimage or as it dies. */
export interface Likeness {
  sprite: string;
  scale: number;
  /** A negative one mirrors it. */
  aspect: number;
  rotation: number;
}

/** How one body is shown, and the little that its animation remembers. */
export abstract class Actor {
  readonly body: Body;
  /** Its origin is where it meets the floor. */
  abstract readonly figure: Container;
  /** From the floor to its top. */
  abstract readonly height: number;
  /** The middle of what is drawn, where hits and statuses are shown. */
  abstract readonly heart: Point;
  abstract readonly likeness: Likeness;
  /** How far it is off the floor. */
  lift = 0;
  /** The share of its bar that is health or has only just stopped being. */
  remainder: number;
  protected nowMs: number;
  #enteredAtMs = Number.NEGATIVE_INFINITY;
  #hurtAtMs = Number.NEGATIVE_INFINITY;
  #winceAtMs = Number.NEGATIVE_INFINITY;
  #recoil = { atMs: Number.NEGATIVE_INFINITY, stretch: 1 };
  #numbersShown = 0;

  constructor(body: Body, nowMs: number) {
    this.body = body;
    this.nowMs = nowMs;
    this.remainder = body.health / body.maxHealth;
  }

  /** What marks it as the hero. */
  abstract drawRing(canvas: Canvas): void;
  /** A copy over everything, which cannot be seen until cover or a storm of effects hides it. */
  abstract drawEcho(top: Easel, alpha: number): void;
  /** Sets its figure for this frame, and leaves its dust or its tracks on the ground. */
  protected abstract perform(canvas: Canvas, ground: Particles): void;
  protected abstract flash(): void;

  /** Numbers take turns round the body, so that they cover neither its face nor one another. */
  nextNumberSpot(): Point {
    const [across = 0, down = 0] = NUMBER_SPOTS[this.#numbersShown++ % NUMBER_SPOTS.length] ?? [];
    return { x: this.heart.x + across * (this.body.radius + 26), y: this.heart.y + down * 26 };
  }

  enter(): void {
    this.#enteredAtMs = this.nowMs;
  }

  hurt(heavy: boolean): void {
    this.#hurtAtMs = this.nowMs;
    if (!heavy) return;
    this.#winceAtMs = this.nowMs;
    this.flash();
    this.recoil(this.body.type.boss ? 0.95 : 0.82);
  }

  /** Jumps to a stretch, and springs back. */
  recoil(stretch: number): void {
    this.#recoil = { atMs: this.nowMs, stretch };
  }

  pose(canvas: Canvas, ground: Particles): void {
    this.nowMs = canvas.nowMs;
    this.perform(canvas, ground);
    const isWaiting = this.nowMs - this.#hurtAtMs < REMAINDER_WAIT_MS;
    const drained = this.remainder - (isWaiting ? 0 : canvas.elapsedMs * REMAINDER_PER_MS);
    this.remainder = Math.max(this.body.health / this.body.maxHealth, drained);
  }

  /** Its size as it springs into the room, as a share of its own. */
  protected get growth(): number {
    return springOut(Math.min(1, (this.nowMs - this.#enteredAtMs) / ENTRANCE_MS));
  }

  /** What is left of the last recoil. */
  protected get rebound(): number {
    return lerp(
      this.#recoil.stretch,
      1,
      springOut(Math.min(1, (this.nowMs - this.#recoil.atMs) / RECOIL_MS)),
    );
  }

  protected get winces(): boolean {
    const { health, stunTicks } = this.body;
    return health === 0 || stunTicks > 0 || this.nowMs - this.#winceAtMs < HURT_FACE_MS;
  }

  /** As its statuses, its safety and its age leave it. */
  protected dressIn({ statuses }: Looks): { tint: string; alpha: number } {
    const { body } = this;
    const worn = body.statuses.map(({ type }) => lookIn(statuses, type.look));
    const isFading = body.lifeTicks > 0 && body.lifeTicks < 40;
    return {
      tint: worn.findLast(({ tint }) => tint)?.tint ?? UNTINTED,
      alpha: Math.min(
        body.safeTicks > 0 && !body.rush && body.health > 0 ? 0.7 : 1,
        isFading ? 0.5 : 1,
        ...worn.map(({ alpha = 1 }) => alpha),
      ),
    };
  }
}

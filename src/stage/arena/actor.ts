import { isAlly } from '../../engine/arena/bodies.ts';
import { HEROES } from '../../engine/arena/events.ts';
import type { Point } from '../../engine/arena/geometry.ts';
import type { Body } from '../../engine/arena/state.ts';
import { clamp, lerp } from '../../engine/core/maths.ts';
import type { Atlas } from '../atlas.ts';
import { UNTINTED } from '../colours.ts';
import { Puppet } from '../puppet.ts';
import { easeOut, springOut } from '../timeline.ts';
import { between, type Canvas } from './canvas.ts';
import { type Looks, lookIn } from './looks.ts';

const HURT_FACE_MS = 260;
const RECOIL_MS = 180;
const ENTRANCE_MS = 260;
const FALL_MS = 420;
const STEPS_PER_SECOND = 4;
const HOP = 5;
const ROCK = 0.12;
const CROUCH = 0.8;
/** A body's feet are this share of its radius below its centre, so that its sprite stands in its circle. */
const FOOTING = 0.75;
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

/** Small bodies are drawn a little large, which also makes the hero's hitbox a forgiving one. */
function sizeOf({ radius, team, masterId }: Body): number {
  if (team === HEROES && masterId === 0) return radius / 26;
  return 0.14 + radius / (radius > 30 ? 39 : 45);
}

/** One body's puppet, and the little that its animation remembers. */
export class Actor {
  readonly puppet: Puppet;
  readonly body: Body;
  /** The share of its bar that is health or has only just stopped being. */
  remainder = 1;
  readonly #atlas: Atlas;
  readonly #size: number;
  #nowMs: number;
  #enteredAtMs = Number.NEGATIVE_INFINITY;
  #hurtAtMs = Number.NEGATIVE_INFINITY;
  #winceAtMs = Number.NEGATIVE_INFINITY;
  #recoil = { atMs: Number.NEGATIVE_INFINITY, stretch: 1 };
  #fellAtMs: number | undefined;
  #stride = Math.random();
  #wasWindingUp = false;
  #numbersShown = 0;

  constructor(atlas: Atlas, looks: Looks, body: Body, nowMs: number) {
    this.#atlas = atlas;
    this.#size = sizeOf(body);
    this.#nowMs = nowMs;
    this.body = body;
    this.remainder = body.health / body.maxHealth;
    this.puppet = new Puppet(atlas, this.#spriteOf(looks), this.#size);
    this.puppet.breath = 0.03;
  }

  get height(): number {
    return this.#size * 118;
  }

  /** The middle of its sprite, where hits and statuses are shown. */
  get heart(): Point {
    return { x: this.puppet.x, y: this.puppet.y - this.height * 0.45 };
  }

  /** Numbers take turns round the body, so that they cover neither its face nor one another. */
  nextNumberSpot(): Point {
    const [across = 0, down = 0] = NUMBER_SPOTS[this.#numbersShown++ % NUMBER_SPOTS.length] ?? [];
    return { x: this.heart.x + across * (this.body.radius + 26), y: this.heart.y + down * 26 };
  }

  enter(): void {
    this.#enteredAtMs = this.#nowMs;
  }

  hurt(heavy: boolean): void {
    this.#hurtAtMs = this.#nowMs;
    if (!heavy) return;
    this.#winceAtMs = this.#nowMs;
    this.puppet.flash();
    this.recoil(this.body.type.boss ? 0.95 : 0.82);
  }

  /** Jumps to a stretch, and springs back. */
  recoil(stretch: number): void {
    this.#recoil = { atMs: this.#nowMs, stretch };
  }

  /** Returns whether a foot came down in this frame. */
  pose(canvas: Canvas): boolean {
    const { puppet, body } = this;
    const { x, y } = between(canvas, body);
    this.#nowMs = canvas.nowMs;
    puppet.position.set(x, y + body.radius * FOOTING);
    puppet.zIndex = puppet.y;
    puppet.look = this.#spriteOf(canvas.looks);
    puppet.size = this.#size * springOut(Math.min(1, (this.#nowMs - this.#enteredAtMs) / ENTRANCE_MS));
    const toward = body.rush ? body.rush.vx : Math.cos(body.facing);
    if (Math.abs(toward) > 0.1) puppet.facing = Math.sign(toward);
    puppet.stretch = this.#stretch();
    const stepped = this.#walk(canvas.elapsedMs);
    this.#dress(canvas.looks);
    if (body.health === 0) this.#fall();
    puppet.pose(this.#nowMs);

    const isWaiting = this.#nowMs - this.#hurtAtMs < REMAINDER_WAIT_MS;
    const drained = this.remainder - (isWaiting ? 0 : canvas.elapsedMs * REMAINDER_PER_MS);
    this.remainder = Math.max(body.health / body.maxHealth, drained);
    return stepped;
  }

  #spriteOf({ sprites }: Looks): string {
    const { type, phase, rush, health, stunTicks } = this.body;
    if (rush?.burrows) return sprites.burrowing;
    const sprite = type.phases[phase]?.sprite ?? type.sprite;
    const winces = health === 0 || stunTicks > 0 || this.#nowMs - this.#winceAtMs < HURT_FACE_MS;
    if (winces && this.#atlas.has(`${sprite}-hurt`)) return `${sprite}-hurt`;
    return this.#atlas.has(sprite) ? sprite : sprites.stranger;
  }

  #stretch(): number {
    const { act, rush, stunTicks } = this.body;
    const isWindingUp = act?.stage === 'windUp';
    if (this.#wasWindingUp && !isWindingUp && stunTicks === 0) this.recoil(1.25);
    this.#wasWindingUp = isWindingUp;
    if (isWindingUp) return lerp(1, CROUCH, easeOut(1 - act.ticksLeft / act.totalTicks));
    if (rush && !rush.burrows) return 0.85;
    return lerp(
      this.#recoil.stretch,
      1,
      springOut(Math.min(1, (this.#nowMs - this.#recoil.atMs) / RECOIL_MS)),
    );
  }

  #walk(elapsedMs: number): boolean {
    const { puppet, body } = this;
    const pace = body.rush ? 0 : clamp(Math.hypot(body.vx, body.vy) / 1.5, 0, 1);
    const before = this.#stride;
    this.#stride += (elapsedMs / 1000) * STEPS_PER_SECOND * (pace > 0 ? 1 : 0);
    const swing = Math.sin(this.#stride * Math.PI);
    const lean = body.rush && !body.rush.burrows ? 0.25 * puppet.facing : 0;
    puppet.lift = isAlly(body) ? 10 + 3 * puppet.sway : HOP * pace * Math.abs(swing);
    puppet.body.rotation = lean + ROCK * pace * swing * (body.type.boss ? 0.35 : 1);
    return pace > 0.5 && Math.floor(this.#stride) > Math.floor(before);
  }

  #dress({ statuses }: Looks): void {
    const { puppet, body } = this;
    const worn = body.statuses.map(({ type }) => lookIn(statuses, type.look));
    const isFading = body.lifeTicks > 0 && body.lifeTicks < 40;
    puppet.body.tint = worn.findLast(({ tint }) => tint)?.tint ?? UNTINTED;
    puppet.body.alpha = Math.min(
      body.safeTicks > 0 && !body.rush && body.health > 0 ? 0.7 : 1,
      isFading ? 0.5 : 1,
      ...worn.map(({ alpha = 1 }) => alpha),
    );
  }

  /** Only the hero is still on stage after dying. */
  #fall(): void {
    this.#fellAtMs ??= this.#nowMs;
    const t = Math.min(1, (this.#nowMs - this.#fellAtMs) / FALL_MS);
    this.puppet.body.rotation = -this.puppet.facing * (Math.PI / 2) * springOut(t);
    this.puppet.lift = 40 * t * (1 - t) + 8 * t;
    this.puppet.breath = 0;
  }
}

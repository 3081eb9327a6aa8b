import { isAlly } from '../../engine/arena/bodies.ts';
import { HEROES } from '../../engine/arena/events.ts';
import type { Point } from '../../engine/arena/geometry.ts';
import type { Body } from '../../engine/arena/state.ts';
import { clamp, lerp } from '../../engine/core/maths.ts';
import { FEET, SPRITE_UNITS } from '../art.ts';
import type { Atlas } from '../atlas.ts';
import { spriteIn } from '../baked-pictures.ts';
import { ARMOUR, PLAYER_SHOT } from '../colours.ts';
import type { Easel } from '../easel.ts';
import type { Particles } from '../particles.ts';
import { Puppet } from '../puppet.ts';
import { easeOut, springOut } from '../timeline.ts';
import { Actor, type Likeness } from './actor.ts';
import { along, between, type Canvas } from './canvas.ts';
import { kickUpDust } from './dust.ts';
import type { Looks } from './looks.ts';

const FALL_MS = 420;
const STEPS_PER_SECOND = 4;
const HOP = 5;
const ROCK = 0.12;
const CROUCH = 0.8;
/** A body's feet are this share of its radius below its centre, so that its sprite stands in its circle. */
const FOOTING = 0.75;

/** Small bodies are drawn a little large, which also makes the hero's hitbox a forgiving one. */
function sizeOf({ radius, team, masterId }: Body): number {
  if (team === HEROES && masterId === 0) return radius / 26;
  return 0.14 + radius / (radius > 30 ? 39 : 45);
}

/** A creature seen from the side, which hops as it walks. */
export class Walker extends Actor {
  readonly figure: Puppet;
  readonly height: number;
  readonly #atlas: Atlas;
  readonly #size: number;
  #fellAtMs: number | undefined;
  #stride = Math.random();
  #wasWindingUp = false;

  constructor(atlas: Atlas, looks: Looks, body: Body, nowMs: number) {
    super(body, nowMs);
    this.#atlas = atlas;
    this.#size = sizeOf(body);
    this.height = this.#size * 118;
    this.figure = new Puppet(atlas, this.#spriteOf(looks), this.#size);
    this.figure.breath = 0.03;
  }

  get heart(): Point {
    return { x: this.figure.x, y: this.figure.y - this.height * 0.45 };
  }

  get likeness(): Likeness {
    const { look, size, facing, body } = this.figure;
    return { sprite: look, scale: size, aspect: facing, rotation: body.rotation };
  }

  drawRing(canvas: Canvas): void {
    const { floor, air } = canvas;
    const { body, figure } = this;
    const tip = along(between(canvas, body), body.facing, body.radius + 30);
    floor.put('glow', figure.x, figure.y - 8, 1.5, 0.2, PLAYER_SHOT);
    air.put('ring', figure.x, figure.y, 0.46, 0.95, body.armour > 0 ? ARMOUR : PLAYER_SHOT).scale.y *= 0.45;
    floor.put('arrowhead', tip.x, tip.y, 0.13, 0.95, PLAYER_SHOT, body.facing);
  }

  drawEcho(top: Easel, alpha: number): void {
    const { x, y, body, look } = this.figure;
    const middle = along(
      { x, y: y + body.y },
      body.rotation - Math.PI / 2,
      (FEET - 0.5) * SPRITE_UNITS * body.scale.y,
    );
    const echo = top.put(look, middle.x, middle.y, 1, alpha * body.alpha, undefined, body.rotation);
    echo.texture = body.texture;
    echo.scale.copyFrom(body.scale);
  }

  protected flash(): void {
    this.figure.flash();
  }

  protected perform(canvas: Canvas, ground: Particles): void {
    const { figure, body } = this;
    const { x, y } = between(canvas, body);
    figure.position.set(x, y + body.radius * FOOTING);
    figure.zIndex = figure.y;
    figure.look = this.#spriteOf(canvas.looks);
    figure.size = this.#size * this.growth;
    const toward = body.rush ? body.rush.vx : Math.cos(body.facing);
    if (Math.abs(toward) > 0.1) figure.facing = Math.sign(toward);
    figure.stretch = this.#stretch();
    if (this.#walk(canvas.elapsedMs)) kickUpDust(ground, figure, body);
    Object.assign(figure.body, this.dressIn(canvas.looks));
    if (body.health === 0) this.#fall();
    figure.lift = this.lift;
    figure.pose(this.nowMs);
  }

  #spriteOf({ sprites }: Looks): string {
    const { type, phase, rush } = this.body;
    if (rush?.burrows) return sprites.burrowing;
    const sprite = spriteIn(this.#atlas, type.phases[phase]?.sprite ?? type.sprite);
    return this.winces && this.#atlas.has(`${sprite}-hurt`) ? `${sprite}-hurt` : sprite;
  }

  #stretch(): number {
    const { act, rush, stunTicks } = this.body;
    const isWindingUp = act?.stage === 'windUp';
    if (this.#wasWindingUp && !isWindingUp && stunTicks === 0) this.recoil(1.25);
    this.#wasWindingUp = isWindingUp;
    if (isWindingUp) return lerp(1, CROUCH, easeOut(1 - act.ticksLeft / act.totalTicks));
    return rush && !rush.burrows ? 0.85 : this.rebound;
  }

  /** Returns whether a foot came down in this frame. */
  #walk(elapsedMs: number): boolean {
    const { figure, body } = this;
    const pace = body.rush ? 0 : clamp(Math.hypot(body.vx, body.vy) / 1.5, 0, 1);
    const before = this.#stride;
    this.#stride += (elapsedMs / 1000) * STEPS_PER_SECOND * (pace > 0 ? 1 : 0);
    const swing = Math.sin(this.#stride * Math.PI);
    const lean = body.rush && !body.rush.burrows ? 0.25 * figure.facing : 0;
    this.lift = isAlly(body) ? 10 + 3 * figure.sway : HOP * pace * Math.abs(swing);
    figure.body.rotation = lean + ROCK * pace * swing * (body.type.boss ? 0.35 : 1);
    return pace > 0.5 && Math.floor(this.#stride) > Math.floor(before);
  }

  /** Only the hero is still on stage after dying. */
  #fall(): void {
    this.#fellAtMs ??= this.nowMs;
    const t = Math.min(1, (this.nowMs - this.#fellAtMs) / FALL_MS);
    this.figure.body.rotation = -this.figure.facing * (Math.PI / 2) * springOut(t);
    this.lift = 40 * t * (1 - t) + 8 * t;
    this.figure.breath = 0;
  }
}

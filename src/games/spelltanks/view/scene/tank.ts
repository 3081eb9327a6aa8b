import { Container, type Sprite } from 'pixi.js';
import { HEROES } from '../../../../engine/arena/events.ts';
import { distance, type Point, turnBetween } from '../../../../engine/arena/geometry.ts';
import type { Body } from '../../../../engine/arena/state.ts';
import { Actor, type Likeness } from '../../../../stage/arena/actor.ts';
import { along, between, type Canvas } from '../../../../stage/arena/canvas.ts';
import { kickUpDust } from '../../../../stage/arena/dust.ts';
import type { Looks } from '../../../../stage/arena/looks.ts';
import type { Atlas } from '../../../../stage/atlas.ts';
import { spriteIn } from '../../../../stage/baked-pictures.ts';
import { CREAM, PLAYER_SHOT } from '../../../../stage/colours.ts';
import type { Easel } from '../../../../stage/easel.ts';
import { Flash } from '../../../../stage/flash.ts';
import type { Particles } from '../../../../stage/particles.ts';
import { easeOut } from '../../../../stage/timeline.ts';
import { manaStateOf } from '../../rules/gun/mana.ts';
import { type Layers, layersOf } from '../tank-layers.ts';

/** The radius that a hull fills in its sprite. The hero's is drawn larger, which makes its hitbox a forgiving one. */
const DRAWN_RADIUS = { hero: 31, other: 36 };
/** Where a barrel's mouth is in its sprite, from the pivot. */
const MOUTH = 66;
/** The share of a turn that a hull makes in a millisecond. */
const HULL_AGILITY = 0.014;
const KICK = { ticks: 9, units: 13 };
const TRACK = { gap: 11, ms: 1300, alpha: 0.15 };
const DUST_EVERY = 5;
/** The turret is drawn this far up the screen, so that it stands on the hull. */
const TURRET_RISE = 5;
const WRECKED = '#6a5f80';
/** How a tank with no mana left is tinted. */
const SPENT = '#a9aed0';

/** A hull that turns with its movement, under a turret that turns with its aim. */
export class Tank extends Actor {
  readonly figure = new Container();
  readonly height: number;
  readonly #atlas: Atlas;
  readonly #size: number;
  readonly #hull: Sprite;
  readonly #turret: Sprite;
  readonly #shadow: Sprite;
  readonly #flash = new Flash();
  readonly #sway = Math.random() * Math.PI * 2;
  #dress: { sprite: string; layers: Layers } | undefined;
  #lastTrack: Point;
  #tracksLaid = 0;

  constructor(atlas: Atlas, _looks: Looks, body: Body, nowMs: number) {
    super(body, nowMs);
    this.#atlas = atlas;
    this.#size = body.radius / DRAWN_RADIUS[body.team === HEROES ? 'hero' : 'other'];
    this.height = this.#size * 62;
    this.#shadow = atlas.sprite('round-shadow');
    this.#shadow.position.set(5, 9);
    this.#hull = atlas.sprite(this.#layers.hull);
    this.#hull.rotation = body.facing;
    this.#turret = atlas.sprite(this.#layers.turret);
    this.#lastTrack = { x: body.x, y: body.y };
    this.figure.addChild(this.#shadow, this.#hull, this.#turret);
  }

  get heart(): Point {
    return { x: this.figure.x, y: this.figure.y };
  }

  get likeness(): Likeness {
    return { sprite: this.#layers.hull, scale: this.#size, aspect: 1, rotation: this.#hull.rotation };
  }

  /** Where its barrel ends. */
  get mouth(): Point {
    return along(
      { x: this.figure.x, y: this.figure.y - TURRET_RISE * this.#size },
      this.body.facing,
      MOUTH * this.#size,
    );
  }

  drawRing({ floor }: Canvas): void {
    const { x, y } = this.figure;
    floor.put('glow', x, y, this.#size * 1.5, 0.3, PLAYER_SHOT);
    floor.put('hoop', x, y, this.#size * 0.92, 0.95, CREAM);
  }

  drawEcho(top: Easel, alpha: number): void {
    const { x, y, scale } = this.figure;
    for (const part of [this.#hull, this.#turret]) {
      const at = { x: x + part.x * scale.x, y: y + part.y * scale.y };
      const echo = top.put('block', at.x, at.y, 1, alpha * this.figure.alpha * 0.7, undefined, part.rotation);
      echo.texture = part.texture;
      echo.scale.set(part.scale.x * scale.x, part.scale.y * scale.y);
    }
  }

  protected flash(): void {
    this.#flash.start(this.nowMs);
  }

  protected perform(canvas: Canvas, ground: Particles): void {
    const { figure, body } = this;
    const { tint, alpha } = this.dressIn(canvas.looks);
    const isSpent = manaStateOf(body, canvas.arena.tick) !== 'ready';
    figure.position.copyFrom(between(canvas, body));
    figure.zIndex = figure.y;
    figure.scale.set(this.#size * this.growth);
    figure.alpha = alpha;
    figure.tint = body.health === 0 ? WRECKED : isSpent ? SPENT : tint;
    this.#drive(canvas, ground);
    this.#aim(canvas);
  }

  get #layers(): Layers {
    const { type, phase } = this.body;
    const sprite = type.phases[phase]?.sprite ?? type.sprite;
    if (this.#dress?.sprite === sprite) return this.#dress.layers;
    const atlas = this.#atlas;
    const layers = layersOf(
      sprite,
      (name) => atlas.pick(name),
      (name) => spriteIn(atlas, name),
    );
    this.#dress = { sprite, layers };
    return layers;
  }

  #drive({ elapsedMs }: Canvas, ground: Particles): void {
    const { body, figure } = this;
    const hull = this.#hull;
    const { vx, vy } = body.rush ?? body;
    const isMoving = Math.hypot(vx, vy) > 0.3 && body.health > 0;
    if (isMoving)
      hull.rotation += turnBetween(hull.rotation, Math.atan2(vy, vx)) * Math.min(1, elapsedMs * HULL_AGILITY);
    const rumble = isMoving ? 0.025 * Math.sin(this.nowMs / 28 + this.#sway) : 0;
    hull.texture = this.#flash.textureOf(this.#atlas, this.#layers.hull, this.nowMs);
    hull.scale.set(this.rebound + rumble, 1 / (this.rebound + rumble));
    this.#shadow.rotation = hull.rotation;

    if (distance(this.#lastTrack, figure) < TRACK.gap) return;
    this.#lastTrack = this.heart;
    ground.add(figure, {
      sprite: 'tracks',
      scale: this.#size,
      rotation: hull.rotation,
      alpha: TRACK.alpha,
      ms: TRACK.ms,
    });
    if (++this.#tracksLaid % DUST_EVERY === 0)
      kickUpDust(ground, along(figure, hull.rotation, -body.radius * 1.4), body);
  }

  /** It swells as it winds up, and kicks back as it fires. */
  #aim({ arena, alpha }: Canvas): void {
    const { act, facing, timers, health } = this.body;
    const turret = this.#turret;
    const sinceShot = arena.tick + alpha - (timers.firedAt ?? Number.NEGATIVE_INFINITY);
    const kick = 1 - easeOut(Math.min(1, sinceShot / KICK.ticks));
    const charge = act?.stage === 'windUp' ? easeOut(1 - act.ticksLeft / act.totalTicks) : 0;
    const breath = health > 0 ? 0.02 * Math.sin(this.nowMs / 130 + this.#sway) : 0;
    const face = this.#layers.turret;
    const shown = this.winces && this.#atlas.has(`${face}-hurt`) ? `${face}-hurt` : face;
    turret.texture = this.#flash.textureOf(this.#atlas, shown, this.nowMs);
    turret.rotation = facing + (health > 0 ? charge * 0.035 * Math.sin(this.nowMs / 16) : 0.9);
    turret.position.copyFrom(along({ x: 0, y: -TURRET_RISE }, facing, -KICK.units * kick - 6 * charge));
    turret.scale.set(1 + breath - 0.12 * (kick + charge), 1 + breath + 0.14 * (kick + charge));
  }
}

import { heroOf } from '../../../../engine/arena/bodies.ts';
import type { Point } from '../../../../engine/arena/geometry.ts';
import { TICKS_PER_SECOND } from '../../../../engine/core/game.ts';
import { clamp } from '../../../../engine/core/maths.ts';
import { flashesOn } from '../../../../platform/player-data.ts';
import { Flash } from '../../../../stage/flash.ts';
import type { Climb } from '../../rules/climb-state.ts';
import { solidsOf } from '../../rules/shifting-ground.ts';
import type { Sighting } from '../../rules/trail.ts';
import { KNIGHT_HALF_HEIGHT, WALK_SPEED } from '../../rules/tuning.ts';
import { groundUnder } from '../../rules/walking.ts';
import { betweenTicks, inView, type Picture, SOLES, stand } from './frame.ts';
import { drawHammer } from './hammer.ts';

const SIZE = 0.8;
const STRIDE_METRES = 0.85;
const STEPS = ['knight-step-a', 'knight-step-b'];
/** Slower than this over the ground, he is standing. */
const STANDING_SPEED = 0.6;
const SQUASH_MS = 160;
const HURT_FACE_MS = 450;
const GHOST = { alpha: 0.55, tint: '#9fe8ff' };
/** Well under three blinks a second. */
const BLINK_MS = 400;

export type Mood = 'playing' | 'down' | 'cheering';

export function underfoot({ x, y }: Point): Point {
  return inView({ x, y: y + KNIGHT_HALF_HEIGHT });
}

function groundSpeedOf(climb: Climb): number {
  const { knight } = climb;
  return knight.footing === 'ground'
    ? knight.vx - (groundUnder(solidsOf(climb), knight)?.solid.velocity.x ?? 0)
    : 0;
}

/** The knight and his hammer, animated from how he moves. */
export class KnightFigure {
  mood: Mood = 'playing';
  facing = 1;
  readonly #flash = new Flash();
  #strides = 0;
  #squash = { amount: 0, atMs: 0 };
  #hurtAtMs = Number.NEGATIVE_INFINITY;

  /** A negative amount stretches him. */
  squash(amount: number, nowMs: number): void {
    this.#squash = { amount, atMs: nowMs };
  }

  hurt(nowMs: number): void {
    this.#hurtAtMs = nowMs;
    this.#flash.start(nowMs);
  }

  /** Call it once a tick. Returns whether a foot has come down. */
  walk(climb: Climb): boolean {
    const { knight, hammer } = climb;
    const speed = groundSpeedOf(climb);
    const before = Math.floor(this.#strides);
    const isWalking = Math.abs(speed) > STANDING_SPEED;
    this.#strides = isWalking ? this.#strides + Math.abs(speed) / TICKS_PER_SECOND / STRIDE_METRES : 0;
    const heading = isWalking || knight.footing === 'ground' ? speed : knight.vx;
    // A blow throws him backward, and does not turn him round.
    if (heroOf(climb.arena).safeTicks > 0 && knight.footing !== 'ground') return false;
    if (Math.abs(heading) > WALK_SPEED / 3) this.facing = Math.sign(heading);
    else if (Math.abs(hammer.x - knight.x) > 0.6) this.facing = Math.sign(hammer.x - knight.x);
    return Math.floor(this.#strides) > before;
  }

  #lookAt({ climb: { knight }, nowMs }: Picture): string {
    if (this.mood !== 'playing') return this.mood === 'down' ? 'knight-down' : 'knight-cheer';
    if (nowMs - this.#hurtAtMs < HURT_FACE_MS) return 'knight-hurt';
    if (knight.footing !== 'ground') return knight.vy < 1 ? 'knight-jump' : 'knight-fall';
    return (this.#strides > 0 && STEPS[Math.floor(this.#strides) % STEPS.length]) || 'knight';
  }

  draw(picture: Picture): void {
    const { climb, alpha, nowMs, stage, back, atlas } = picture;
    const { knight, hammer, arena } = climb;
    const centre = betweenTicks(alpha, knight);
    const foot = underfoot(centre);
    const look = this.#lookAt(picture);
    const squash = this.#squash.amount * Math.max(0, 1 - (nowMs - this.#squash.atMs) / SQUASH_MS);
    const breath = 0.025 * Math.sin(nowMs / 135);
    const hop =
      this.mood === 'cheering'
        ? 14 * Math.abs(Math.sin(nowMs / 170))
        : 4 * Math.abs(Math.sin(this.#strides * Math.PI));
    if (knight.footing === 'ground') back.put('shadow', foot.x, foot.y + 2, 0.55);
    const head = betweenTicks(alpha, hammer);
    // Raised, it would hide his face.
    const isBehind = this.mood !== 'playing' || centre.y - head.y > Math.abs(head.x - centre.x) * 0.45;
    if (isBehind) drawHammer(stage, inView(centre), inView(head));

    const body = stand(stage, look, { x: foot.x, y: foot.y - hop }, SIZE, this.facing, 1 + breath - squash);
    body.texture = this.#flash.textureOf(atlas, look, nowMs);
    if (this.mood !== 'playing') return;
    body.rotation = clamp(knight.vx * 0.014, -0.2, 0.2);
    const blink = flashesOn.peek() ? Math.sin((nowMs / BLINK_MS) * Math.PI * 2) : 0;
    if (heroOf(arena).safeTicks > 0 && look !== 'knight-hurt') body.alpha = 0.6 + 0.2 * blink;
    if (!isBehind) drawHammer(stage, inView(centre), inView(head));
  }
}

export function drawGhost({ back, shows }: Picture, ghost: Sighting): void {
  if (!shows(ghost)) return;
  const { x, y } = underfoot(ghost);
  back.put('knight', x, y - SOLES * SIZE, SIZE, GHOST.alpha, GHOST.tint).scale.x *=
    ghost.head.x < ghost.x - 0.6 ? -1 : 1;
  drawHammer(back, inView(ghost), inView(ghost.head), GHOST.alpha, GHOST.tint);
}

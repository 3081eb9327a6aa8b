import { TICKS_PER_SECOND } from '../../engine/core/game.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** After a stall the game picks up where it was, and does not race to catch up. */
const LONGEST_FRAME_MS = 100;
const HIT_STOP_PER_SECOND_MS = 120;

export interface Frame {
  /** How many ticks are due. */
  ticks: number;
  /** How far the moment being drawn is between the last two ticks, from 0 to 1. */
  alpha: number;
  /** Game time since the last frame, for animation. */
  elapsedMs: number;
}

/** Turns frames at any rate into ticks at exactly one. Speed and hit-stop change only when ticks run. */
export class FixedStep {
  #owedMs = 0;
  #realMs = 0;
  #frozenMs = 0;
  #recentStops: { endsAtMs: number; ms: number }[] = [];

  advance(realElapsedMs: number, speed: number): Frame {
    const realMs = Math.min(realElapsedMs, LONGEST_FRAME_MS);
    const frozenMs = Math.min(realMs, this.#frozenMs);
    this.#realMs += realMs;
    this.#frozenMs -= frozenMs;

    const elapsedMs = (realMs - frozenMs) * speed;
    this.#owedMs += elapsedMs;
    const ticks = Math.floor(this.#owedMs / TICK_MS);
    this.#owedMs -= ticks * TICK_MS;
    return { ticks, alpha: this.#owedMs / TICK_MS, elapsedMs };
  }

  /** Freezes time for a blow. Stops do not stack, and share one allowance in any second. */
  hitStop(wantedMs: number): void {
    this.#recentStops = this.#recentStops.filter(({ endsAtMs }) => this.#realMs - endsAtMs < 1000);
    const usedMs = this.#recentStops.reduce((total, { ms }) => total + ms, 0);
    const ms = Math.min(wantedMs - this.#frozenMs, HIT_STOP_PER_SECOND_MS - usedMs);
    if (ms <= 0) return;
    this.#frozenMs += ms;
    this.#recentStops.push({ endsAtMs: this.#realMs + this.#frozenMs, ms });
  }
}

/** Calls back on every display frame with the time since the last one. Returns a function that stops it. */
export function everyFrame(onFrame: (elapsedMs: number) => void): () => void {
  let lastMs: number | undefined;
  let request = requestAnimationFrame(function frame(nowMs) {
    request = requestAnimationFrame(frame);
    onFrame(nowMs - (lastMs ?? nowMs));
    lastMs = nowMs;
  });
  return () => cancelAnimationFrame(request);
}

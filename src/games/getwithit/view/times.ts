import { TICKS_PER_SECOND } from '../../../engine/core/game.ts';
import { clockOf } from '../../../ui/wording.ts';

function fractionOf(ticks: number, digits: number): string {
  const fraction = Math.floor(((ticks % TICKS_PER_SECOND) * 10 ** digits) / TICKS_PER_SECOND);
  return `${fraction}`.padStart(digits, '0');
}

/** "1:07.35". Like a stopwatch, it never rounds up. */
export function stopwatchOf(ticks: number, digits = 2): string {
  return `${clockOf(ticks)}.${fractionOf(ticks, digits)}`;
}

/** "−1.50" when ahead, and "+0.25" when behind. */
export function leadOf(ticks: number, rivalTicks: number): string {
  const gap = Math.abs(ticks - rivalTicks);
  return `${ticks > rivalTicks ? '+' : '−'}${Math.floor(gap / TICKS_PER_SECOND)}.${fractionOf(gap, 2)}`;
}

export function beatsPar(ticks: number, { parSeconds }: { parSeconds?: number | undefined }): boolean {
  return parSeconds !== undefined && ticks <= parSeconds * TICKS_PER_SECOND;
}

export function parOf({ parSeconds }: { parSeconds?: number | undefined }): string | undefined {
  return parSeconds === undefined ? undefined : clockOf(parSeconds * TICKS_PER_SECOND);
}

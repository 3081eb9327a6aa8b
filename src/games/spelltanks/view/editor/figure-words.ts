import type { Gun } from '../../rules/gun/assembly.ts';

/** From here up, tenths are noise. */
const WHOLE_FROM = 100;

export function rounded(value: number): number {
  return Math.abs(value) >= WHOLE_FROM ? Math.round(value) : Math.round(value * 10) / 10;
}

function toThousandths(value: number): number {
  return Math.round(value * 1000) / 1000;
}

/** "(8 + 6) × 1.5 = 21". A bare projectile's price needs no sum. */
export function sumOf({ price, cost }: Pick<Gun, 'price' | 'cost'>): string | undefined {
  const { projectile, additions, multiplier } = price;
  if (additions === 0 && multiplier === 1) return undefined;
  const added = `${projectile} ${additions < 0 ? '−' : '+'} ${toThousandths(Math.abs(additions))}`;
  const base = additions === 0 ? projectile : `(${added})`;
  const sum = multiplier === 1 ? added : `${base} × ${toThousandths(multiplier)}`;
  return (projectile + additions) * multiplier < 1 ? `${sum}, but at least 1` : `${sum} = ${cost}`;
}

export function explosionOf(seconds: number | undefined): string {
  if (seconds === undefined) return 'Never';
  return seconds === 0 ? 'At once' : `${rounded(seconds)} s`;
}

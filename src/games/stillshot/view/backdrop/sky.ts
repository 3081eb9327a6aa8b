import type { Stream } from '../../../../engine/core/random.ts';
import { type Brush, rounded, scatter } from '../../../../stage/brush.ts';
import type { FloorPlan } from './floor-plan.ts';

export function paintSky(brush: Brush, { sky }: FloorPlan, zenith: string, horizon: string): void {
  const gradient = brush.context.createLinearGradient(0, 0, 0, sky.height);
  gradient.addColorStop(0, zenith);
  gradient.addColorStop(1, horizon);
  brush.fill(rounded(sky, 0), gradient);
}

/** A row of far-off things across the sky. `outline` stands on the origin. */
export function paintHorizon(
  brush: Brush,
  stream: Stream,
  { sky, wallScale }: FloorPlan,
  { outline, spacing, colour }: { outline: string; spacing: number; colour: string },
): void {
  const gap = spacing * wallScale;
  for (let x = scatter(stream, -gap, 0); x < sky.width + gap; x += gap * scatter(stream, 0.7, 1.3)) {
    const scale = wallScale * scatter(stream, 0.75, 1.15);
    brush.at({ x, y: sky.height, scale }, () => brush.fill(outline, colour));
  }
}

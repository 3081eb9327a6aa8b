import type { Stream } from '../../../../engine/core/random.ts';
import { type Brush, rounded, scatter } from '../../../../stage/brush.ts';
import { SKY } from './floor-plan.ts';

export function paintSky(brush: Brush, zenith: string, horizon: string): void {
  const sky = brush.context.createLinearGradient(0, 0, 0, SKY.height);
  sky.addColorStop(0, zenith);
  sky.addColorStop(1, horizon);
  brush.fill(rounded(SKY, 0), sky);
}

/** A row of far-off things across the sky. `outline` stands on the origin. */
export function paintHorizon(
  brush: Brush,
  stream: Stream,
  outline: string,
  spacing: number,
  colour: string,
): void {
  for (
    let x = scatter(stream, -spacing, 0);
    x < SKY.width + spacing;
    x += spacing * scatter(stream, 0.7, 1.3)
  ) {
    brush.at({ x, y: SKY.height, scale: scatter(stream, 0.75, 1.15) }, () => brush.fill(outline, colour));
  }
}

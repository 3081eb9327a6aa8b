import type { Stream } from '../../../../../engine/core/random.ts';
import { polyline, roundTheWheel } from '../../../../../stage/backdrop/shapes.ts';
import { type Brush, oval, scatter, star } from '../../../../../stage/brush.ts';
import { mix, shade } from '../../../../../stage/colours.ts';
import { THREAD } from './floor.ts';

/** The Archivist's star chart, with an owl's face at its pole. */
export function paintStarChart(brush: Brush, stream: Stream): void {
  const night = '#4c5896';
  const brass = mix(night, THREAD, 0.7);
  const dim = mix(night, THREAD, 0.3);
  brush.fill(star(8, 292, 225), shade(night, 0.2));
  brush.stroke(star(8, 292, 225), brass, 3);
  brush.fill(oval(0, 0, 246), night);
  brush.stroke(oval(0, 0, 224), shade(night, 0.2), 44);
  for (const radius of [246, 202, 128]) brush.stroke(oval(0, 0, radius), brass, 3.5);
  roundTheWheel(brush, 12, (month) => {
    brush.stroke('M128 0H246', dim, 2);
    brush.at({ turn: Math.PI / 12 }, () => {
      brush.fill(month % 2 ? 'M212 0a12 12 0 0 0 24 0a13 13 0 0 1-24 0Z' : 'M211 0l13-9 13 9-13 9Z', brass);
      const stars = [-24, -8, 8, 24].map((y) => ({ x: scatter(stream, 142, 190), y }));
      brush.stroke(polyline(stars), dim, 1.5);
      for (const { x, y } of stars) brush.fill(oval(x, y, 2.8), brass);
    });
  });
  brush.fill('M-92-78L-44-56Q0-68 44-56L92-78Q112 20 66 66Q0 122-66 66Q-112 20-92-78Z', dim);
  for (const side of [-1, 1]) {
    brush.fill(oval(side * 42, -4, 38), shade(night, 0.2));
    brush.stroke(oval(side * 42, -4, 23), brass, 9);
  }
  brush.fill('M0 16L15 34L0 70L-15 34Z', brass);
}

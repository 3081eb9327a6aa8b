import { roundTheWheel } from '../../../../../stage/backdrop/shapes.ts';
import { type Brush, oval, star } from '../../../../../stage/brush.ts';
import { light, mix, shade } from '../../../../../stage/colours.ts';
import { BRASS, cogwheel, EMBER, SOOT } from './floor.ts';

/** The Forge King's seal: a crown in a great cogwheel. */
export function paintCrownedCog(brush: Brush): void {
  const iron = '#605a78';
  const inlay = mix(iron, BRASS, 0.55);
  const cast = (shape: Path2D | string, colour: string) => {
    brush.stroke(shape, SOOT, 7);
    brush.fill(shape, colour);
  };
  for (const side of [-1, 1]) {
    brush.at({ x: side * 322, turn: Math.PI / 8 }, () => {
      cast(cogwheel(8, 102, 80), iron);
      brush.stroke(oval(0, 0, 54), inlay, 5);
      cast(oval(0, 0, 22), inlay);
    });
  }
  cast(cogwheel(18, 244, 216), inlay);
  cast(oval(0, 0, 192), iron);
  brush.stroke(oval(0, 0, 166), shade(EMBER, 0.2), 18);
  roundTheWheel(brush, 72, (bar) => {
    brush.stroke('M157 0h18', SOOT, 7);
    if (bar % 4 === 0) brush.fill(oval(212, 0, 6), shade(inlay, 0.4));
  });
  for (const radius of [156, 176]) brush.stroke(oval(0, 0, radius), SOOT, 4);
  brush.fill(star(16, 148, 116), light(iron, 0.07));
  cast('M-78 44L-100-48L-46-6L0-82L46-6L100-48L78 44Z', inlay);
  cast('M-78 54H78V76H-78Z', inlay);
  for (const x of [-46, 0, 46]) brush.fill(`M${x} 6l11 14-11 14-11-14Z`, iron);
}

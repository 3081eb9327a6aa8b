import { oval, star } from './brush.ts';
import { faded, INK } from './colours.ts';
import type { Painter } from './sheet.ts';

const WHITE = '#ffffff';

/** Shapes that every game's atlas needs. The white ones are tinted where they are used. */
export const COMMON_SHAPES = {
  glow: (brush) => brush.glow(0, 0, 78, WHITE, 1),
  shadow: (brush) => brush.fill(oval(0, 0, 48, 16), faded(INK, 0.35)),
  impact: (brush) => brush.fill(star(7, 74, 32), WHITE),
  ring: (brush) => brush.stroke(oval(0, 0, 70), WHITE, 9),
  spark: (brush) => brush.fill('M-60 0L-20-15L60 0L-20 15Z', WHITE),
  twinkle: (brush) => brush.fill('M0-70Q0 0 70 0Q0 0 0 70Q0 0-70 0Q0 0 0-70Z', WHITE),
  puff(brush) {
    for (const lobe of [oval(0, -14, 38), oval(-38, 8, 27), oval(38, 8, 29), oval(0, 14, 40, 22)])
      brush.fill(lobe, WHITE);
  },
  chip(brush) {
    const shard = 'M-44-22L8-50L50-4L18 46L-38 28Z';
    brush.fill(shard, WHITE);
    brush.stroke(shard, INK, 16);
  },
} satisfies Record<string, Painter>;

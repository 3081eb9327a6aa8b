import { FULL_TURN } from '../../../../engine/arena/geometry.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import { type Brush, oval, rounded, star } from '../../../../stage/brush.ts';
import { CREAM, faded, INK } from '../../../../stage/colours.ts';
import type { Painter } from '../../../../stage/sheet.ts';

const WHITE = '#ffffff';
const RUNES = ['M-3-3L3 0L-3 3', 'M0-4L3 0L0 4L-3 0Z', 'M-3 3V-3L3 3V-3', 'M-3-3H3L-3 3H3'];
const RUNES_IN_A_RING = 20;

function tile(brush: Brush, radius: number): void {
  const shape = rounded({ x: -70, y: -70, width: 140, height: 140 }, radius);
  brush.stroke(shape, INK, 18);
  brush.fill(shape, WHITE);
}

/** The white ones are tinted where they are used. */
export const SHAPES: Record<string, Painter> = {
  'spell-tile': (brush) => tile(brush, 32),
  'projectile-tile': (brush) => tile(brush, 70),
  'round-shadow': (brush) =>
    brush.fill(rounded({ x: -56, y: -50, width: 112, height: 100 }, 36), faded(INK, 0.32)),
  tracks(brush) {
    for (const y of [-44, 24]) brush.fill(rounded({ x: -5, y, width: 10, height: 20 }, 3), INK);
  },
  flare(brush) {
    const flame = star(9, 70, 42);
    brush.stroke(flame, INK, 10);
    brush.fill(flame, '#ff8a2b');
    brush.fill(star(9, 52, 30), '#ffd23f');
    brush.fill(oval(0, 0, 24), CREAM);
  },
};

/** Shown large, and so baked finer. */
export const DISCS: Record<string, Painter> = {
  runes(brush) {
    for (const radius of [DISC_RADIUS - 1, DISC_RADIUS - 13]) brush.stroke(oval(0, 0, radius), WHITE, 1.1);
    for (let rune = 0; rune < RUNES_IN_A_RING; rune++) {
      brush.at({ turn: (rune * FULL_TURN) / RUNES_IN_A_RING }, () => {
        brush.at({ x: DISC_RADIUS - 7, scale: 0.8 }, () =>
          brush.stroke(RUNES[rune % RUNES.length] ?? '', WHITE, 1.2),
        );
      });
    }
  },
  sigil(brush) {
    const square = 'M64 0L0 64L-64 0L0-64Z';
    for (const turn of [0, FULL_TURN / 8]) brush.at({ turn }, () => brush.stroke(square, WHITE, 0.8));
    brush.stroke(oval(0, 0, 24), WHITE, 0.8);
  },
  acid(brush) {
    brush.glow(0, 0, DISC_RADIUS, '#4fb83a', 0.5);
    for (const blot of [oval(0, 0, 62, 56), oval(-40, 26, 30), oval(42, -24, 28)])
      brush.fill(blot, faded('#9be63c', 0.5));
  },
  embers(brush) {
    brush.glow(0, 0, DISC_RADIUS, '#ff7a1a', 1);
    brush.fill(star(8, 58, 44), faded('#ff8a2b', 0.6));
    brush.fill(star(6, 34, 22), faded('#ffe14a', 0.75));
  },
};

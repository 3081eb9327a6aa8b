import { SPRITE_UNITS } from '../art.ts';
import { type Brush, oval } from '../brush.ts';
import { CREAM, DANGER, faded, INK, light } from '../colours.ts';
import { paintLetters } from '../letters.ts';
import { DIGITS } from '../numbers.ts';
import { COMMON_SHAPES } from '../shapes.ts';
import type { Painter } from '../sheet.ts';

const WHITE = '#ffffff';
const HALF = SPRITE_UNITS / 2;
/** Round shapes reach this far, so one drawn at `radius / DISC_RADIUS` has that radius. */
export const DISC_RADIUS = 78;
export const DANGER_EDGE = light(DANGER, 0.3);

/** Past the square on every side, so that its edges stay hard when it is stretched. */
const OVERFULL = `M${-HALF - 4} ${-HALF - 4}h${SPRITE_UNITS + 8}v${SPRITE_UNITS + 8}h${-SPRITE_UNITS - 8}Z`;

function hatch(brush: Brush, area: Path2D, spacing: number): void {
  brush.context.clip(area);
  brush.fill(area, faded(DANGER, 0.24));
  for (let x = -2 * SPRITE_UNITS; x <= 2 * SPRITE_UNITS; x += spacing) {
    brush.stroke(
      `M${x - SPRITE_UNITS} ${SPRITE_UNITS}l${2 * SPRITE_UNITS} ${-2 * SPRITE_UNITS}`,
      faded(DANGER, 0.3),
      spacing * 0.24,
    );
  }
}

function dashes(count: number, width: number): Painter {
  return (brush) => {
    const radius = DISC_RADIUS - width / 2;
    const period = (2 * Math.PI * radius) / count;
    brush.context.setLineDash([period * 0.5, period * 0.5]);
    brush.stroke(oval(0, 0, radius), WHITE, width);
  };
}

function inked(brush: Brush, shape: Path2D | string, colour: string, inkWidth: number): void {
  brush.stroke(shape, INK, inkWidth);
  brush.fill(shape, colour);
}

/** Small shapes that an arena's atlas needs. The white ones are tinted where they are used. */
export const ARENA_SHAPES: Record<string, Painter> = {
  ...COMMON_SHAPES,
  ...DIGITS,
  block: (brush) => brush.fill(OVERFULL, WHITE),
  streak: (brush) => brush.fill(`M${-HALF} 0L${HALF} ${-HALF}V${HALF}Z`, WHITE),
  beam(brush) {
    const fade = brush.context.createLinearGradient(0, -HALF, 0, HALF);
    [0, 0.85, 1, 0.85, 0].forEach((strength, stop) => {
      fade.addColorStop(stop / 4, faded(WHITE, strength));
    });
    brush.fill(
      `M${-HALF} 0Q${-HALF} ${-HALF} -60 ${-HALF}H40Q70 -50 ${HALF} 0Q70 50 40 ${HALF}H-60Q${-HALF} ${HALF} ${-HALF} 0Z`,
      fade,
    );
  },
  band: (brush) => hatch(brush, new Path2D(OVERFULL), HALF / 2),
  arrowhead: (brush) => inked(brush, 'M-40-56L60 0L-40 56L-14 0Z', WHITE, 18),
  alarm: ({ context }) => paintLetters(context, '!'),
  stain(brush) {
    const splat = new Path2D();
    const blots = [
      oval(0, 0, 44, 30),
      oval(-40, 16, 20, 14),
      oval(36, -18, 18, 12),
      oval(62, 22, 9, 6),
      oval(-62, -22, 7, 5),
    ];
    for (const blot of blots) splat.addPath(blot);
    brush.fill(splat, WHITE);
  },
  badge(brush) {
    inked(brush, oval(0, 0, 66), WHITE, 22);
    brush.fill(oval(0, 0, 56), '#3a3352');
  },
  orb(brush) {
    brush.glow(0, 0, DISC_RADIUS, DANGER, 0.9);
    inked(brush, oval(0, 0, 38), DANGER, 18);
    brush.fill(oval(0, 0, 21), CREAM);
  },
  dart: (brush) => inked(brush, 'M-58-26L66 0L-58 26L-34 0Z', WHITE, 16),
};

/** Shapes that are shown large, and so are baked finer. */
export const ARENA_DISCS: Record<string, Painter> = {
  disc: (brush) => brush.fill(oval(0, 0, DISC_RADIUS), WHITE),
  hoop: (brush) => brush.stroke(oval(0, 0, DISC_RADIUS - 1.5), WHITE, 3),
  dashes: dashes(20, 3.6),
  fineDashes: dashes(36, 1.9),
  danger(brush) {
    brush.at({}, () => hatch(brush, oval(0, 0, DISC_RADIUS), 15));
    brush.stroke(oval(0, 0, DISC_RADIUS - 2), DANGER_EDGE, 4);
  },
};

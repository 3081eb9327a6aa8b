// The faces of zones. Each is painted as a full circle, and is scaled to its zone.

import { FULL_TURN } from '../../../../engine/arena/geometry.ts';
import { openStream } from '../../../../engine/core/random.ts';
import { along } from '../../../../stage/arena/canvas.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import { type Brush, oval, scatter } from '../../../../stage/brush.ts';
import { CREAM, faded, INK, light, PLAYER_SHOT, shade } from '../../../../stage/colours.ts';
import { paintPebble } from '../../../../stage/masonry.ts';
import type { Painter } from '../../../../stage/sheet.ts';
import { ELEMENT_COLOURS } from './palette.ts';

const CENTRE = { x: 0, y: 0 };
const FACE = DISC_RADIUS - 1;

function radial(brush: Brush, inner: string, outer: string): void {
  const gradient = brush.context.createRadialGradient(0, 0, 0, 0, 0, FACE);
  gradient.addColorStop(0, inner);
  gradient.addColorStop(1, outer);
  brush.fill(oval(0, 0, FACE), gradient);
}

/** A curved stroke that swells from nothing at `from` to its full width at `to`. Radii and turns are pairs. */
function sweep(
  brush: Brush,
  radii: [number, number],
  turns: [number, number],
  width: number,
  colour: string,
): void {
  const STEPS = 28;
  const path = new Path2D();
  for (let step = -STEPS; step <= STEPS; step++) {
    const t = 1 - Math.abs(step) / STEPS;
    const radius =
      radii[0] + (radii[1] - radii[0]) * t + (Math.sign(step) * width * t * Math.min(1, (1 - t) * 8)) / 2;
    const { x, y } = along(CENTRE, (turns[0] + (turns[1] - turns[0]) * t) * FULL_TURN, radius);
    path.lineTo(x, y);
  }
  brush.fill(path, colour);
}

function vortex(brush: Brush): void {
  const colour = ELEMENT_COLOURS.null;
  radial(brush, faded('#160a36', 0.85), faded(shade(colour, 0.35), 0.4));
  for (let arm = 0; arm < 6; arm++) {
    const bright = arm % 2 === 0;
    sweep(
      brush,
      [FACE - 4, 14],
      [arm / 6, arm / 6 + 0.55],
      bright ? 4.5 : 6,
      bright ? light(colour, 0.55) : faded(colour, 0.8),
    );
  }
  brush.fill(oval(0, 0, 15), INK);
  brush.stroke(oval(0, 0, 15), CREAM, 1.6);
}

function plates(brush: Brush): void {
  const stream = openStream('plates', 'art');
  const earth = '#7a5a4c';
  const cracks = new Path2D();
  const spokes = Array.from({ length: 9 }, (_, spoke) =>
    [14, 36, 57, FACE - 2].map((out) =>
      along(CENTRE, (spoke / 9 + scatter(stream, -0.03, 0.03)) * FULL_TURN, out + scatter(stream, -5, 0)),
    ),
  );
  spokes.forEach((joints, spoke) => {
    cracks.addPath(new Path2D(`M${joints.map(({ x, y }) => `${x} ${y}`).join('L')}`));
    for (const ring of [0, 1 + (spoke % 2)]) {
      const [from, to] = [joints[ring], spokes[(spoke + 1) % spokes.length]?.[ring]];
      if (from && to) cracks.addPath(new Path2D(`M${from.x} ${from.y}L${to.x} ${to.y}`));
    }
  });
  radial(brush, faded(light(earth, 0.1), 0.72), faded(earth, 0.58));
  brush.stroke(cracks, shade(earth, 0.6), 3.4);
  brush.stroke(cracks, '#ffa940', 1.3);
  for (let stone = 0; stone < 6; stone++) {
    const { x, y } = along(CENTRE, stone * 2.4, scatter(stream, 24, 66));
    paintPebble(brush, x, y, scatter(stream, 3, 6), shade(ELEMENT_COLOURS.tectonic, 0.2));
  }
}

function fallout(brush: Brush): void {
  const colour = ELEMENT_COLOURS.radiation;
  radial(brush, faded(colour, 0.42), faded(colour, 0.08));
  for (const radius of [26, 52]) brush.stroke(oval(0, 0, radius), faded(colour, 0.45), 1.2);
  for (let blade = 0; blade < 3; blade++) {
    const wedge = new Path2D();
    wedge.moveTo(0, 0);
    wedge.arc(0, 0, FACE, (blade / 3) * FULL_TURN, (blade / 3 + 1 / 6) * FULL_TURN);
    brush.fill(wedge, faded(colour, 0.13));
  }
}

function whirl(brush: Brush): void {
  radial(brush, faded(PLAYER_SHOT, 0), faded(PLAYER_SHOT, 0.25));
  for (let blade = 0; blade < 3; blade++) {
    sweep(brush, [60, 66], [blade / 3, blade / 3 + 0.3], 20, faded(PLAYER_SHOT, 0.7));
    sweep(brush, [62, 68], [blade / 3 + 0.06, blade / 3 + 0.3], 8, CREAM);
    sweep(brush, [36, 40], [blade / 3 + 0.12, blade / 3 + 0.36], 4, faded(CREAM, 0.7));
  }
}

function eddy(brush: Brush): void {
  radial(brush, faded(PLAYER_SHOT, 0.22), faded(PLAYER_SHOT, 0));
  for (const half of [0, 0.5]) sweep(brush, [28, 64], [half, half + 0.42], 8, faded(PLAYER_SHOT, 0.55));
}

function pitch(brush: Brush): void {
  radial(brush, faded('#ff9a2e', 0.85), faded('#3a1430', 0.85));
  for (let bubble = 0; bubble < 7; bubble++) {
    const { x, y } = along(CENTRE, bubble * 2.4, 12 + bubble * 8);
    brush.stroke(oval(x, y, 5 + (bubble % 3) * 2), '#ffd27a', 2.5);
  }
}

export const DISCS: Record<string, Painter> = { vortex, plates, fallout, whirl, eddy, pitch };

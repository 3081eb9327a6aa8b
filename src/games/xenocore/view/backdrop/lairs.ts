// What marks the floor of each boss's room. All of it is flat and dim, so that none passes for cover or a zone.

import type { Stream } from '../../../../engine/core/random.ts';
import { along } from '../../../../stage/arena/canvas.ts';
import { blob, nudged, polyline } from '../../../../stage/backdrop/shapes.ts';
import { type Brush, oval, scatter } from '../../../../stage/brush.ts';
import { faded, INK, light, shade } from '../../../../stage/colours.ts';

const CENTRE = { x: 0, y: 0 };
const TURN = Math.PI * 2;
const RADIUS = 250;
/** A lair is wider than it is deep, as the room is. */
const WIDTH = 1.45;

function onRim(angle: number, radius: number) {
  const { x, y } = along(CENTRE, angle, radius);
  return { x: x * WIDTH, y };
}

/** The Matron's nest: woven reeds, and eggs that never hatch. */
export function paintNest(brush: Brush, stream: Stream): void {
  const reed = '#7a5a9a';
  const egg = '#8fb868';
  brush.fill(blob(stream, CENTRE, RADIUS * WIDTH, RADIUS), faded('#3d2a66', 0.6));
  for (let strand = 0; strand < 150; strand++) {
    const from = scatter(stream, 0, TURN);
    const radius = RADIUS * scatter(stream, 0.84, 1.06);
    const drift = scatter(stream, -7, 7);
    const reedLine = polyline(
      [0, 1, 2, 3, 4].map((step) => onRim(from + step * 0.09, radius + step * drift)),
    );
    brush.stroke(reedLine, shade(reed, 0.55), 8);
    brush.stroke(reedLine, strand % 3 ? reed : light(reed, 0.15), 4);
  }
  for (let clutch = 0; clutch < 7; clutch++) {
    const middle = onRim((clutch / 7) * TURN + 0.3, RADIUS * 0.93);
    brush.glow(middle.x, middle.y, 70, egg, 0.3);
    for (let laid = 0; laid < 4; laid++) {
      const { x, y } = nudged(stream, middle, 20, 11);
      brush.fill(oval(x, y + 2, 11, 12), shade(egg, 0.6));
      brush.fill(oval(x, y, 9, 10), shade(egg, 0.2));
      brush.fill(oval(x - 3, y - 3, 3, 4), light(egg, 0.3));
    }
  }
}

/** The Maw's caldera: scorched ground, split from the middle outward. */
export function paintCaldera(brush: Brush, stream: Stream): void {
  const ember = '#e08a2e';
  for (const share of [1.05, 0.7, 0.35]) {
    brush.fill(blob(stream, CENTRE, RADIUS * WIDTH * share, RADIUS * share), faded(INK, 0.24));
  }
  brush.glow(0, 0, RADIUS * 1.2, ember, 0.25);
  for (let crack = 0; crack < 14; crack++) {
    const joints = [0.12, 0.3, 0.5, 0.7, 0.88, 1.06].map((share) =>
      onRim((crack / 14) * TURN + scatter(stream, -0.12, 0.12), RADIUS * share),
    );
    joints.slice(1).forEach((joint, index) => {
      const stretch = polyline([joints[index] ?? joint, joint]);
      brush.stroke(stretch, faded(INK, 0.7), 11 - index * 1.8);
      brush.stroke(stretch, faded(ember, 0.75 - index * 0.11), 4 - index * 0.6);
    });
  }
}

/** The Core's clock, stopped at six. */
export function paintClock(brush: Brush): void {
  const brass = '#a8925a';
  brush.fill(oval(0, 0, RADIUS + 22), faded(INK, 0.3));
  for (const radius of [RADIUS + 22, RADIUS - 36]) brush.stroke(oval(0, 0, radius), faded(brass, 0.6), 4);
  for (let minute = 0; minute < 60; minute++) {
    const isHour = minute % 5 === 0;
    brush.at({ turn: (minute / 60) * TURN }, () => {
      brush.stroke(`M${RADIUS - (isHour ? 24 : 2)} 0H${RADIUS + 10}`, faded(brass, 0.65), isHour ? 9 : 3);
    });
  }
  brush.fill(`M-13 0L0 ${46 - RADIUS}L13 0L20 40L0 ${RADIUS * 0.62}L-20 40Z`, faded(brass, 0.45));
  brush.fill(oval(0, 0, 24), shade(brass, 0.4));
}

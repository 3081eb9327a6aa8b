import { FULL_TURN } from '../../../../engine/arena/geometry.ts';
import { along, type Canvas } from '../../../../stage/arena/canvas.ts';
import { hardeningOf } from '../hardening.ts';
import type { Tank } from './tank.ts';

const PLATES = 12;
const PLATE_SCALE = 0.24;
/** In radii of the tank: clear of its hull, so that its face and its barrel can be seen. */
const RING = 1.75;
const TURNS_PER_MS = 0.00012;

/** A hardened tank is ringed with plates, which go one by one as its time runs out. */
export function drawPlating({ air, nowMs }: Canvas, { body, heart }: Tank): void {
  const hardening = hardeningOf(body);
  if (!hardening) return;
  const { ticksLeft, ageTicks } = hardening;
  const left = (PLATES * ticksLeft) / (ticksLeft + ageTicks);
  for (let plate = 0; plate < left; plate++) {
    const { x, y } = along(heart, (nowMs * TURNS_PER_MS + plate / PLATES) * FULL_TURN, body.radius * RING);
    air.put('plating', x, y, PLATE_SCALE * Math.sqrt(Math.min(1, left - plate)));
  }
}

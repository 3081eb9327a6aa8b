import { openStream, pickOne, rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { Brush, inset, oval, rounded, scatter } from '../../../../stage/brush.ts';
import { faded, INK, light, mix, shade } from '../../../../stage/colours.ts';
import { paintCrack, paintPebble, paintStone } from '../../../../stage/masonry.ts';
import type { Scenery } from '../../rules/content-schema.ts';
import { columnOf, rowOf, TILES } from '../../rules/grid.ts';
import { FLOOR, RIM, TILE } from './geometry.ts';

export const FLOOR_RESOLUTION = 2;
const CRACK_PERCENT = 20;
const PEBBLE_PERCENT = 18;
const LITTER_PERCENT = 24;

const AREA = { x: 0, y: 0, width: FLOOR, height: FLOOR };
const RUNES = [
  'M-9 9V-9H9V3H-2',
  'M-10 8L0-9L10 8ZM0 0V3',
  'M-11 0Q0-13 11 0Q0 13-11 0M0-1V1',
  'M0-10V10M-8-3H8M-5 10H5',
];

/** Each paints one piece about the origin, which is somewhere on a tile. */
const LITTER: Record<Scenery['litter'], (brush: Brush, stream: Stream, accent: string) => void> = {
  tufts(brush, _, accent) {
    brush.fill('M-8 12Q-9 5-14 0Q-6 3-4 8Q-4 0 0-6Q4 2 4 8Q7 2 14 0Q9 6 8 12Z', accent);
  },
  moss(brush, stream, accent) {
    const blobs = Array.from({ length: 5 }, () => ({
      x: scatter(stream, -14, 14),
      y: scatter(stream, -7, 7),
    }));
    for (const { x, y } of blobs) brush.fill(oval(x, y + 2, 11, 7), shade(accent, 0.2));
    for (const { x, y } of blobs) brush.fill(oval(x, y, 10, 6), accent);
    for (const { x, y } of blobs.slice(2)) brush.fill(oval(x - 2, y - 2, 2.5, 1.6), light(accent, 0.45));
  },
  frost(brush, stream, accent) {
    const turn = scatter(stream, 0, 1);
    for (let arm = 0; arm < 6; arm++) {
      brush.at({ turn: turn + (arm * Math.PI) / 3 }, () =>
        brush.stroke('M0 0H13M7 0l3-4M7 0l3 4', faded(accent, 0.6), 2),
      );
    }
  },
  runes(brush, stream, accent) {
    brush.stroke(pickOne(stream, RUNES), faded(accent, 0.55), 3);
  },
  embers(brush, stream, accent) {
    brush.glow(0, 0, 34, accent, 0.4);
    paintCrack(brush, stream, 0, 0, light(accent), 1.3);
  },
};

function paintRim(brush: Brush, colour: string): void {
  const rim = inset(AREA, 3 - RIM);
  brush.fill(rounded(rim, 22), shade(colour, 0.35));
  brush.fill(rounded({ ...rim, height: rim.height - 7 }, 22), light(colour));
  brush.fill(rounded({ ...rim, y: rim.y + 5, height: rim.height - 12 }, 22), colour);
  brush.stroke(rounded(rim, 22), INK, 6);
}

function paintTiles(brush: Brush, stream: Stream, { floor, litter, accent }: Scenery): void {
  brush.fill(rounded(AREA, 6), mix(floor[1], INK, 0.72));
  for (const tile of TILES) {
    const box = { x: columnOf(tile) * TILE, y: rowOf(tile) * TILE, width: TILE, height: TILE };
    const colour = (columnOf(tile) + rowOf(tile)) % 2 ? floor[0] : floor[1];
    const somewhere = () => ({ x: box.x + scatter(stream, 24, 76), y: box.y + scatter(stream, 24, 76) });
    paintStone(brush, stream, box, colour, CRACK_PERCENT);
    if (rollPercent(stream, PEBBLE_PERCENT)) {
      const { x, y } = somewhere();
      paintPebble(brush, x, y, 5, light(colour, 0.2));
    }
    if (rollPercent(stream, LITTER_PERCENT))
      brush.at(somewhere(), () => LITTER[litter](brush, stream, accent));
  }
}

/** Torchlight pools near the top, the corners fall into shadow, and the rim casts its own. */
function paintLight(brush: Brush, scenery: Scenery): void {
  const [x, y] = [FLOOR * 0.45, FLOOR * 0.4];
  const gloom = brush.context.createRadialGradient(x, y, FLOOR * 0.2, x, y, FLOOR * 0.85);
  gloom.addColorStop(0, faded(scenery.light, 0.08));
  gloom.addColorStop(1, faded(mix(scenery.wall, INK, 0.5), 0.45));
  brush.fill(rounded(AREA, 6), gloom);
  brush.fill(rounded({ ...AREA, height: 14 }, 6), faded(INK, 0.28));
  brush.stroke(rounded(AREA, 6), INK, 5);
}

/** The board with its rim. It has a stream of its own, so nothing painted here says anything of the mines. */
export function paintFloor(scenery: Scenery, seed: string, room: number): HTMLCanvasElement {
  const brush = new Brush(FLOOR + 2 * RIM, FLOOR + 2 * RIM, FLOOR_RESOLUTION);
  brush.at({ x: RIM, y: RIM }, () => {
    paintRim(brush, scenery.frame);
    paintTiles(brush, openStream(seed, 'floor', room), scenery);
    paintLight(brush, scenery);
  });
  return brush.canvas;
}

import type { Point } from '../../../../../engine/arena/geometry.ts';
import { pickOne, rollPercent, type Stream } from '../../../../../engine/core/random.ts';
import {
  archIn,
  type Block,
  blockIn,
  outlineOf,
  paintBlock,
  paintJoints,
  weathered,
} from '../../../../../stage/backdrop/blocks.ts';
import { blob, hexagon, moved, nudged, polygon } from '../../../../../stage/backdrop/shapes.ts';
import { middleOf } from '../../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, inset, oval, rounded, scatter } from '../../../../../stage/brush.ts';
import { faded, INK, light, mix, shade } from '../../../../../stage/colours.ts';
import { paintCrack } from '../../../../../stage/masonry.ts';
import type { Scenery } from '../scenery.ts';
import { BINDINGS, paintArchiveFloor } from './floor.ts';
import { paintStarChart } from './lair.ts';

const SLATE = '#8c9cd0';
const SNOW = '#e4eeff';
const ICE = '#a4dcf8';
const WALNUT = '#c8885a';
const CANDLELIGHT = '#ffc8a0';

function paintShelf(brush: Brush, stream: Stream, shelf: Box): void {
  brush.fill(rounded(shelf, 0), shade(WALNUT, 0.88));
  for (let x = shelf.x + 1; x < shelf.x + shelf.width - 5; ) {
    const width = Math.min(scatter(stream, 5, 8.5), shelf.x + shelf.width - x);
    const height = shelf.height * scatter(stream, 0.68, 0.96);
    const spine = { x, y: shelf.y + shelf.height - height, width: width - 1, height };
    if (rollPercent(stream, 92)) {
      const binding = pickOne(stream, BINDINGS);
      brush.fill(rounded(spine, 0), binding);
      brush.fill(rounded({ ...spine, y: spine.y + 3, height: 1.6 }, 0), light(binding, 0.55));
    }
    x += width;
  }
}

function paintIcicles(brush: Brush, stream: Stream, { x, y, width, height }: Box): void {
  for (let along = scatter(stream, 4, 16); along < width - 10; along += scatter(stream, 8, 30)) {
    brush.fill(
      `M${x + along} ${y - 1}l3.5 ${height * scatter(stream, 0.4, 1)}L${x + along + 7} ${y - 1}Z`,
      light(ICE, 0.35),
    );
  }
}

function paintSnowcap(brush: Brush, stream: Stream, top: Box): void {
  const { x, y, width, height } = inset(top, 1);
  const lobes = Math.round(width / 16);
  const cap = rounded({ x, y, width, height: height * 0.5 }, 5);
  for (let lobe = 0; lobe < lobes; lobe++) {
    const radius = width / lobes / 2;
    cap.addPath(
      oval(x + (2 * lobe + 1) * radius, y + height * 0.45, radius, height * scatter(stream, 0.16, 0.45)),
    );
  }
  brush.at({ y: 3 }, () => brush.fill(cap, mix(SNOW, SLATE, 0.6)));
  brush.fill(cap, SNOW);
}

function paintFrostedStone(brush: Brush, stream: Stream, block: Block): void {
  const colour = weathered(stream, shade(SLATE, 0.2));
  paintBlock(brush, block, colour, () => {
    const { x, y } = middleOf(block.top);
    paintJoints(brush, block.front, 1, 30);
    if (rollPercent(stream, 50)) paintSnowcap(brush, stream, block.top);
    else paintCrack(brush, stream, x, y, shade(colour), 0.9);
    paintIcicles(brush, stream, block.front);
  });
}

function paintWindow(brush: Brush, front: Box): void {
  paintJoints(brush, front, 3, 36);
  for (const across of [-20, 20]) {
    const { x } = moved(middleOf(front), across, 0);
    const pane = archIn({ x: x - 13, y: front.y + 6, width: 26, height: front.height - 13 });
    brush.fill(pane, ICE);
    brush.stroke(`M${x} ${front.y + 6}v${front.height - 13}m-13-14h26`, shade(SLATE, 0.6), 2);
    brush.stroke(pane, INK, 2.5);
  }
}

function paintLibraryBay(brush: Brush, stream: Stream, block: Block): void {
  const { top, front } = block;
  const hasWindow = rollPercent(stream, 22);
  paintBlock(brush, block, hasWindow ? SLATE : WALNUT, () => {
    const shelf = { ...inset(front, 6), height: 17 };
    if (hasWindow) paintWindow(brush, front);
    else for (const down of [3, 24]) paintShelf(brush, stream, { ...shelf, y: front.y + down });
    paintSnowcap(brush, stream, top);
    paintIcicles(brush, stream, { ...front, height: 15 });
  });
}

function paintBookcase(brush: Brush, stream: Stream, block: Block): void {
  const tall = blockIn(outlineOf(block), 35);
  paintBlock(brush, tall, WALNUT, () => {
    const shelf = { ...inset(tall.front, 5), height: 13 };
    for (const down of [2, 18]) paintShelf(brush, stream, { ...shelf, y: tall.front.y + down });
    if (rollPercent(stream, 35)) paintSnowcap(brush, stream, tall.top);
  });
}

function paintFrozenBook(brush: Brush, stream: Stream, block: Block): void {
  paintBlock(brush, block, ICE, () => {
    brush.fill(rounded(block.front, 5), '#5c9cd8');
    brush.at({ ...middleOf(block.top), turn: scatter(stream, -0.5, 0.5) }, () => {
      brush.fill('M-9-11h18v22h-18Z', mix(pickOne(stream, BINDINGS), ICE, 0.4));
      brush.stroke('M-5-10v20M0-4h5', light(ICE), 1.8);
    });
    const { x, y } = block.top;
    brush.stroke(`M${x + 8} ${y + 20}l12-12m10 22l10-10`, SNOW, 3);
    paintIcicles(brush, stream, block.front);
  });
}

function paintArchiveCover(brush: Brush, stream: Stream, block: Block): void {
  if (rollPercent(stream, 64)) paintBookcase(brush, stream, block);
  else paintFrozenBook(brush, stream, block);
}

function paintSnowyShore(brush: Brush, stream: Stream, spot: Point): void {
  if (rollPercent(stream, 35)) {
    const lump = blob(stream, spot, scatter(stream, 8, 14), 8);
    brush.at({ y: 3 }, () => brush.fill(lump, SLATE));
    brush.fill(lump, mix(SNOW, SLATE, 0.2));
  }
}

function paintFloe(brush: Brush, stream: Stream, centre: Point): void {
  const spot = nudged(stream, centre, 9);
  if (rollPercent(stream, 58)) {
    brush.stroke(`M${spot.x - 11} ${spot.y}h15m5 0h3m-15 6h9`, faded(ICE, 0.4), 2);
    return;
  }
  const size = scatter(stream, 9, 16);
  const floe = polygon(hexagon(spot, size, size * 0.6).map((corner) => nudged(stream, corner, 2.5)));
  brush.at({ y: 4 }, () => brush.fill(floe, '#5c9cd8'));
  brush.fill(floe, light(ICE, 0.2));
}

/** Frozen Archive: a library's parquet and carpets, under creeping ice. */
export const ARCHIVE: Scenery = {
  ambient: '#34428c',
  gloom: '#c4d0f8',
  skylight: '#ffffff',
  hazardStain: '#a8d0f0',
  doorway: { post: '#c4d0f0', step: '#a4b0d8', gem: '#6fd0ff' },
  pool: { rim: '#b4d4f4', bank: '#6ca4d8', shallows: '#3878c0', depths: '#22448c' },
  props: [
    { picture: 'ice-spires' },
    { picture: 'books' },
    { picture: 'candelabra', glow: CANDLELIGHT },
    { picture: 'owl-statue' },
    { picture: 'ice-spires' },
    { picture: 'globe' },
    { picture: 'books' },
  ],
  paintFloor: paintArchiveFloor,
  paintLair: paintStarChart,
  paintBay: paintLibraryBay,
  paintWall: paintFrostedStone,
  paintCover: paintArchiveCover,
  paintShore: paintSnowyShore,
  paintPoolTile: paintFloe,
};

import type { Point } from '../../../../engine/arena/geometry.ts';
import { pickOne, rollPercent, type Stream } from '../../../../engine/core/random.ts';
import { paintBankStone, paintTuft, strewPebbles } from '../../../../stage/backdrop/ground.ts';
import { blob, hexagon, moved, nudged } from '../../../../stage/backdrop/shapes.ts';
import { anywhereIn, roundTheFloor } from '../../../../stage/backdrop/tiles.ts';
import { type Brush, oval, rounded, scatter } from '../../../../stage/brush.ts';
import { faded, mix, shade } from '../../../../stage/colours.ts';
import { paintCrack } from '../../../../stage/masonry.ts';
import { FLOOR, FLOOR_BOTTOM, FLOOR_RIGHT } from './floor-plan.ts';
import { paintNest } from './lairs.ts';
import type { Scenery, WallPiece } from './scenery.ts';
import { paintColumn, paintFlag } from './stonework.ts';

const GROUT = '#384670';
const FLAG = '#4a5e8c';
const FLAG_TINTS = ['#566e9c', '#42547f', '#525b90'];
const FLAG_SPACING = { x: 60, y: 48 };
const FLAG_RADIUS = { x: 38, y: 25.6 };
const MOSS = '#316c88';
const BANK_MOSS = '#357c88';
const GRASS = '#4aa8a4';
const GLOWCAP = '#2fd6c0';
const RIPPLE = '#5fc8f0';

function paintFlags(brush: Brush, stream: Stream): void {
  brush.fill(rounded(FLOOR, 0), GROUT);
  for (let column = 0; column * FLAG_SPACING.x <= FLOOR.width; column++) {
    const x = Math.min(FLOOR.x + column * FLAG_SPACING.x, FLOOR_RIGHT);
    for (let y = FLOOR.y + ((column % 2) * FLAG_SPACING.y) / 2; y <= FLOOR_BOTTOM; y += FLAG_SPACING.y) {
      const corners = hexagon({ x, y }, FLAG_RADIUS.x, FLAG_RADIUS.y).map((at) => nudged(stream, at, 1.1));
      const colour = mix(FLAG, pickOne(stream, FLAG_TINTS), scatter(stream, 0, 1));
      paintFlag(brush, stream, { x, y }, corners, colour);
    }
  }
}

function paintMoss(brush: Brush, stream: Stream, centre: Point, radius: number): void {
  const somewhereOnIt = () => nudged(stream, centre, radius * 0.75, radius * 0.36);
  const clumps = Array.from({ length: 7 }, () => blob(stream, somewhereOnIt(), radius * 0.55, radius * 0.32));
  brush.at({ y: 4 }, () => {
    for (const clump of clumps) brush.fill(clump, shade(MOSS, 0.4));
  });
  for (const clump of clumps) brush.fill(clump, MOSS);
  for (let sprout = 0; sprout < radius / 14; sprout++) {
    paintTuft(brush, stream, somewhereOnIt(), GRASS);
    const spore = somewhereOnIt();
    brush.fill(oval(spore.x, spore.y, 3, 2), mix(MOSS, GLOWCAP, 0.6));
  }
}

function paintFloor(brush: Brush, stream: Stream): void {
  paintFlags(brush, stream);
  for (const centre of roundTheFloor(stream, FLOOR, 6))
    paintMoss(brush, stream, centre, scatter(stream, 90, 150));
  for (let patch = 0; patch < 3; patch++) {
    paintMoss(brush, stream, anywhereIn(stream, FLOOR), scatter(stream, 30, 55));
  }
  strewPebbles(brush, stream, FLOOR, 50, '#62709f');
}

function paintWallPiece(brush: Brush, stream: Stream, piece: WallPiece): void {
  paintColumn(brush, stream, piece);
  const top = moved(piece.foot, 0, -piece.height);
  if (rollPercent(stream, 45)) {
    const patch = nudged(stream, top, 8, 4);
    brush.fill(blob(stream, patch, 22, 13), mix(piece.colour, '#2c8a90', 0.65));
    paintTuft(brush, stream, nudged(stream, patch, 8, 4), GRASS);
  } else {
    paintCrack(brush, stream, top.x, top.y, shade(piece.colour, 0.5), 1);
  }
}

function paintShore(brush: Brush, stream: Stream, spot: Point): void {
  if (rollPercent(stream, 55)) {
    paintBankStone(brush, stream, spot, '#7880b4');
    return;
  }
  brush.fill(blob(stream, spot, 13, 8), BANK_MOSS);
  paintTuft(brush, stream, moved(spot, 0, 2), GRASS);
}

function paintPoolTile(brush: Brush, stream: Stream, centre: Point): void {
  const { x, y } = nudged(stream, centre, 10);
  if (rollPercent(stream, 35)) {
    brush.stroke(oval(x, y, 13, 6), faded(RIPPLE, 0.35), 1.6);
    brush.stroke(oval(x, y, 5, 2.2), faded(RIPPLE, 0.7), 1.6);
  } else {
    brush.stroke(`M${x - 12} ${y}q4 4 8 0q4 4 8 0q4 4 8 0`, faded(RIPPLE, 0.55), 2);
  }
}

/** Glowcap Marsh: hexagonal flags under moss, walled by violet basalt. */
export const MARSH: Scenery = {
  ambient: '#2c2a6e',
  gloom: '#aca2e0',
  skylight: '#fff4e0',
  wall: '#8058b4',
  kerb: '#6f6fb0',
  hazardStain: '#5a2f78',
  pool: { rim: BANK_MOSS, bank: '#33356a', shallows: '#2890c8', depths: '#163f88' },
  props: [
    { picture: 'shroom', glow: GLOWCAP },
    { picture: 'frond' },
    { picture: 'crystal', glow: '#4cc9ff' },
    { picture: 'shroom', glow: GLOWCAP },
    { picture: 'rib' },
    { picture: 'frond' },
  ],
  paintFloor,
  paintLair: paintNest,
  paintWallPiece,
  paintShore,
  paintPoolTile,
};

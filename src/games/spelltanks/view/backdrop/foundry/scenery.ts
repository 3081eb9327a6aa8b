import type { Point } from '../../../../../engine/arena/geometry.ts';
import { rollPercent, type Stream } from '../../../../../engine/core/random.ts';
import {
  archIn,
  type Block,
  paintBlock,
  paintJoints,
  paintRivets,
  weathered,
} from '../../../../../stage/backdrop/blocks.ts';
import { paintBankStone } from '../../../../../stage/backdrop/ground.ts';
import { hexagon, nudged, softened } from '../../../../../stage/backdrop/shapes.ts';
import { middleOf } from '../../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, inset, oval, rounded, scatter } from '../../../../../stage/brush.ts';
import { faded, INK, light, shade } from '../../../../../stage/colours.ts';
import { FLOOR } from '../floor-plan.ts';
import type { Scenery } from '../scenery.ts';
import { BRASS, EMBER, paintFoundryFloor, paintGrate } from './floor.ts';
import { paintCrownedCog } from './lair.ts';

const IRON = '#9894b8';
const BRICK = '#c0705a';
const COPPER = '#dc8c50';
const WHITE_HEAT = '#ffe070';
const CRUST = '#64283a';

function paintPipe(brush: Brush, { x, y }: Point, length: number): void {
  const pipe = `M${x} ${y}h${length}`;
  brush.at({}, () => {
    brush.context.lineCap = 'butt';
    brush.stroke(pipe, INK, 14);
    brush.stroke(pipe, shade(COPPER, 0.15), 9);
    brush.at({ y: -2 }, () => brush.stroke(pipe, light(COPPER), 2.5));
  });
  const collar = rounded({ x: x + length / 2 - 4, y: y - 8, width: 8, height: 16 }, 2);
  brush.fill(collar, BRASS);
  brush.stroke(collar, INK, 2);
}

function paintGauge(brush: Brush, stream: Stream, spot: Point): void {
  brush.at({ ...spot, turn: scatter(stream, -1.2, 1.2) }, () => {
    brush.fill(oval(0, 0, 13.5), INK);
    brush.fill(oval(0, 0, 11.5), BRASS);
    brush.fill(oval(0, 0, 8), '#f4e6c8');
    brush.stroke('M0 1V-6', INK, 2.2);
  });
}

function paintValve(brush: Brush, spot: Point): void {
  brush.at(spot, () => {
    const wheel = 'M-11 0a11 11 0 0 0 22 0a11 11 0 0 0-22 0H11M0-11V11';
    brush.stroke(wheel, INK, 7);
    brush.stroke(wheel, BRASS, 3.2);
  });
}

function paintFurnaceBay(brush: Brush, stream: Stream, block: Block): void {
  const { top, front } = block;
  const middle = middleOf(front);
  paintBlock(brush, block, weathered(stream, IRON), () => {
    brush.fill(rounded(front, 4), shade(BRICK, 0.35));
    paintJoints(brush, front, 4, 24);
    if (rollPercent(stream, 50)) {
      const mouth = archIn({ x: middle.x - 25, y: front.y + 11, width: 50, height: front.height - 11 });
      brush.stroke(mouth, shade(IRON), 10);
      brush.fill(mouth, EMBER);
      brush.fill(`M${middle.x - 19} ${front.y + front.height}l4-18 8 8 7-17 7 17 8-8 4 18Z`, WHITE_HEAT);
      brush.stroke(`M${middle.x - 12} ${front.y + 15}v30m12 0v-33m12 3v30`, INK, 3);
      brush.stroke(mouth, INK, 2.5);
      brush.glow(middle.x, front.y + front.height, 64, EMBER, 0.4);
    } else {
      paintPipe(brush, { x: front.x, y: middle.y }, front.width);
      if (rollPercent(stream, 50)) paintGauge(brush, stream, middle);
      else paintValve(brush, middle);
    }
  });
  paintPipe(brush, { x: top.x, y: FLOOR.y - 58 }, top.width);
}

function paintIronWall(brush: Brush, stream: Stream, block: Block): void {
  const isBrick = rollPercent(stream, 30);
  const colour = weathered(stream, isBrick ? BRICK : shade(IRON, 0.15));
  paintBlock(brush, block, colour, () => {
    paintJoints(brush, block.front, 1, 20);
    if (isBrick) paintJoints(brush, block.top, 3, 26);
    else if (rollPercent(stream, 25)) paintGrate(brush, inset(block.top, 10), EMBER);
    else paintRivets(brush, inset(block.top, 10), shade(colour, 0.5));
  });
}

function paintWarningStripes(brush: Brush, { x, y, width, height }: Box): void {
  brush.fill(rounded({ x, y: y + 2, width, height: height - 6 }, 0), shade(BRASS, 0.1));
  for (let along = 2; along < width - 12; along += 15) {
    brush.fill(`M${x + along + 7} ${y + 2}h7l-7 ${height - 6}h-7Z`, shade(IRON, 0.9));
  }
}

function paintMachine(brush: Brush, stream: Stream, block: Block): void {
  const middle = middleOf(block.top);
  const isBoiler = rollPercent(stream, 28);
  const colour = isBoiler ? COPPER : light(IRON, 0.15);
  paintBlock(brush, block, colour, () => {
    paintRivets(brush, inset(block.top, 7.5), shade(colour, 0.5));
    if (isBoiler) {
      paintGauge(brush, stream, middle);
      paintGrate(brush, inset(block.front, 4), EMBER);
      return;
    }
    paintWarningStripes(brush, block.front);
    if (rollPercent(stream, 25)) paintValve(brush, middle);
    else if (rollPercent(stream, 40)) paintGrate(brush, inset(block.top, 12), EMBER);
    else brush.stroke(rounded(inset(block.top, 13), 3), shade(colour), 2.5);
  });
}

function paintClinker(brush: Brush, stream: Stream, spot: Point): void {
  if (rollPercent(stream, 65)) paintBankStone(brush, stream, spot, '#6c5464');
}

function paintLava(brush: Brush, stream: Stream, centre: Point): void {
  const spot = nudged(stream, centre, 10);
  if (rollPercent(stream, 60)) {
    const size = scatter(stream, 11, 22);
    const raft = softened(
      hexagon(spot, size, size * 0.7).map((corner) => nudged(stream, corner, 4)),
      4,
    );
    brush.stroke(raft, faded(EMBER, 0.35), 14);
    brush.stroke(raft, EMBER, 5);
    brush.fill(raft, CRUST);
  } else if (rollPercent(stream, 45)) {
    brush.glow(spot.x, spot.y, 26, WHITE_HEAT, 0.7);
  } else {
    brush.stroke(`M${spot.x - 14} ${spot.y}q7-6 14 0t14 0`, EMBER, 2.5);
  }
}

/** Ember Foundry: iron decks on a bed of cinders, lit by its furnaces. */
export const FOUNDRY: Scenery = {
  ambient: '#4c2844',
  gloom: '#d0bcd8',
  skylight: '#fff4e4',
  hazardStain: '#2c1c34',
  poolGlow: EMBER,
  doorway: { post: BRASS, step: '#9890a8', gem: '#ff8a2b' },
  pool: { rim: '#4c3848', bank: CRUST, shallows: '#f8981c', depths: '#c4481c' },
  props: [
    { picture: 'chimney', glow: EMBER },
    { picture: 'cogs' },
    { picture: 'barrel' },
    { picture: 'crucible', glow: EMBER },
    { picture: 'boiler' },
  ],
  paintFloor: paintFoundryFloor,
  paintLair: paintCrownedCog,
  paintBay: paintFurnaceBay,
  paintWall: paintIronWall,
  paintCover: paintMachine,
  paintShore: paintClinker,
  paintPoolTile: paintLava,
};

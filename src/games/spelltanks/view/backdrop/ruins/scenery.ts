import { pickOne, rollPercent, type Stream } from '../../../../../engine/core/random.ts';
import {
  archIn,
  type Block,
  paintBlock,
  paintCrate,
  paintJoints,
  weathered,
} from '../../../../../stage/backdrop/blocks.ts';
import { POND, paintGrassTuft, paintVine } from '../../../../../stage/backdrop/greenery.ts';
import { blob, moved, within } from '../../../../../stage/backdrop/shapes.ts';
import { middleOf } from '../../../../../stage/backdrop/tiles.ts';
import { type Brush, inset, rounded, scatter } from '../../../../../stage/brush.ts';
import { light, shade } from '../../../../../stage/colours.ts';
import { paintCrack } from '../../../../../stage/masonry.ts';
import type { Scenery } from '../scenery.ts';
import { paintCarving, paintRuinsFloor } from './floor.ts';
import { paintWingedSun } from './lair.ts';

const STONE = '#b9b4d6';
const SANDSTONE = '#e2c48e';
const MOSS = '#78b45e';
const TURQUOISE = '#48b4b8';
const TIMBER = '#d0904e';

function paintAge(brush: Brush, stream: Stream, { top, front }: Block, colour: string): void {
  const middle = middleOf(top);
  if (rollPercent(stream, 28)) {
    const side = pickOne(stream, [-1, 1]);
    const patch = { x: middle.x + side * (top.width / 2 - 9), y: front.y - 6 };
    within(brush, rounded(top, 6), () => {
      const moss = blob(stream, patch, 22, 15);
      moss.addPath(blob(stream, moved(patch, side * 6, -16), 12, 13));
      brush.stroke(moss, shade(MOSS, 0.25), 3);
      brush.fill(moss, MOSS);
    });
    paintVine(brush, stream, moved(patch, -side * 3, 5), front.height * scatter(stream, 0.5, 0.8));
    paintGrassTuft(brush, stream, moved(patch, -side * 2, -2));
  } else if (rollPercent(stream, 55)) {
    paintCrack(brush, stream, middle.x, middle.y, shade(colour, 0.35), 0.85);
  }
}

function paintMasonry(brush: Brush, stream: Stream, block: Block): void {
  const colour = weathered(stream, STONE);
  paintBlock(brush, block, colour, () => {
    paintJoints(brush, block.front, 2, 34);
    paintAge(brush, stream, block, colour);
  });
}

function paintRuinedBay(brush: Brush, stream: Stream, block: Block): void {
  const colour = weathered(stream, STONE);
  const { front } = block;
  paintBlock(brush, block, colour, () => {
    paintJoints(brush, front, 3, 36);
    const middle = middleOf(front);
    if (rollPercent(stream, 30)) {
      const niche = archIn({ x: middle.x - 17, y: front.y + 9, width: 34, height: front.height - 9 });
      brush.stroke(niche, shade(colour, 0.2), 8);
      brush.fill(niche, shade(colour, 0.88));
    } else {
      brush.fill(rounded({ ...front, y: front.y + 7, height: 27 }, 0), shade(SANDSTONE, 0.25));
      brush.stroke(
        `M${front.x} ${front.y + 7}h${front.width}m0 27h${-front.width}`,
        shade(TURQUOISE, 0.2),
        3,
      );
      for (const across of [-30, 0, 30])
        paintCarving(brush, stream, moved(middle, across, -2), shade(SANDSTONE, 0.62));
    }
    paintAge(brush, stream, block, colour);
  });
}

function paintRuinsCover(brush: Brush, stream: Stream, block: Block): void {
  if (rollPercent(stream, 72)) {
    paintMasonry(brush, stream, block);
  } else if (rollPercent(stream, 50)) {
    paintCrate(brush, block, TIMBER);
  } else {
    paintBlock(brush, block, STONE, () => {
      brush.fill(rounded(inset(block.top, 6), 4), shade(TURQUOISE, 0.2));
      paintCarving(brush, stream, middleOf(block.top), light(SANDSTONE));
      paintJoints(brush, block.front, 1, 11);
    });
  }
}

/** Sunken Ruins: a temple's pale stone, half lost under sand and grass. */
export const RUINS: Scenery = {
  ...POND,
  ambient: '#5a4a86',
  gloom: '#e2d8ec',
  skylight: '#fffdf0',
  hazardStain: '#a87c50',
  doorway: { post: SANDSTONE, step: '#d8c4a0', gem: '#4fe0d0' },
  props: ['bush', 'cactus', 'column', 'palm', 'urn', 'bush', 'idol', 'palm', 'rock', 'cactus', 'barrel'].map(
    (picture) => ({ picture }),
  ),
  paintFloor: paintRuinsFloor,
  paintLair: paintWingedSun,
  paintBay: paintRuinedBay,
  paintWall: paintMasonry,
  paintCover: paintRuinsCover,
};

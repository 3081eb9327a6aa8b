import { rollPercent, type Stream } from '../../../../../engine/core/random.ts';
import {
  type Block,
  outlineOf,
  paintBlock,
  paintCrate,
  weathered,
} from '../../../../../stage/backdrop/blocks.ts';
import { POND, paintFlower } from '../../../../../stage/backdrop/greenery.ts';
import { anywhereIn } from '../../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, inset, oval, scatter } from '../../../../../stage/brush.ts';
import { INK, light, shade } from '../../../../../stage/colours.ts';
import type { Scenery } from '../scenery.ts';
import { paintRangeFloor } from './floor.ts';

const HEDGE = '#54a856';
const PLANK = '#e0ac70';
const HAY = '#f0cc68';
const BUNTING = ['#ff7a6a', '#ffd24a', '#58b8ff', '#fff4e0'];
const FLAGS_TO_A_BAY = 4;

function paintHedge(brush: Brush, stream: Stream, block: Block): void {
  const colour = weathered(stream, HEDGE);
  paintBlock(brush, block, colour, () => {
    for (let sprig = 0; sprig < 7; sprig++) {
      const { x, y } = anywhereIn(stream, inset(block.top, 9));
      brush.stroke(
        `M${x - 5} ${y}q5 ${sprig % 2 ? -7 : 7} 10 0`,
        sprig % 2 ? light(colour) : shade(colour),
        2.5,
      );
    }
    for (let x = block.front.x + 8; x < block.front.x + block.front.width - 5; x += 11) {
      brush.fill(oval(x, block.front.y - 2, 6.5), colour);
    }
    if (rollPercent(stream, 40)) paintFlower(brush, stream, anywhereIn(stream, inset(block.top, 10)));
  });
}

function paintBunting(brush: Brush, { x, y, width }: Box): void {
  const sag = 18;
  brush.stroke(`M${x} ${y}q${width / 2} ${sag} ${width} 0`, INK, 2);
  for (let flag = 0; flag < FLAGS_TO_A_BAY; flag++) {
    const share = (flag + 0.5) / FLAGS_TO_A_BAY;
    brush.at(
      { x: x + share * width, y: y + 2 * sag * share * (1 - share), turn: (0.5 - share) * 0.7 },
      () => {
        const cloth = 'M-9 0H9L0 19Z';
        brush.fill(cloth, BUNTING[flag] ?? PLANK);
        brush.stroke(cloth, INK, 2);
      },
    );
  }
}

function paintFence(brush: Brush, stream: Stream, block: Block): void {
  const { x, width, y, height } = block.front;
  const picketWidth = width / 5;
  paintHedge(brush, stream, block);
  for (let picket = 0; picket < 5; picket++) {
    const rise = height + scatter(stream, 0, 5);
    const left = x + picket * picketWidth;
    const shape = `M${left} ${y + height}v${-rise}l${picketWidth / 2}-9l${picketWidth / 2} 9v${rise}Z`;
    brush.fill(shape, weathered(stream, PLANK));
    brush.stroke(`M${left + 5} ${y + 2}v${height - 12}`, light(PLANK), 2);
    brush.stroke(shape, INK, 2.5);
  }
  paintBunting(brush, { ...block.front, y: y + 4 });
}

function paintHayBale(brush: Brush, stream: Stream, block: Block): void {
  paintBlock(brush, block, HAY, () => {
    const outline = outlineOf(block);
    for (let straw = 0; straw < 12; straw++) {
      const { x, y } = anywhereIn(stream, inset(outline, 8));
      brush.stroke(`M${x - 5} ${y}l10 ${scatter(stream, -2, 2)}`, shade(HAY, 0.22), 1.6);
    }
    brush.stroke(`M${outline.x + 14} ${outline.y}v${outline.height}m20 0v${-outline.height}`, '#a85c40', 3);
  });
}

function paintYardCover(brush: Brush, stream: Stream, block: Block): void {
  if (rollPercent(stream, 65)) paintHayBale(brush, stream, block);
  else paintCrate(brush, block, shade(PLANK, 0.08));
}

/** The firing range: a mown training yard, hedged round and hung with bunting. */
export const RANGE: Scenery = {
  ...POND,
  ambient: '#487070',
  gloom: '#ececf4',
  skylight: '#fffcec',
  hazardStain: '#8c6c50',
  doorway: { post: PLANK, step: '#c4bcd0', gem: '#58b8ff' },
  props: ['tree', 'sunflowers', 'pennant', 'bush', 'barrel', 'straw-butt', 'tree', 'sunflowers', 'crate'].map(
    (picture) => ({ picture }),
  ),
  paintFloor: paintRangeFloor,
  paintBay: paintFence,
  paintWall: paintHedge,
  paintCover: paintYardCover,
};

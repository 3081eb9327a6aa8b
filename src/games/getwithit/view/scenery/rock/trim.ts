// What edges the rock. Each piece is painted in its edge's own frame: x runs along it, and y into the rock.

import { rollPercent, type Stream } from '../../../../../engine/core/random.ts';
import { paintRivets } from '../../../../../stage/backdrop/blocks.ts';
import { paintTuft } from '../../../../../stage/backdrop/ground.ts';
import { type Box, type Brush, inset, oval, rounded, scatter } from '../../../../../stage/brush.ts';
import { CREAM, faded, INK, light, mix, shade } from '../../../../../stage/colours.ts';
import { paintCrack } from '../../../../../stage/masonry.ts';
import type { Bounds } from '../../../rules/shapes.ts';
import type { Bond } from '../courses.ts';
import type { Palette } from '../palettes.ts';
import type { Edge } from './outline.ts';
import { sectionsIn } from './terrain.ts';

export interface Stonework extends Pick<Bond, 'course' | 'length' | 'stone'> {
  /** The radius of a stone's corners. */
  rounding: number;
  isRiveted: boolean;
  /** What stands up from the moss. */
  sprig: 'grass' | 'caps' | 'flowers' | 'none';
}

export interface Trimming {
  brush: Brush;
  /** Trim that starts outside this cannot reach the chunk. */
  area: Bounds;
  palette: Palette;
  stonework: Stonework;
}

const CAPSTONE = { length: 66, height: 25, lip: 6, shadow: 9 };
const QUOIN = { length: 34, long: 34, short: 20 };
const UNDERSIDE = { length: 46, height: 13 };
const MOSS = { pitch: 132, percent: 58, drip: 12 };

export function paintCapstones({ brush, area, palette, stonework }: Trimming, edge: Edge): void {
  for (const { start, end, stream } of sectionsIn(edge, area, CAPSTONE.length, 'capstone')) {
    const stone = { x: start, y: 0, width: end - start, height: CAPSTONE.height + scatter(stream, 0, 3) };
    const face = mix(palette.capstone, palette.brick, scatter(stream, 0, 0.22));
    const radius = stonework.rounding + 1;
    brush.fill(rounded({ ...stone, height: CAPSTONE.height + CAPSTONE.shadow }, 0), faded(INK, 0.3));
    brush.fill(rounded({ ...stone, height: CAPSTONE.height / 2 }, 0), INK);
    brush.fill(rounded(stone, radius), shade(face));
    brush.fill(rounded({ ...stone, height: stone.height - CAPSTONE.lip }, radius), face);
    if (stone.width > 24) {
      brush.stroke(`M${start + 7} 4.5H${end - 7}`, light(face, 0.6), 3);
      if (stonework.isRiveted)
        paintRivets(brush, { ...inset(stone, 10), y: 12, height: 0 }, shade(face, 0.5));
      else if (rollPercent(stream, 18)) paintCrack(brush, stream, (start + end) / 2, 12, shade(face), 0.55);
    }
    brush.stroke(rounded(stone, radius), INK, 3);
  }
}

function paintEdgeStone({ brush, palette, stonework }: Trimming, stone: Box, face: string): void {
  const shape = rounded(stone, stonework.rounding);
  brush.fill(shape, shade(face, 0.25));
  brush.fill(rounded({ ...stone, height: stone.height - 4 }, stonework.rounding), face);
  brush.stroke(shape, mix(palette.brick, INK, 0.72), 2.5);
}

/** Long and short stones in turn. They are paler than the bricks, so that a wall stands out from the backdrop. */
export function paintQuoins(trimming: Trimming, edge: Edge): void {
  const { brush, area, palette, stonework } = trimming;
  const facesLight = edge.along.y < 0;
  for (const { start, end, stream } of sectionsIn(edge, area, QUOIN.length, 'quoin')) {
    const width = end - start;
    const depth = Math.round(start / width) % 2 ? QUOIN.long : QUOIN.short;
    const face = mix(palette.brick, palette.capstone, (facesLight ? 0.42 : 0.24) + scatter(stream, 0, 0.14));
    paintEdgeStone(trimming, { x: start, y: -6, width, height: depth + 6 }, face);
    if (width < 16) continue;
    brush.stroke(`M${start + 6} 5H${end - 6}`, light(face, 0.35), 2.5);
    if (stonework.isRiveted) brush.fill(oval(start + width / 2, depth - 9, 2), shade(face, 0.5));
  }
}

export function paintUnderside(trimming: Trimming, edge: Edge): void {
  for (const { start, end, stream } of sectionsIn(edge, trimming.area, UNDERSIDE.length, 'underside')) {
    const stone = { x: start, y: -6, width: end - start, height: UNDERSIDE.height + 6 };
    paintEdgeStone(trimming, stone, shade(trimming.palette.brick, scatter(stream, 0.3, 0.42)));
  }
}

function paintSprig({ brush, palette, stonework }: Trimming, stream: Stream, x: number): void {
  if (stonework.sprig === 'none') return;
  const colour = light(palette.growth, 0.2);
  if (stonework.sprig === 'caps') {
    brush.stroke(`M${x} -3v-7m9 7v-4`, palette.capstone, 2.5);
    brush.fill(`M${x - 6} -9a6 6 0 0 1 12 0ZM${x + 5} -6a4 4 0 0 1 8 0Z`, light(palette.growth, 0.45));
    return;
  }
  paintTuft(brush, stream, { x, y: -3 }, colour);
  if (stonework.sprig !== 'flowers') return;
  brush.stroke(`M${x - 7} -12h.1M${x + 6} -15h.1`, CREAM, 6);
  brush.stroke(`M${x - 7} -12h.1M${x + 6} -15h.1`, '#ff8fa8', 2.5);
}

export function paintMoss(trimming: Trimming, edge: Edge): void {
  const { brush, area, palette } = trimming;
  for (const { start, end, stream } of sectionsIn(edge, area, MOSS.pitch, 'moss')) {
    const drips = Math.floor(scatter(stream, 2, 7));
    const width = drips * MOSS.drip;
    const slack = end - start - width - 12;
    if (slack < 0 || !rollPercent(stream, MOSS.percent)) continue;
    const left = start + 6 + scatter(stream, 0, slack);
    let shape = `M${left} -2h${width}v6`;
    for (let drip = 0; drip < drips; drip++) {
      const fall = scatter(stream, 3, drip % 2 ? 24 : 9);
      shape += `q0 ${fall} ${-MOSS.drip / 2} ${fall}t${-MOSS.drip / 2} ${-fall}`;
    }
    brush.fill(`${shape}Z`, palette.growth);
    brush.stroke(`${shape}Z`, INK, 2.5);
    brush.stroke(`M${left + 5} 2h${width * 0.55}`, light(palette.growth, 0.4), 2.5);
    if (rollPercent(stream, 65)) paintSprig(trimming, stream, left + width * scatter(stream, 0.25, 0.7));
  }
}

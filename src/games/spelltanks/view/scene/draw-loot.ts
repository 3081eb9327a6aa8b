import type { Canvas } from '../../../../stage/arena/canvas.ts';
import { packPicture } from '../../../../stage/art.ts';
import type { Atlas } from '../../../../stage/atlas.ts';
import { CREAM, GOLD } from '../../../../stage/colours.ts';
import { arch } from '../../../../stage/timeline.ts';
import type { Part } from '../../rules/gun/parts.ts';
import { LOOT_REST_TICKS } from '../../rules/loot.ts';
import type { Loot } from '../../rules/state.ts';
import { plainIconOf } from '../art.ts';
import { colourOf } from '../palette.ts';

const SCALE = 0.25;
const TOSS = 60;

function iconIn(atlas: Atlas, part: Part): string {
  const own = packPicture(part.icon) ? part.icon : `icon-${part.icon}`;
  return atlas.pick(own) ?? `icon-${plainIconOf(part)}`;
}

/** A part is tossed up as it drops, and then bobs over its shadow. */
export function drawLoot(canvas: Canvas, atlas: Atlas, { x, y, part, ageTicks }: Loot): void {
  const { floor, air, top, nowMs, alpha } = canvas;
  const toss = Math.min(1, (ageTicks + alpha) / (LOOT_REST_TICKS * 0.7));
  const up = y - 14 - TOSS * arch(toss) - 4 * Math.sin(nowMs / 220);
  const turn = (1 - toss) * 6 + 0.1 * Math.sin(nowMs / 310);
  floor.put('shadow', x, y + 14, 0.4);
  air.put('glow', x, up, 0.85, 0.7, GOLD);
  top.put(`${part.kind}-tile`, x, up, SCALE, 1, colourOf(part), turn);
  top.put(iconIn(atlas, part), x, up, SCALE * 0.92, 1, undefined, turn);
  top.put('twinkle', x + 20, up - 20, 0.13 * Math.abs(Math.sin(nowMs / 260)), 1, CREAM);
}

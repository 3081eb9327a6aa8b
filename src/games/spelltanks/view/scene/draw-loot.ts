import type { Canvas } from '../../../../stage/arena/canvas.ts';
import { CREAM, GOLD } from '../../../../stage/colours.ts';
import { arch } from '../../../../stage/timeline.ts';
import { LOOT_REST_TICKS } from '../../rules/loot.ts';
import type { Loot } from '../../rules/state.ts';
import { iconNameOf } from '../art.ts';
import { colourOf } from '../palette.ts';

const SCALE = 0.25;
const TOSS = 60;

/** A part is tossed up as it drops, and then bobs over its shadow. */
export function drawLoot({ floor, air, top, nowMs, alpha }: Canvas, { x, y, part, ageTicks }: Loot): void {
  const toss = Math.min(1, (ageTicks + alpha) / (LOOT_REST_TICKS * 0.7));
  const up = y - 14 - TOSS * arch(toss) - 4 * Math.sin(nowMs / 220);
  const turn = (1 - toss) * 6 + 0.1 * Math.sin(nowMs / 310);
  floor.put('shadow', x, y + 14, 0.4);
  air.put('glow', x, up, 0.85, 0.7, GOLD);
  top.put(`${part.kind}-tile`, x, up, SCALE, 1, colourOf(part), turn);
  top.put(`icon-${iconNameOf(part)}`, x, up, SCALE * 0.92, 1, undefined, turn);
  top.put('twinkle', x + 20, up - 20, 0.13 * Math.abs(Math.sin(nowMs / 260)), 1, CREAM);
}

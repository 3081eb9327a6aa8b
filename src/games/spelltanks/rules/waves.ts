import type { Spawn } from '../../../engine/arena/state.ts';
import { lerp } from '../../../engine/core/maths.ts';
import { openStream, pickOne, type Range } from '../../../engine/core/random.ts';
import type { Content } from './content-types.ts';
import { dungeonAt } from './map.ts';
import { type Journey, roomOf } from './state.ts';

/** Endless enemies stop growing here, far past any gun. */
const MOST = { vigour: 1e4, power: 100 };

/** How hard the tanks of the room are. */
export function menaceOf(content: Content, journey: Journey): { vigour: number; power: number } {
  const { campaign, dungeons } = content;
  const last = dungeons.length - 1;
  let { vigour, power } = dungeonAt(content, Math.min(journey.level, last));
  for (let level = last; level < journey.level; level++) {
    vigour = Math.min(MOST.vigour, vigour * campaign.endless.vigour);
    power = Math.min(MOST.power, power * campaign.endless.power);
  }
  return { vigour: vigour * (1 + (roomOf(journey).distance * campaign.vigourPerRoom) / 100), power };
}

/** The room's first preset makes up half of each wave, or more. */
export function wavesOf(content: Content, journey: Journey): Spawn[][] {
  const { kind, distance, presets } = roomOf(journey);
  const [lead, ...others] = presets;
  if (!lead) return [];
  if (kind === 'boss') return [[{ type: lead.body, armoured: false }]];
  const dungeon = dungeonAt(content, Math.min(journey.level, content.dungeons.length - 1));
  const stream = openStream(journey.seed, 'waves', journey.level, journey.at);
  const along = Math.min(1, (distance - 1) / Math.max(1, dungeon.path.length - 1));
  const scaled = ({ min, max }: Range) => Math.round(lerp(min, max, along));
  const count = kind === 'circle' ? content.campaign.circle.waves : scaled(dungeon.waves);
  return Array.from({ length: count }, () =>
    Array.from({ length: scaled(dungeon.waveSize) }, (_, index) => {
      const { body } = index % 2 === 0 || others.length === 0 ? lead : pickOne(stream, others);
      return { type: body, armoured: false };
    }),
  );
}

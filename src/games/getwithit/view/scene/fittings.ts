// What stands still in a level: spikes, coins, checkpoints and the goal.

import { isWithin } from '../../../../engine/arena/geometry.ts';
import { CREAM, GOLD, HEALING } from '../../../../stage/colours.ts';
import type { Level } from '../../rules/level.ts';
import { footOf, onSlab } from '../../rules/shapes.ts';
import { METRE } from '../scenery/units.ts';
import { inView, type Picture, stand } from './frame.ts';

/** A tile of spikes, in its sprite's units: its width, its height, and how far its base is below the middle. */
const SPIKE_TILE = { width: 128, height: 91, base: 56 };
/** The tips reach past what hurts, and never fall short of it. */
const SPIKE_OVERHANG = 1.15;
const MOST_SPIKE_TILES = 200;
const SIZES = { coin: 0.46, flag: 1.15, door: 1.7, lady: 0.95 };
const GREETING_METRES = 6;

function drawSpikes({ content, atlas, stage, shows }: Picture, bed: Level['traps'][number]): void {
  const { sprite } = content.traps.get(bed.trap);
  const size = (bed.height * SPIKE_OVERHANG * METRE) / SPIKE_TILE.height;
  const fitting = Math.round((bed.width * METRE) / (SPIKE_TILE.width * size));
  const count = Math.min(MOST_SPIKE_TILES, Math.max(1, fitting));
  for (let tile = 0; tile < count; tile++) {
    const across = ((tile + 0.5) / count - 0.5) * bed.width;
    const middle = onSlab(bed, { x: across, y: bed.height / 2 - (SPIKE_TILE.base * size) / METRE });
    if (!shows(middle, bed.height + 1)) continue;
    const { x, y } = inView(middle);
    const put = stage.put(atlas.pick(sprite) ?? 'spikes', x, y, size, 1, undefined, bed.angle);
    put.scale.x = (bed.width * METRE) / count / SPIKE_TILE.width;
  }
}

export function drawTraps(picture: Picture): void {
  for (const bed of picture.climb.level.traps) {
    if (picture.shows(bed, bed.width + bed.height)) drawSpikes(picture, bed);
  }
}

function drawCoins({ climb: { level, coinsTaken }, nowMs, back, shows }: Picture): void {
  level.coins.forEach((coin, index) => {
    if (!shows(coin, 1) || coinsTaken.includes(index)) return;
    const phase = nowMs / 380 + index * 0.9;
    const { x, y } = inView(coin);
    const lifted = y + 3 * Math.sin(phase);
    back.put('glow', x, lifted, 0.55, 0.3, GOLD);
    back.put('coin', x, lifted, SIZES.coin).scale.x *= 0.3 + 0.7 * Math.abs(Math.cos(phase));
    back.put('twinkle', x + 14, lifted - 14, 0.11 * Math.max(0, Math.sin(phase * 0.7)), 0.9, CREAM);
  });
}

function drawCheckpoints({ climb: { level, checkpoint }, nowMs, back, shows }: Picture): void {
  level.checkpoints.forEach((place, index) => {
    if (!shows(place)) return;
    const foot = inView(place);
    const isCurrent = index === checkpoint;
    if (isCurrent) back.put('glow', foot.x, foot.y - 90, 1.5, 0.4, HEALING);
    stand(
      back,
      isCurrent ? 'flag-up' : 'flag-down',
      foot,
      SIZES.flag,
      1,
      isCurrent ? 1 + 0.02 * Math.sin(nowMs / 160) : 1,
    );
  });
}

function drawGoal({ climb: { level, knight }, nowMs, back, shows }: Picture): void {
  const { goal } = level;
  if (!shows(footOf(goal), 4)) return;
  const foot = inView(footOf(goal));
  const isNear = isWithin(knight, footOf(goal), GREETING_METRES);
  back.put('glow', foot.x, foot.y - 80, 2.6, isNear ? 0.5 : 0.25, GOLD);
  if (goal.figure === 'door') {
    stand(back, isNear ? 'door-open' : 'door', foot, SIZES.door);
    return;
  }
  back.put('shadow', foot.x, foot.y + 2, 0.6);
  const facing = knight.x < goal.x ? -1 : 1;
  stand(
    back,
    isNear ? 'lady-knight-wave' : 'lady-knight',
    foot,
    SIZES.lady,
    facing,
    1 + 0.025 * Math.sin(nowMs / 150),
  );
}

export function drawFittings(picture: Picture, hasCheckpoints: boolean): void {
  drawGoal(picture);
  if (hasCheckpoints) drawCheckpoints(picture);
  drawCoins(picture);
}

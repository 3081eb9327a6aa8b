// What tells one use of a room from another. All of it is flat and has no ink line, so that none passes for cover.

import type { Point } from '../../../../engine/arena/geometry.ts';
import type { Stream } from '../../../../engine/core/random.ts';
import { blob, moved, roundTheWheel } from '../../../../stage/backdrop/shapes.ts';
import { cornerOf, HAZARD, middleOf, TILE, tilesMarked } from '../../../../stage/backdrop/tiles.ts';
import { type Box, type Brush, inset, oval, rounded, scatter, star } from '../../../../stage/brush.ts';
import { CREAM, faded, GOLD, INK, light, mix, shade } from '../../../../stage/colours.ts';
import { type FloorPlan, wallFootOf } from './floor-plan.ts';
import type { Scenery } from './scenery.ts';

const SHRINE_RADIUS = 112;
const SHRINE_LIGHT = '#fff0b8';
const SHRINE_FROM_WALL = 330;
const LAIR_RADIUS = 172;
const RIM_WIDTH = 24;
const SPIKE_PLATE = '#4a3f68';
const SPIKE_HOLES = [
  [12, 13],
  [36, 13],
  [24, 24],
  [12, 35],
  [36, 35],
] as const;
const BLANKET = '#3f8fb0';
const LINEN = '#e2d2aa';

/** In a cleared room the spikes are down, and only their holes show. */
export function paintSpikePlates(brush: Brush, floor: Box, rows: readonly string[]): void {
  const plates = new Path2D();
  for (const tile of tilesMarked(rows, HAZARD)) {
    plates.addPath(rounded(inset({ ...cornerOf(floor, tile), width: TILE, height: TILE }, -1), 5));
  }
  brush.stroke(plates, faded(INK, 0.22), 7);
  brush.fill(plates, shade(SPIKE_PLATE));
  for (const tile of tilesMarked(rows, HAZARD)) {
    brush.at(cornerOf(floor, tile), () => {
      brush.fill(rounded(inset({ x: 0, y: 0, width: TILE, height: TILE }, 2), 5), light(SPIKE_PLATE));
      for (const [x, y] of SPIKE_HOLES) brush.fill(oval(x, y, 5.5, 3.5), faded(INK, 0.75));
    });
  }
}

/** A round pavement with a rim of kerbstones, about the origin. */
function paintDisc(brush: Brush, radius: number, stone: string): void {
  brush.fill(oval(0, 3, radius + 3), faded(INK, 0.25));
  brush.fill(oval(0, 0, radius), light(stone, 0.1));
  roundTheWheel(brush, Math.round(radius / 7), () => {
    brush.stroke(`M0 ${radius - 1}v${-RIM_WIDTH}`, shade(stone, 0.25), 2.5);
  });
  brush.fill(oval(0, 0, radius - RIM_WIDTH), stone);
  brush.stroke(oval(0, 0, radius - RIM_WIDTH), shade(stone, 0.25), 3);
}

export function paintLair(brush: Brush, stream: Stream, { lair }: FloorPlan, scenery: Scenery): void {
  brush.at(lair, () => {
    paintDisc(brush, LAIR_RADIUS, scenery.inlay.stone);
    brush.stroke(oval(0, 0, LAIR_RADIUS - RIM_WIDTH - 12), scenery.inlay.line, 3);
    scenery.paintEmblem(brush, stream);
  });
}

function shrineOn(floor: Box): Point {
  return { x: middleOf(floor).x, y: floor.y + SHRINE_FROM_WALL };
}

export function paintShrine(brush: Brush, floor: Box, { inlay }: Scenery): void {
  const marble = mix(inlay.stone, '#d8d4ec', 0.65);
  const gilding = mix(GOLD, marble, 0.25);
  brush.at(shrineOn(floor), () => {
    paintDisc(brush, SHRINE_RADIUS, marble);
    brush.stroke(oval(0, 0, 76), gilding, 4);
    brush.fill(star(8, 70, 34), gilding);
    brush.fill(oval(0, 0, 27), light(marble, 0.5));
  });
}

/** Goes over the room's lighting, which would otherwise dim it. */
export function paintShrineLight(brush: Brush, stream: Stream, floor: Box): void {
  brush.at(shrineOn(floor), () => {
    const top = -SHRINE_FROM_WALL;
    const shaft = brush.context.createLinearGradient(0, top, 0, 0);
    shaft.addColorStop(0, faded(SHRINE_LIGHT, 0));
    shaft.addColorStop(1, faded(SHRINE_LIGHT, 0.15));
    for (const radius of [SHRINE_RADIUS, SHRINE_RADIUS * 0.6]) {
      brush.fill(`M${-radius / 2} ${top}h${radius}L${radius} 0a1 1 0 0 1 ${-2 * radius} 0Z`, shaft);
    }
    brush.glow(0, 0, SHRINE_RADIUS * 2, SHRINE_LIGHT, 0.3);
    roundTheWheel(brush, 9, () => {
      const glint = { y: SHRINE_RADIUS * scatter(stream, 1.05, 1.45), scale: scatter(stream, 0.6, 1.1) };
      brush.at(glint, () => brush.fill(star(4, 9, 2.5), faded(CREAM, 0.8)));
    });
  });
}

/** Trodden ground and a bedroll, before the tent and the fire. */
export function paintCampGround(brush: Brush, stream: Stream, plan: FloorPlan, { inlay }: Scenery): void {
  const wallFoot = wallFootOf(plan);
  for (const across of [-148, 132]) {
    brush.fill(blob(stream, moved(wallFoot, across, 26), 96, 62), faded(shade(inlay.stone, 0.04), 0.7));
  }
  brush.at({ ...moved(wallFoot, 152, 58), turn: -0.12 }, () => {
    const bedroll = { x: -40, y: -17, width: 80, height: 34 };
    brush.fill(rounded({ ...bedroll, y: bedroll.y + 4 }, 8), shade(BLANKET, 0.55));
    brush.fill(rounded(bedroll, 8), BLANKET);
    brush.stroke('M-28-15v30M-19-15v30', LINEN, 3);
    brush.fill(rounded({ x: 18, y: -13, width: 18, height: 26 }, 6), LINEN);
  });
}

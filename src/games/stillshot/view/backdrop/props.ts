import { pickOne, type Stream } from '../../../../engine/core/random.ts';
import { type PlacedProp, type Prop, propPlacer } from '../../../../stage/backdrop/props.ts';
import { moved } from '../../../../stage/backdrop/shapes.ts';
import { scatter } from '../../../../stage/brush.ts';
import { placeFlanks } from './flanks.ts';
import { bottomOf, eitherSide, type FloorPlan, wallFootOf } from './floor-plan.ts';
import type { RoomUse, Scenery } from './scenery.ts';

/** Props stand hard against the back wall, so that none passes for cover. */
const FROM_THE_WALL = 5;

/** Their feet are from the foot of the middle of the back wall. */
const CAMP: readonly PlacedProp[] = [
  { picture: 'prop-tent', foot: { x: -148, y: FROM_THE_WALL + 8 }, scale: 1, facing: -1 },
  { picture: 'prop-barrel', foot: { x: 174, y: FROM_THE_WALL }, scale: 0.46, facing: 1 },
  {
    picture: 'prop-campfire',
    glow: '#ffb347',
    foot: { x: 120, y: FROM_THE_WALL + 14 },
    scale: 0.6,
    facing: 1,
  },
];

/**
 * From the farthest row to the nearest. `below` is from the floor's near edge. `distances` are from the path, which
 * is left clear for the thumb.
 */
const FOREGROUND = [
  { size: 'low', below: 112, scale: 0.55, distances: [110, 212] },
  { size: 'tall', below: 186, scale: 0.86, distances: [156, 262] },
  { size: 'low', below: 250, scale: 0.7, distances: [108, 212] },
] as const;

/** With no door to flank, the doorside props stand between the wall's hangings. */
const ALONG_THE_WALL = { distances: [186, 356], scale: 0.5 };

function pairOf(plan: FloorPlan, prop: Prop, distance: number, scale: number): PlacedProp[] {
  const y = plan.floor.y + FROM_THE_WALL;
  return eitherSide(plan, distance).map((x) => ({ ...prop, foot: { x, y }, scale, facing: 1 }));
}

function pitchCamp(plan: FloorPlan): PlacedProp[] {
  return CAMP.map((prop) => ({ ...prop, foot: moved(wallFootOf(plan), prop.foot.x, prop.foot.y) }));
}

function placeForeground(stream: Stream, plan: FloorPlan, { props }: Scenery): PlacedProp[] {
  return FOREGROUND.flatMap(({ size, below, scale, distances }) => {
    const { placed, place } = propPlacer(stream, props[size]);
    for (const side of [-1, 1]) {
      for (const distance of distances) {
        const x = wallFootOf(plan).x + side * (distance + scatter(stream, -8, 8));
        place(x, bottomOf(plan.floor) + below + scatter(stream, -9, 9), scale * scatter(stream, 0.9, 1.1));
      }
    }
    return placed;
  });
}

/** From the farthest to the nearest. */
export function placeProps(stream: Stream, plan: FloorPlan, scenery: Scenery, use: RoomUse): PlacedProp[] {
  const { corners, doorside } = scenery.props;
  if (plan.entrance === 'left') {
    const { distances, scale } = ALONG_THE_WALL;
    const alongWall = distances.flatMap((distance) => pairOf(plan, doorside, distance, scale));
    return [...alongWall, ...placeFlanks(stream, plan, scenery)];
  }
  return [
    ...pairOf(plan, pickOne(stream, corners), 248, 1.05),
    ...(use === 'start' ? pitchCamp(plan) : pairOf(plan, doorside, 104, 0.62)),
    ...placeForeground(stream, plan, scenery),
  ];
}

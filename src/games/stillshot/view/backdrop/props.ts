import { pickOne, type Stream } from '../../../../engine/core/random.ts';
import { type PlacedProp, type Prop, propPlacer } from '../../../../stage/backdrop/props.ts';
import { scatter } from '../../../../stage/brush.ts';
import { DOOR_FOOT, eitherSide, FLOOR, FLOOR_BOTTOM, VIEW } from './floor-plan.ts';
import type { RoomUse, Scenery } from './scenery.ts';

/** Props stand hard against the back wall, so that none passes for cover. */
const WALL_FOOT = FLOOR.y + 5;

const CAMP: readonly PlacedProp[] = [
  { picture: 'prop-tent', foot: { x: 140, y: WALL_FOOT + 8 }, scale: 1, facing: -1 },
  { picture: 'prop-barrel', foot: { x: 462, y: WALL_FOOT }, scale: 0.46, facing: 1 },
  { picture: 'prop-campfire', glow: '#ffb347', foot: { x: 408, y: WALL_FOOT + 14 }, scale: 0.6, facing: 1 },
];

/** From the farthest row to the nearest. `distances` are from the path, which is left clear for the thumb. */
const FOREGROUND = [
  { size: 'low', y: FLOOR_BOTTOM + 112, scale: 0.55, distances: [110, 212] },
  { size: 'tall', y: FLOOR_BOTTOM + 186, scale: 0.86, distances: [156, 262] },
  { size: 'low', y: VIEW.height + 8, scale: 0.7, distances: [108, 212] },
] as const;

function pairOf(prop: Prop, distance: number, scale: number): PlacedProp[] {
  return eitherSide(distance).map((x) => ({ ...prop, foot: { x, y: WALL_FOOT }, scale, facing: 1 }));
}

function placeForeground(stream: Stream, { props }: Scenery): PlacedProp[] {
  return FOREGROUND.flatMap(({ size, y, scale, distances }) => {
    const { placed, place } = propPlacer(stream, props[size]);
    for (const side of [-1, 1]) {
      for (const distance of distances) {
        const x = DOOR_FOOT.x + side * (distance + scatter(stream, -8, 8));
        place(x, y + scatter(stream, -9, 9), scale * scatter(stream, 0.9, 1.1));
      }
    }
    return placed;
  });
}

/** From the farthest to the nearest. */
export function placeProps(stream: Stream, scenery: Scenery, use: RoomUse): PlacedProp[] {
  const { corners, doorside } = scenery.props;
  return [
    ...pairOf(pickOne(stream, corners), 248, 1.05),
    ...(use === 'start' ? CAMP : pairOf(doorside, 104, 0.62)),
    ...placeForeground(stream, scenery),
  ];
}

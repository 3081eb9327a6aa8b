import type { ComponentChildren } from 'preact';
import type { Point } from '../../../../engine/arena/geometry.ts';
import { Icon, Picture } from '../../../../ui/Icon.tsx';
import { beyond, isKnown, type Room } from '../../rules/map.ts';
import { art } from '../art.ts';
import { portraitOf } from '../portraits.ts';
import { isSpent, leaderOf } from './room-news.ts';
import './Chart.css';

/** Each door is drawn by the room to its west or north. */
const OWN_SIDES = ['east', 'south'] as const;

interface ChartProps {
  rooms: readonly Room[];
  /** The place on the grid that is in the middle of whatever holds the chart. */
  centre: Point;
  children(room: Room): ComponentChildren;
}

/** The known rooms and the doors that have been seen, on a grid of `--across` by `--down`. */
export function Chart({ rooms, centre, children }: ChartProps) {
  const known = rooms.filter((room) => isKnown(rooms, room));
  const hasDoor = (room: Room, next: Room | undefined) => next && (room.visited || next.visited);
  return (
    <span class="chart" style={{ '--centre-x': centre.x, '--centre-y': centre.y }}>
      {known.map((room) => (
        <span key={room} class="chart-cell" style={{ '--x': room.x, '--y': room.y }}>
          {OWN_SIDES.filter((side) => hasDoor(room, beyond(known, room, side))).map((side) => (
            <span key={side} class="chart-door" data-side={side} />
          ))}
          {children(room)}
        </span>
      ))}
    </span>
  );
}

/** A room has the colour and the picture of whoever leads its fight, and a badge if it is more than a fight. */
export function RoomFace({ room, isHere }: { room: Room; isHere: boolean }) {
  const leader = leaderOf(room);
  const isStairs = room.kind === 'boss' && room.cleared;
  const isDone = isSpent(room);
  const hasBadge = room.kind !== 'fight' && !(isHere && isDone);
  return (
    <span
      class="room-face"
      style={{ '--leader': leader?.colour }}
      data-visited={room.visited || undefined}
      data-here={isHere || undefined}
      data-spent={isDone || undefined}
    >
      {isHere && <Picture src={art.get('portrait')} />}
      {!isHere && leader && <Picture class="room-leader" src={portraitOf(leader.body)} />}
      {hasBadge && <Picture class="room-badge" src={art.get(isStairs ? 'stairs' : `room-${room.kind}`)} />}
      {!isHere && isDone && room.kind !== 'start' && <Icon name="check" />}
    </span>
  );
}

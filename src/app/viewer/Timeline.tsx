import { useComputed } from '@preact/signals';
import { useState } from 'preact/hooks';
import type { GameTypes } from '../../engine/core/game.ts';
import { clamp } from '../../engine/core/maths.ts';
import type { Mark } from '../../engine/runs/marks.ts';
import { markNear, roomAt, timeOf } from './moments.ts';
import type { ViewerProps } from './viewer-props.ts';
import './Timeline.css';

/** Shares of the timeline's length. */
const POINTING_REACH = 0.005;
const LEAST_LABELLED_ROOM = 0.025;
/** While a reel is being read, its marks are drawn afresh this many times. */
const REDRAWS = 50;

/** Each kind of mark has its own shape and lane, and is one path however many there are. */
function Marks<T extends GameTypes, Profile>({ projector }: ViewerProps<T, Profile>) {
  const { marks } = projector.reel;
  const length = Math.max(1, projector.length.value);
  const read = useComputed(() =>
    Math.floor((REDRAWS * projector.placesRead.value) / Math.max(1, projector.length.value)),
  ).value;
  const pathOf = (kind: Mark['kind'], stroke: string) =>
    marks.flatMap((mark) => (mark.kind === kind ? `M${(1000 * mark.at) / length} ${stroke}` : [])).join('');
  const rooms = marks.filter((mark) => mark.kind === 'room');
  const labelled = rooms.filter(
    ({ at }, place) => ((rooms[place + 1]?.at ?? length) - at) / length >= LEAST_LABELLED_ROOM,
  );
  return (
    <>
      <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
        <rect class="timeline-unread" x={(1000 * read) / REDRAWS} width="1000" height="100" />
        <path class="timeline-rooms" d={pathOf('room', '0V100')} />
        <path class="timeline-hits" d={pathOf('hit', '70V100')} />
        <path class="timeline-pick-rims" d={pathOf('pick', '55v.01')} />
        <path class="timeline-picks" d={pathOf('pick', '55v.01')} />
      </svg>
      {labelled.map(({ at, depth }) => (
        <span key={at} class="timeline-room" style={{ left: `${(100 * at) / length}%` }}>
          {depth}
        </span>
      ))}
    </>
  );
}

function Tip<T extends GameTypes, Profile>({
  front,
  projector,
  share,
}: ViewerProps<T, Profile> & { share: number }) {
  const { card, desk } = front;
  const { reel } = projector;
  const place = Math.round(share * reel.length);
  const mark = markNear(reel.marks, place, POINTING_REACH * reel.length);
  const words = [
    card.isTurnBased ? `Turn ${reel.tickAt(place)}` : timeOf(card, reel.tickAt(place)),
    place <= reel.inputs.length && `${card.depthName} ${roomAt(reel.marks, place)}`,
    mark?.kind === 'hit' && `Hit for ${Number(mark.damage.toFixed(1))}`,
    mark?.kind === 'pick' && desk.cabinet.holdings.look(reel.loaded.content, mark.id)?.name,
  ];
  return (
    <span class="timeline-tip" style={{ '--at': `${100 * share}%` }} aria-hidden="true">
      {words.filter(Boolean).join(' · ')}
    </span>
  );
}

function Slider<T extends GameTypes, Profile>({ front, projector }: ViewerProps<T, Profile>) {
  const place = projector.place.value;
  const length = projector.length.value;
  return (
    <>
      <input
        type="range"
        aria-label="Timeline"
        aria-valuetext={timeOf(front.card, projector.reel.tickAt(place))}
        max={length}
        value={place}
        onInput={({ currentTarget }) => projector.seek(currentTarget.valueAsNumber)}
      />
      <span class="timeline-needle" style={{ left: `${(100 * place) / Math.max(1, length)}%` }} />
    </>
  );
}

/** The whole run, with a line for each room, a dot for each pick and a notch for each hit. */
export function Timeline<T extends GameTypes, Profile>(props: ViewerProps<T, Profile>) {
  const [pointedAt, setPointedAt] = useState<number>();
  const point = ({ clientX, currentTarget }: { clientX: number; currentTarget: HTMLElement }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    setPointedAt(clamp((clientX - left) / width, 0, 1));
  };
  return (
    <div class="timeline" onPointerMove={point} onPointerLeave={() => setPointedAt(undefined)}>
      <div class="timeline-track" aria-hidden="true">
        <Marks {...props} />
      </div>
      <Slider {...props} />
      {pointedAt !== undefined && <Tip {...props} share={pointedAt} />}
    </div>
  );
}

import { Picture } from '../../../../ui/Icon.tsx';
import type { Content } from '../../rules/content-types.ts';
import { placeOf } from '../../rules/route.ts';
import { ROOMS_PER_REGION } from '../../rules/tuning.ts';
import { art } from '../art.ts';
import type { Readings } from './readings.ts';
import './RoomPanel.css';

const LANDMARKS = { fight: undefined, shop: 'reward-shop', boss: 'reward-boss' };

function Track({ content, number }: { content: Content; number: number }) {
  const { step } = placeOf(content, number);
  const rooms = Array.from({ length: ROOMS_PER_REGION }, (_, index) => number - step + 1 + index);
  return (
    <div class="room-track" aria-hidden="true">
      {rooms.map((room) => {
        const landmark = LANDMARKS[placeOf(content, room).use];
        return (
          <span key={room} data-passed={room < number || undefined} data-here={room === number || undefined}>
            {landmark && <Picture src={art.get(landmark)} />}
          </span>
        );
      })}
    </div>
  );
}

function Count({ of, now, total }: { of: string; now: number; total: number }) {
  return (
    <p class="inked">
      <span class="room-wide-only">{of} </span>
      {now}/{total}
    </p>
  );
}

function Progress({ readings }: { readings: Readings }) {
  const { content } = readings;
  const { number, wave, waves } = readings.room.value;
  const { use, region } = placeOf(content, number);
  if (use === 'boss' && wave < waves) {
    return (
      <>
        <Count of="Guards" now={wave} total={waves - 1} />
        <p class="room-next inked">
          <span class="room-wide-only">then {content.bodies.get(region.boss).name}</span>
          <span class="room-narrow-only">
            Guards, then <Picture src={art.get(LANDMARKS.boss)} />
            <span class="spoken-only">the boss</span>
          </span>
        </p>
      </>
    );
  }
  const word = { fight: 'Clear', shop: 'Shop', boss: waves > 0 ? 'Boss' : 'Clear' }[use];
  return (
    <>
      {use === 'fight' && waves > 0 ? (
        <Count of="Wave" now={wave} total={waves} />
      ) : (
        <p class="inked">{word}</p>
      )}
      <Track content={content} number={number} />
    </>
  );
}

export function RoomPanel({ readings }: { readings: Readings }) {
  return (
    <div class="room-panel slab">
      <h2 class="inked">Room {readings.room.value.number}</h2>
      <Progress readings={readings} />
    </div>
  );
}

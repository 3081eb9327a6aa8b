import { Picture } from '../../../../ui/Icon.tsx';
import { placeOf } from '../../rules/route.ts';
import { ROOMS_PER_REGION } from '../../rules/tuning.ts';
import { art } from '../art.ts';
import type { Readings } from './readings.ts';
import './RoomPanel.css';

const LANDMARKS = { fight: undefined, shop: 'reward-shop', boss: 'reward-boss' };

export function RoomPanel({ readings }: { readings: Readings }) {
  const { number, wave, waves } = readings.room.value;
  const { step, use } = placeOf(readings.content, number);
  const rooms = Array.from({ length: ROOMS_PER_REGION }, (_, index) => number - step + 1 + index);
  const between = use === 'shop' ? 'Shop' : 'Clear';
  return (
    <div class="room-panel slab">
      <h2 class="inked">Room {number}</h2>
      <p class="inked">
        {waves > 0 && <span class="room-wave-word">Wave </span>}
        {waves > 0 ? `${wave}/${waves}` : between}
      </p>
      <div class="room-track" aria-hidden="true">
        {rooms.map((room) => {
          const landmark = LANDMARKS[placeOf(readings.content, room).use];
          return (
            <span
              key={room}
              data-passed={room < number || undefined}
              data-here={room === number || undefined}
            >
              {landmark && <Picture src={art.get(landmark)} />}
            </span>
          );
        })}
      </div>
    </div>
  );
}

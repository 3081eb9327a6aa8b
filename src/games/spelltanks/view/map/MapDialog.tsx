import { useState } from 'preact/hooks';
import { audio } from '../../../../platform/audio/audio.ts';
import { input } from '../../../../platform/input/input.ts';
import { Album } from '../../../../ui/Album.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { followMouse } from '../../../../ui/use-menu.ts';
import { dungeonAt, isKnown, type Room } from '../../rules/map.ts';
import { roomOf } from '../../rules/state.ts';
import { Bestiary } from '../bestiary/Bestiary.tsx';
import { Quarry } from '../bestiary/Quarry.tsx';
import { withSightings } from '../profile.ts';
import type { RunScreenProps } from '../run-screen.ts';
import { scheme } from '../scheme.ts';
import { sounds } from '../sounds/sounds.ts';
import { levelName, ROOM_NAMES } from '../words.ts';
import { Chart, RoomFace } from './Chart.tsx';
import { foesIn, leaderOf, prospectsOf, whyNotTravel } from './room-news.ts';
import './MapDialog.css';

function spanOf(values: number[]): { middle: number; length: number } {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return { middle: (least + most) / 2, length: most - least + 1 };
}

function labelOf(room: Room, isHere: boolean): string {
  const visit = room.visited ? 'visited' : 'not visited';
  return [ROOM_NAMES[room.kind], leaderOf(room)?.name, isHere ? 'you are here' : visit]
    .filter(Boolean)
    .join(', ');
}

export function MapDialog({ content, state, profile, view, onPause }: RunScreenProps) {
  const here = roomOf(state);
  const [chosen, setChosen] = useState(here);
  const [showsBestiary, setShowsBestiary] = useState(false);
  const known = state.rooms.filter((room) => isKnown(state.rooms, room));
  const [across, down] = [spanOf(known.map(({ x }) => x)), spanOf(known.map(({ y }) => y))];
  const refusal = whyNotTravel(content, state, chosen);
  const close = () => view.closeOverlay();
  const shortcuts: Record<string, () => void> = { map: close, pause: onPause };

  function travelTo(room: Room): void {
    if (whyNotTravel(content, state, room)) {
      audio.play(sounds.refused);
      return;
    }
    close();
    view.send({ type: 'travel', room: state.rooms.indexOf(room) });
  }
  /** A finger cannot point without pressing, so its press only chooses. */
  function press(room: Room): void {
    setChosen(room);
    if (input.lastUsed.peek() !== 'touch') travelTo(room);
  }
  const buttonFor = (room: Room) => (
    <button
      type="button"
      class="map-room"
      aria-label={labelOf(room, room === here)}
      aria-current={room === chosen}
      data-first={room === here || undefined}
      onFocus={() => setChosen(room)}
      onPointerMove={followMouse}
      onClick={() => press(room)}
    >
      <RoomFace room={room} isHere={room === here} />
    </button>
  );

  return (
    <>
      <Album
        title={dungeonAt(content, state.level).name}
        onClose={close}
        onEscape={onPause}
        shortcuts={{ scheme, onAction: (control) => shortcuts[control]?.() }}
      >
        <div class="map-bar">
          <p class="caption inked">
            {levelName(content, state.level)} · {known.filter(({ visited }) => visited).length} of{' '}
            {state.rooms.length} rooms
          </p>
          <Button onPress={() => setShowsBestiary(true)}>Bestiary</Button>
        </div>
        <div class="map-page">
          <div class="map-sheet well" style={{ '--columns': across.length, '--rows': down.length }}>
            <Chart rooms={state.rooms} centre={{ x: across.middle, y: down.middle }}>
              {buttonFor}
            </Chart>
          </div>
          <div class="map-notes">
            {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the focus to be scrolled */}
            <div class="album-groups" tabIndex={0}>
              <h3 class="inked">{ROOM_NAMES[chosen.kind]}</h3>
              <p class="quiet">{prospectsOf(chosen, state.level)}</p>
              {foesIn(chosen).map((preset) => (
                <Quarry key={preset.id} preset={preset} />
              ))}
            </div>
            {refusal ? (
              <p class="map-refusal well">{refusal}</p>
            ) : (
              <Button tone="action" onPress={() => travelTo(chosen)}>
                Travel here
              </Button>
            )}
          </div>
        </div>
      </Album>
      {showsBestiary && (
        <Bestiary
          content={content}
          profile={withSightings(profile, state)}
          hunts={state.hunts}
          opensOn={leaderOf(chosen) ?? dungeonAt(content, state.level).presets[0]}
          onClose={() => setShowsBestiary(false)}
        />
      )}
    </>
  );
}

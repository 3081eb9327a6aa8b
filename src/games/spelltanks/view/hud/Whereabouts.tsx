import { BossBar, type BossReading } from '../../../../ui/BossBar.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { KeyHint } from '../../../../ui/Keys.tsx';
import { dungeonAt } from '../../rules/map.ts';
import { roomOf } from '../../rules/state.ts';
import { art } from '../art.ts';
import { Chart, RoomFace } from '../map/Chart.tsx';
import { portraitOf } from '../portraits.ts';
import { scheme } from '../scheme.ts';
import { levelName } from '../words.ts';
import type { Readings } from './readings.ts';
import './Whereabouts.css';

function Boss({ isHardened, ...boss }: BossReading & { isHardened: boolean }) {
  return (
    <div class="boss-panel slab">
      <Picture src={portraitOf(boss.type)} />
      <BossBar {...boss} />
      <p class="boss-note inked" aria-live="polite">
        {isHardened && 'Hardened: dodge!'}
      </p>
    </div>
  );
}

function Place({ readings: { content, place } }: { readings: Readings }) {
  const { level, explored } = place.value;
  return (
    <div class="place-panel slab">
      <h2 class="inked">{dungeonAt(content, level).name}</h2>
      <p>
        {levelName(content, level)} · Room {explored}
      </p>
    </div>
  );
}

function Summon({
  waves,
  percent,
  wave,
  isPaused,
}: NonNullable<Readings['summon']['value']> & { waves: number }) {
  const progress = percent < 100 ? `Wave ${wave} of ${waves}` : 'Destroy the rest!';
  return (
    <div class="summon-panel slab" data-paused={isPaused || undefined}>
      <Picture src={art.get('room-circle')} />
      <h2 class="inked">Summon</h2>
      <div class="gauge">
        <meter class="spoken-only" aria-label="Summon" value={percent} max={100} />
        <div class="gauge-fill summon-charge" style={{ '--share': percent / 100 }} />
        <span class="gauge-text inked">{percent}%</span>
      </div>
      <p aria-live="polite">{isPaused ? 'Paused: get back in the circle' : progress}</p>
    </div>
  );
}

/** It keeps the tank's room in its middle. */
function Minimap({ readings, onPress }: { readings: Readings; onPress(): void }) {
  const { rooms } = readings.place.value;
  const here = roomOf(readings.place.value);
  return (
    <Button class="minimap" label="Map" onPress={onPress}>
      <span class="minimap-window">
        <Chart rooms={rooms} centre={here}>
          {(room) => <RoomFace room={room} isHere={room === here} />}
        </Chart>
      </span>
      <KeyHint scheme={scheme} action="map" brief />
    </Button>
  );
}

/** The top right of the HUD: a boss or a summoning while there is one, and otherwise where the tank is. */
export function Whereabouts({ readings, onMap }: { readings: Readings; onMap(): void }) {
  const boss = readings.boss.value;
  const summon = readings.summon.value;
  if (boss) return <Boss {...boss} />;
  if (summon) return <Summon {...summon} waves={readings.content.campaign.circle.waves} />;
  return (
    <>
      <Place readings={readings} />
      <Minimap readings={readings} onPress={onMap} />
    </>
  );
}

import { input } from '../../../../platform/input/input.ts';
import { Banner } from '../../../../ui/Banner.tsx';
import { BossBar } from '../../../../ui/BossBar.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { HeroBars } from '../../../../ui/HeroBars.tsx';
import { LessonPrompt } from '../../../../ui/MessageCard.tsx';
import { Bar, Pill } from '../../../../ui/Meters.tsx';
import { HudLayer } from '../../../../ui/PlayFrame.tsx';
import { art } from '../art.ts';
import type { PlayView } from '../play-view.ts';
import { scheme } from '../scheme.ts';
import { ActionBar } from './Actions.tsx';
import { HeldElements } from './HeldElements.tsx';
import { RoomPanel } from './RoomPanel.tsx';
import type { Readings } from './readings.ts';
import './Hud.css';

function Vitals({ readings }: { readings: Readings }) {
  const { health, maxHealth, armour, energy, maxEnergy, spellCost } = readings.vitals.value;
  return (
    <HeroBars
      portrait={art.get('portrait')}
      {...{ health, maxHealth }}
      armour={{ amount: armour, picture: art.get('armour') }}
    >
      <Bar
        label="Energy"
        tone="energy"
        value={energy}
        max={maxEnergy}
        marks={spellCost ? [spellCost] : []}
        plain
      />
    </HeroBars>
  );
}

function Boss({ readings }: { readings: Readings }) {
  const boss = readings.boss.value;
  return boss ? <BossBar {...boss} /> : null;
}

export function Purse({ readings }: { readings: Readings }) {
  return <Pill label="Gems" icon={art.get('gem')} value={readings.purse.value.gems} />;
}

function News({ view }: { view: PlayView }) {
  return <Banner announcement={view.banner.value} />;
}

/** On a phone it goes over the top wall, unless that is where the doors or a boss's bar must be seen. */
function Lesson({ view }: { view: PlayView }) {
  const hidesHero = view.readings.hidden.value.middle;
  const wallIsFree = !view.readings.room.value.doorsOpen && !view.readings.boss.value;
  return (
    <LessonPrompt
      class={`hud-lesson ${wallIsFree ? 'hud-lesson-high' : ''} ${hidesHero ? 'hud-lesson-faint' : ''}`}
      tutor={view.tutor}
      scheme={scheme}
    />
  );
}

export function Hud({ view, onPause }: { view: PlayView; onPause(): void }) {
  const { readings } = view;
  const isTouch = input.lastUsed.value === 'touch';
  return (
    <HudLayer class={isTouch ? 'hud hud-touch' : 'hud'}>
      <Vitals readings={readings} />
      <RoomPanel readings={readings} />
      <Purse readings={readings} />
      <Button class="hud-pause" icon="pause" label="Pause" onPress={onPause} />
      <Boss readings={readings} />
      <HeldElements readings={readings} />
      {!isTouch && <ActionBar readings={readings} />}
      <News view={view} />
      <Lesson view={view} />
    </HudLayer>
  );
}

import { clamp } from '../../../../engine/core/maths.ts';
import { input } from '../../../../platform/input/input.ts';
import { Banner } from '../../../../ui/Banner.tsx';
import { Button } from '../../../../ui/Button.tsx';
import { Picture } from '../../../../ui/Icon.tsx';
import { LessonPrompt } from '../../../../ui/MessageCard.tsx';
import { Pill } from '../../../../ui/Meters.tsx';
import { isLowOnHealth, Peril } from '../../../../ui/Peril.tsx';
import { HudLayer } from '../../../../ui/PlayFrame.tsx';
import { HEALTH_OF_A_HEART } from '../../rules/tuning.ts';
import { art } from '../art.ts';
import type { PlayView } from '../play-view.ts';
import { scheme } from '../scheme.ts';
import { leadOf, stopwatchOf } from '../times.ts';
import type { Readings } from './readings.ts';
import './Hud.css';

/** Resistance takes a part of a heart. */
function Hearts({ readings }: { readings: Readings }) {
  const { health, maxHealth } = readings.life.value;
  const [hearts, most] = [health / HEALTH_OF_A_HEART, Math.ceil(maxHealth / HEALTH_OF_A_HEART)];
  const isLow = isLowOnHealth(health, maxHealth);
  return (
    <div class="hearts slab" data-low={isLow || undefined}>
      <meter class="spoken-only" aria-label="Hearts" value={hearts} max={most} />
      {Array.from({ length: most }, (_, index) => (
        <span key={index} style={{ '--lost': `${100 * clamp(index + 1 - hearts, 0, 1)}%` }}>
          <Picture src={art.get('heart')} />
          <Picture src={art.get('heart')} />
        </span>
      ))}
    </div>
  );
}

function Danger({ readings }: { readings: Readings }) {
  const { health, maxHealth } = readings.life.value;
  return isLowOnHealth(health, maxHealth) ? <Peril isAlive={health > 0} /> : null;
}

function Coins({ readings }: { readings: Readings }) {
  const { taken, total } = readings.coins.value;
  return <Pill label="Coins" icon={art.get('coin')} value={taken} outOf={total} />;
}

function Clock({ readings }: { readings: Readings }) {
  const { now, par, best } = readings.clock.value;
  const marks = [par && `Par ${par}`, best && `Best ${best}`].filter(Boolean);
  return (
    <p class="lap-clock slab">
      <span class="inked" role="timer" aria-label="Time">
        {now}
      </span>
      <small>{marks.join(' · ')}</small>
    </p>
  );
}

function Split({ view }: { view: PlayView }) {
  const split = view.split.value;
  const lead = split?.rivalTicks === undefined ? undefined : leadOf(split.ticks, split.rivalTicks);
  return (
    <p class="lap-split inked" role="status">
      {split && `Checkpoint ${stopwatchOf(split.ticks)} `}
      {lead && (
        <span class="lap-lead" data-behind={lead.startsWith('+') || undefined}>
          {lead}
        </span>
      )}
    </p>
  );
}

function News({ view }: { view: PlayView }) {
  return <Banner announcement={view.banner.value} />;
}

export function Hud({ view, onPause }: { view: PlayView; onPause(): void }) {
  const { readings } = view;
  const isClimbing = view.stage.value.kind === 'climb';
  return (
    <HudLayer class={input.lastUsed.value === 'touch' ? 'climb-hud climb-hud-touch' : 'climb-hud'}>
      <Danger readings={readings} />
      <Hearts readings={readings} />
      <Coins readings={readings} />
      <Clock readings={readings} />
      <Split view={view} />
      {isClimbing && <Button class="climb-pause" icon="pause" label="Pause" onPress={onPause} />}
      <News view={view} />
      {isClimbing && <LessonPrompt class="climb-lesson" tutor={view.tutor} scheme={scheme} />}
    </HudLayer>
  );
}

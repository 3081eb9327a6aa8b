import { Picture } from '../../../../ui/Icon.tsx';
import { isLowOnHealth, Peril } from '../../../../ui/Peril.tsx';
import { art } from '../art.ts';
import { HealthBar } from './HealthBar.tsx';
import { ManaBar } from './ManaBar.tsx';
import type { Readings } from './readings.ts';
import './Vitals.css';

function Mana({ readings }: { readings: Readings }) {
  return <ManaBar {...readings.mana.value} />;
}

export function Vitals({ readings }: { readings: Readings }) {
  const { health, max } = readings.health.value;
  const isLow = isLowOnHealth(health, max);
  return (
    <>
      {isLow && <Peril isAlive={health > 0} />}
      <div class="vitals slab" data-low={isLow || undefined}>
        <Picture class="vitals-heart" src={art.get('heart')} />
        <HealthBar {...readings.health.value} />
        <Picture src={art.get('mana')} />
        <Mana readings={readings} />
      </div>
    </>
  );
}

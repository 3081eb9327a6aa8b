import { useEffect } from 'preact/hooks';
import { audio } from '../platform/audio/audio.ts';
import { knock, volley } from '../platform/audio/layers.ts';
import type { Sound } from '../platform/audio/sound.ts';
import './Peril.css';

const LOW_HEALTH_SHARE = 0.3;

/** A monitor over a heartbeat. */
const ALARM: Sound = {
  priority: 'urgent',
  tuneful: true,
  layers: volley([120, 100], 0.19, (hz) => [
    ...knock(hz, 0.4, 0.14),
    { wave: 'sine', hz: 988, volume: 0.2, seconds: 0.09, body: 0.9 },
  ]),
};

export function isLowOnHealth(health: number, maxHealth: number): boolean {
  return health <= maxHealth * LOW_HEALTH_SHARE;
}

/** Show it in a `HudLayer` while health is low. It reddens the screen's edges, and sounds an alarm once. */
export function Peril({ isAlive }: { isAlive: boolean }) {
  useEffect(() => {
    if (isAlive) audio.play(ALARM);
  }, [isAlive]);
  return <div class="hero-peril" />;
}

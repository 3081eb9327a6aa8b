import { EffectPlayer, type PlayOptions } from './effects/effect-player.ts';
import { SampleBank } from './effects/sample-bank.ts';
import { loadSampleBuilder } from './effects/samples.ts';
import { Mixer, type Volumes } from './mixer.ts';
import { Jukebox } from './music/jukebox.ts';
import type { Sound } from './sound.ts';
import type { Theme } from './theme.ts';

/** Everything that needs an AudioContext, which browsers allow only after a press. */
interface Rig {
  readonly context: AudioContext;
  readonly mixer: Mixer;
  readonly jukebox: Jukebox;
  readonly effects: EffectPlayer;
}

interface Wishes {
  theme: Theme | null;
  volumes: Volumes;
  ducked: boolean;
}

const wishes: Wishes = { theme: null, volumes: { music: 1, effects: 1 }, ducked: false };
const reportedFailures = new Set<string>();
const bank = new SampleBank(report);
let rig: Rig | undefined;

/** The page's sound. No call waits or throws: without audio, the game simply plays on in silence. */
export const audio = {
  /** `pitch` and `volume` multiply the sound's own. A sound that cannot play at once is dropped. */
  play(sound: Sound, options: PlayOptions = {}): void {
    if (rig?.context.state !== 'running' || wishes.volumes.effects === 0) return;
    const { effects } = rig;
    attempt(() => effects.play(sound, options));
  },

  /**
   * Synthesises `sounds`, in order, while the page is idle, so that playing them first does not cost a frame.
   * It may be called at any time; the work begins after the first press.
   */
  prepare(sounds: Iterable<Sound>): void {
    attempt(() => bank.prepare(sounds));
  },

  /** Crossfades to `theme`, or fades out for null. Asking for the current theme changes nothing. */
  playTheme(theme: Theme | null): void {
    wishes.theme = theme;
    attempt(followWishes);
  },

  /** Each from 0 to 1. */
  setVolumes({ music, effects }: Volumes): void {
    wishes.volumes = { music: clampVolume(music), effects: clampVolume(effects) };
    attempt(followWishes);
  },

  /** Muffles and lowers the music, as under a pause menu. */
  duck(ducked: boolean): void {
    wishes.ducked = ducked;
    attempt(followWishes);
  },

  /** Call on every press: only then does a browser let the context be created or resumed. */
  wake(): void {
    attempt(() => {
      if (!rig) powerUp();
      followVisibility();
    });
  },
};

function powerUp(): void {
  const context = new AudioContext();
  const mixer = new Mixer(context);
  const effects = new EffectPlayer(mixer.effects, bank);
  rig = { context, mixer, effects, jukebox: new Jukebox(mixer.music, report) };
  document.addEventListener('visibilitychange', followVisibility);
  loadSampleBuilder().then((builder) => bank.equip(builder), report);
  followWishes();
}

function followWishes(): void {
  if (!rig) return;
  rig.mixer.setVolumes(wishes.volumes);
  rig.mixer.duck(wishes.ducked);
  rig.jukebox.select(wishes.volumes.music > 0 ? wishes.theme : null);
}

function followVisibility(): void {
  if (!rig) return;
  if (document.hidden) rig.context.suspend().catch(report);
  // Even when it reads "running": a suspension asked for a moment ago may still be on its way.
  else rig.context.resume().catch(report);
}

/** NaN counts as silence. */
function clampVolume(volume: number): number {
  return volume > 0 ? Math.min(volume, 1) : 0;
}

function attempt(action: () => void): void {
  try {
    action();
  } catch (error) {
    report(error);
  }
}

/** Each failure is logged once, as it would otherwise recur on every press. */
function report(error: unknown): void {
  if (reportedFailures.has(String(error))) return;
  reportedFailures.add(String(error));
  console.warn('Audio failed:', error);
}

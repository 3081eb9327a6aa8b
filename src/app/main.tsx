import './no-eval.ts';
import '../ui/tokens.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { audio } from '../platform/audio/audio.ts';
import { connectDevices, input } from '../platform/input/input.ts';
import { keepSiteOffline } from '../platform/offline.ts';
import { playingElsewhere, settings, vault } from '../platform/player-data.ts';
import { claimDisk } from '../platform/storage/disk.ts';
import { becomePlayingTab } from '../platform/storage/tabs.ts';
import { App } from './App.tsx';
import { watchForFaults } from './fault.ts';
import { GAMES } from './games.ts';

async function boot(root: HTMLElement): Promise<void> {
  watchForFaults();
  const yieldToOtherTab = () => {
    input.interrupt();
    playingElsewhere.value = true;
  };
  const profileFormats = GAMES.flatMap(({ card }) => card.profileFormat ?? []);
  if (await becomePlayingTab(yieldToOtherTab)) await vault.open(claimDisk, profileFormats);
  else yieldToOtherTab();

  connectDevices();
  effect(() => {
    root.dataset.steering = input.lastUsed.value;
  });
  effect(() => {
    const { muted, musicPercent, effectsPercent } = settings.value;
    const scale = muted || playingElsewhere.value ? 0 : 1 / 100;
    audio.setVolumes({ music: musicPercent * scale, effects: effectsPercent * scale });
  });
  render(<App />, root);
  if (import.meta.env.PROD) keepSiteOffline();
}

const root = document.getElementById('app');
if (root) void boot(root);

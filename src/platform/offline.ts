// A service worker keeps the whole site, so that every game works offline and all its files are of one version.

import { signal } from '@preact/signals';
import type { Workbox } from 'workbox-window';

/** Long enough for a game that was opened at once to have had the network and a slow processor to itself. */
const HEAD_START_MS = 8000;

/** A page on plain HTTP, or in some frames, cannot be kept. */
export const offlineCopy = signal<'coming' | 'kept' | 'refused'>('coming');

/** A newer version has been downloaded, and waits. */
export const updateIsReady = signal(false);

let worker: Workbox | undefined;

async function register(): Promise<void> {
  const { Workbox } = await import('workbox-window');
  worker = new Workbox('sw.js');
  worker.addEventListener('waiting', () => {
    updateIsReady.value = true;
  });
  worker.addEventListener('redundant', ({ isUpdate }) => {
    if (!isUpdate && offlineCopy.value === 'coming') offlineCopy.value = 'refused';
  });
  await worker.register();
  await navigator.serviceWorker.ready;
  offlineCopy.value = 'kept';
}

export function keepSiteOffline(): void {
  const refuse = () => {
    offlineCopy.value = 'refused';
  };
  setTimeout(() => register().catch(refuse), HEAD_START_MS);
}

/** An installed app may stay open for weeks, and a browser looks by itself only when a page loads. */
export function lookForUpdate(): void {
  // It fails when offline, which changes nothing.
  worker?.update().catch(() => {});
}

/** Reloads the page as the newer version. Whatever was being saved lands first, as on any reload. */
export function applyUpdate(): void {
  worker?.addEventListener('controlling', () => location.reload());
  worker?.messageSkipWaiting();
}

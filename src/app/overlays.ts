import { signal } from '@preact/signals';

/** The settings open over any screen. */
export const settingsOpen = signal(false);

export function openSettings(): void {
  settingsOpen.value = true;
}

export function closeSettings(): void {
  settingsOpen.value = false;
}

// The page's one vault, and the small documents that every game shares.

import { computed, signal } from '@preact/signals';
import { notify } from './notices.ts';
import { packsFormat } from './storage/packs.ts';
import { DEFAULT_SETTINGS, lessonsFormat, settingsFormat } from './storage/preferences.ts';
import { RUN_FORMATS } from './storage/run-store.ts';
import { StoredSignal } from './storage/stored-signal.ts';
import { ownerOf, type Trouble, Vault } from './storage/vault.ts';

/** Another tab is the one that plays and saves. */
export const playingElsewhere = signal(false);

function tell(trouble: Trouble): void {
  const what = 'key' in trouble ? `saved data for "${ownerOf(trouble.key)}"` : '';
  switch (trouble.kind) {
    case 'recovered':
      notify({
        title: 'A save was repaired',
        lines: [`Some ${what} was damaged. Its last good copy is in use.`],
      });
      break;
    case 'lost':
      notify({
        title: 'A save was damaged',
        lines: [
          `Some ${what} is damaged, and has no good copy.`,
          'The damaged data is kept, and goes into an export.',
        ],
        offersExport: true,
      });
      break;
    case 'newer':
      notify({
        title: 'A save is from a newer Fivefold',
        lines: [`The ${what} is left untouched, and nothing is saved over it. Update Fivefold to use it.`],
      });
      break;
    case 'unwritable':
      notify({
        title: 'Your progress is not being saved',
        lines: [
          `The browser would not store it: ${trouble.why}.`,
          'You can play on. Export before you leave.',
        ],
        offersExport: true,
      });
      break;
    case 'superseded':
      playingElsewhere.value = true;
      break;
  }
}

export const vault = new Vault([settingsFormat, lessonsFormat, packsFormat, ...RUN_FORMATS], tell);

export const settings = new StoredSignal(vault, 'settings', settingsFormat, DEFAULT_SETTINGS);

export const lessons = new StoredSignal(vault, 'lessons', lessonsFormat, { learned: [] });

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(motionQuery.matches);
motionQuery.addEventListener('change', () => {
  systemReducesMotion.value = motionQuery.matches;
});

export const shakeOn = computed(() => settings.value.shake ?? !systemReducesMotion.value);
export const flashesOn = computed(() => settings.value.flashes ?? !systemReducesMotion.value);

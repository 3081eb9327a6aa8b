import type { Scheme } from '../../../platform/input/scheme.ts';
import { TWIN_STICK_ACTIONS } from '../../../platform/input/twin-stick-scheme.ts';

export const scheme = {
  id: 'spelltanks',
  title: 'Spelltanks',
  actions: {
    ...TWIN_STICK_ACTIONS,
    fire: { label: 'Fire', keys: ['Mouse0', 'Space'], pad: ['Pad7', 'Pad5'] },
    use: { label: 'Use', keys: ['KeyE', 'Mouse2'], pad: ['Pad0'] },
    edit: { label: 'Edit the gun', keys: ['KeyQ'], pad: ['Pad3'] },
    fit: { label: 'Fit or remove a part', keys: ['KeyX', 'Delete'], pad: ['Pad6'] },
    undo: { label: 'Undo an edit', keys: ['KeyZ'], pad: ['Pad4'] },
    map: { label: 'Map', keys: ['KeyM'], pad: ['Pad2', 'Pad8'] },
    pause: { label: 'Pause', keys: ['KeyP'], pad: [] },
  },
} satisfies Scheme;

export type Control = keyof typeof scheme.actions;

/** A screen that the player opens over a run, named for its control. */
export type Overlay = Extract<Control, 'edit' | 'map'>;

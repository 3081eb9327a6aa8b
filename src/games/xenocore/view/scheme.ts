import type { Scheme } from '../../../platform/input/scheme.ts';
import { TWIN_STICK_ACTIONS } from '../../../platform/input/twin-stick-scheme.ts';

/** On a pad every action has a shoulder button, so that the right thumb can stay on its stick. */
export const scheme = {
  id: 'xenocore',
  title: 'Xenocore',
  actions: {
    ...TWIN_STICK_ACTIONS,
    throw: { label: 'Throw or recall', keys: ['Mouse0', 'KeyJ'], pad: ['Pad7', 'Pad2'] },
    spin: { label: 'Spin', keys: ['Mouse2', 'KeyK'], pad: ['Pad5', 'Pad3'] },
    dash: { label: 'Dash', keys: ['Space'], pad: ['Pad6', 'Pad0'] },
    spell: { label: 'Spell', keys: ['KeyQ', 'KeyL'], pad: ['Pad4', 'Pad1'] },
    pause: { label: 'Pause', keys: ['KeyP'], pad: [] },
  },
} satisfies Scheme;

export type Control = keyof typeof scheme.actions;

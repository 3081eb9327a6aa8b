import type { Scheme } from '../../../platform/input/scheme.ts';
import { TWIN_STICK_ACTIONS } from '../../../platform/input/twin-stick-scheme.ts';

const { left, right, up, aimUp, aimDown, aimLeft, aimRight } = TWIN_STICK_ACTIONS;

/** On a pad both actions have a shoulder button, so that the right thumb can stay on the hammer. */
export const scheme = {
  id: 'getwithit',
  title: 'GetWithIt!',
  actions: {
    left,
    right,
    jump: { label: 'Jump', keys: ['Space'], pad: ['Pad0', 'Pad4'] },
    up: { ...up, label: 'Up also jumps' },
    tuck: { label: 'Draw the hammer in', keys: ['Mouse0', 'KeyS'], pad: ['Pad7', 'Pad5'] },
    aimUp: { ...aimUp, label: 'Hammer up' },
    aimDown: { ...aimDown, label: 'Hammer down' },
    aimLeft: { ...aimLeft, label: 'Hammer left' },
    aimRight: { ...aimRight, label: 'Hammer right' },
    pause: { label: 'Pause', keys: ['KeyP'], pad: [] },
  },
} satisfies Scheme;

export type Control = keyof typeof scheme.actions;

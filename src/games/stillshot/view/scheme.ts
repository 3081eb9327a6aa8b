import type { Scheme } from '../../../platform/input/scheme.ts';
import { TWIN_STICK_ACTIONS } from '../../../platform/input/twin-stick-scheme.ts';

const { up, down, left, right } = TWIN_STICK_ACTIONS;

/** There is nothing to aim, so the arrows move too. */
export const scheme = {
  id: 'stillshot',
  title: 'Stillshot',
  actions: {
    up: { ...up, keys: [...up.keys, 'ArrowUp'] },
    down: { ...down, keys: [...down.keys, 'ArrowDown'] },
    left: { ...left, keys: [...left.keys, 'ArrowLeft'] },
    right: { ...right, keys: [...right.keys, 'ArrowRight'] },
    pause: { label: 'Pause', keys: ['KeyP'], pad: [] },
  },
} satisfies Scheme;

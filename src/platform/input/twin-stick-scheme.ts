// Apart from `TwinStick`, because a game's scheme is in the first download.

import type { Scheme } from './scheme.ts';

/** Spread these into a scheme. The sticks stay analogue, whichever of these actions they are bound to. */
export const TWIN_STICK_ACTIONS = {
  up: { label: 'Move up', keys: ['KeyW'], pad: ['PadLeftUp', 'Pad12'] },
  down: { label: 'Move down', keys: ['KeyS'], pad: ['PadLeftDown', 'Pad13'] },
  left: { label: 'Move left', keys: ['KeyA'], pad: ['PadLeftLeft', 'Pad14'] },
  right: { label: 'Move right', keys: ['KeyD'], pad: ['PadLeftRight', 'Pad15'] },
  aimUp: { label: 'Aim up', keys: ['ArrowUp'], pad: ['PadRightUp'] },
  aimDown: { label: 'Aim down', keys: ['ArrowDown'], pad: ['PadRightDown'] },
  aimLeft: { label: 'Aim left', keys: ['ArrowLeft'], pad: ['PadRightLeft'] },
  aimRight: { label: 'Aim right', keys: ['ArrowRight'], pad: ['PadRightRight'] },
} satisfies Scheme['actions'];

/** Every game has these. */
export type MoveAction = 'left' | 'right';
export type StickAction = keyof typeof TWIN_STICK_ACTIONS;

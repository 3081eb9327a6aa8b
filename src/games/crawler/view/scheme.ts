import { type Scheme, STEERING } from '../../../platform/input/scheme.ts';

export const scheme = {
  id: 'crawler',
  title: 'Dungeon Crawler',
  actions: {
    up: { label: 'Move up', ...STEERING.up },
    down: { label: 'Move down', ...STEERING.down },
    left: { label: 'Move left', ...STEERING.left },
    right: { label: 'Move right', ...STEERING.right },
    slot1: { label: 'Slot 1', keys: ['Digit1', 'Numpad1'], pad: ['Pad2'] },
    slot2: { label: 'Slot 2', keys: ['Digit2', 'Numpad2'], pad: ['Pad3'] },
    slot3: { label: 'Slot 3', keys: ['Digit3', 'Numpad3'], pad: ['Pad1'] },
    hands: { label: 'Bare hands', keys: ['Digit4', 'Numpad4'], pad: ['Pad4'] },
    interact: { label: 'Buy or swap', keys: ['KeyE', 'Enter'], pad: ['Pad0'] },
    flag: { label: 'Flag a tile', keys: ['KeyF'], pad: ['Pad5'] },
    mark: { label: 'Flag at the pointer', keys: ['Mouse2'], pad: [] },
    discard: { label: 'Discard', keys: ['KeyX'], pad: ['Pad6'] },
    look: { label: 'Look around', keys: ['KeyQ'], pad: ['Pad7'] },
    undo: { label: 'Undo (practice)', keys: ['KeyZ'], pad: ['Pad8'] },
    pause: { label: 'Pause', keys: ['KeyP'], pad: [] },
  },
} satisfies Scheme;

export type Action = keyof typeof scheme.actions;

export const SLOT_ACTIONS = ['slot1', 'slot2', 'slot3'] as const;

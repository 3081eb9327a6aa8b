import { type Scheme, STEERING } from '../platform/input/scheme.ts';

export const menuScheme = {
  id: 'menu',
  title: 'Menus',
  actions: {
    up: { label: 'Up', ...STEERING.up },
    down: { label: 'Down', ...STEERING.down },
    left: { label: 'Left', ...STEERING.left },
    right: { label: 'Right', ...STEERING.right },
    confirm: { label: 'Choose', keys: ['Enter', 'Space'], pad: ['Pad0'] },
    back: { label: 'Back', keys: ['Backspace'], pad: ['Pad1'] },
  },
} satisfies Scheme;

export type MenuAction = keyof typeof menuScheme.actions;

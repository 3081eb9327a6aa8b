import type { Scheme } from '../../../../platform/input/scheme.ts';
import { scheme } from '../scheme.ts';

/** The controls of a run and those that get about the menu, which are rebound together. */
export const wholeScheme = {
  ...scheme,
  actions: {
    ...scheme.actions,
    previousPage: { label: 'Menu: page left', keys: ['KeyQ'], pad: ['Pad4'] },
    nextPage: { label: 'Menu: page right', keys: ['KeyE'], pad: ['Pad5'] },
    leapUp: { label: 'Gear: leap up', keys: [], pad: ['Pad6'] },
    leapDown: { label: 'Gear: leap down', keys: [], pad: ['Pad7'] },
  },
} satisfies Scheme;

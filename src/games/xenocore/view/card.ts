import type { Card } from '../../../ui/cabinet.ts';
import cover from '../art/scenes/cover.svg?no-inline';
import { profileFormat } from './profile-format.ts';
import { scheme } from './scheme.ts';

export const MASTERS_HARDSHIPS = 3;

export const xenocoreCard: Card = {
  id: 'xenocore',
  title: 'Xenocore',
  tagline: 'Throw. Recall. Repeat.',
  colour: '#a868ff',
  cover,
  depthName: 'Room',
  goals: {
    try: 'Reach region 2',
    finish: 'Beat the third boss',
    master: `Win with ${MASTERS_HARDSHIPS} hardships`,
  },
  scheme,
  touch: [
    ['Drag in left half', 'Move'],
    ['Drag in right half', 'Aim and throw'],
    ['Tap in right half', 'Throw or recall'],
    ['Buttons', 'Spin, dash, spell'],
  ],
  mouse: 'Aim',
  profileFormat,
};

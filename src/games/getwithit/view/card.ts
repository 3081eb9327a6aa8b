import type { Card } from '../../../ui/cabinet.ts';
import cover from '../art/scenes/cover.svg?no-inline';
import { profileFormat } from './profile-format.ts';
import { scheme } from './scheme.ts';

export const getwithitCard: Card = {
  id: 'getwithit',
  title: 'GetWithIt!',
  tagline: 'One hammer. Many uses.',
  colour: '#ff4d62',
  cover,
  depthName: 'Level',
  goals: { try: 'Finish a level', finish: 'Finish the last level', master: 'Beat every par time' },
  scheme,
  touch: [
    ['Drag in left half', 'Move'],
    ['Push that up', 'Jump'],
    ['Drag in right half', 'Hammer'],
    ['Let go', 'Hold its pose'],
  ],
  mouse: 'Hammer',
  profileFormat,
};

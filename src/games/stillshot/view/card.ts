import type { Card } from '../../../ui/cabinet.ts';
import cover from '../art/scenes/cover.svg?no-inline';
import { profileFormat } from '../rules/camp/profile-format.ts';
import { wholeScheme } from './menu/page-scheme.ts';

export const stillshotCard: Card = {
  id: 'stillshot',
  title: 'Stillshot',
  tagline: 'Stand still to shoot',
  colour: '#5fcf55',
  cover,
  depthName: 'Room',
  goals: { try: 'Win the first chapter', finish: 'Win the last chapter', master: 'Win every trial too' },
  scheme: wholeScheme,
  touch: [
    ['Drag anywhere', 'Move'],
    ['Let go', 'Attack'],
  ],
  mouse: 'Drag to move',
  profileFormat,
};

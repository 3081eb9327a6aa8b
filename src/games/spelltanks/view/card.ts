import type { Card } from '../../../ui/cabinet.ts';
import cover from '../art/scenes/cover.svg?no-inline';
import { profileFormat } from './profile-format.ts';
import { scheme } from './scheme.ts';

export const MASTERS_DUNGEON = 6;

export const spelltanksCard: Card = {
  id: 'spelltanks',
  title: 'Spelltanks',
  tagline: 'Build your own gun',
  colour: '#2fb0f5',
  cover,
  depthName: 'Room',
  goals: {
    try: 'Reach dungeon 2',
    finish: 'Beat the third boss',
    master: `Reach dungeon ${MASTERS_DUNGEON}`,
  },
  scheme,
  touch: [
    ['Drag in left half', 'Drive'],
    ['Drag in right half', 'Aim and fire'],
    ['Tap the prompt', 'Use'],
    ['Tap the gun', 'Edit the gun'],
    ['Tap the map', 'Map'],
  ],
  mouse: 'Aim',
  profileFormat,
};

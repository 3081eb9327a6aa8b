import type { Card } from '../../../ui/cabinet.ts';
import cover from '../cover.svg';
import { scheme } from './scheme.ts';

export const GOAL_ROOMS = { try: 5, finish: 20, master: 40 };

export const crawlerCard: Card = {
  id: 'crawler',
  title: 'Dungeon Crawler',
  tagline: 'Every step counts',
  colour: '#ff8a2b',
  cover,
  depthName: 'Room',
  isTurnBased: true,
  goals: {
    try: `Reach room ${GOAL_ROOMS.try}`,
    finish: `Reach room ${GOAL_ROOMS.finish}`,
    master: `Reach room ${GOAL_ROOMS.master}`,
  },
  scheme,
  touch: [
    ['Swipe', 'Move or attack'],
    ['Tap a tile', 'Walk there'],
    ['Tap a slot', 'Use or wield'],
    ['Hold a thing', 'Inspect'],
    ['Hold a tile', 'Flag'],
  ],
};

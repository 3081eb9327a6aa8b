import { iconAddress } from '../../../../ui/Icon.tsx';
import type { LiveLesson } from '../../../../ui/tutor.ts';
import { art } from '../art.ts';

export interface Practice {
  isFiring: boolean;
  isMoving: boolean;
  hasEdited: boolean;
}

const always = () => true;

/** Their ids are not a run's, where each control is taught again at the moment that it matters. */
export const RANGE_LESSONS: LiveLesson<Practice>[] = [
  {
    id: 'range-fire',
    title: 'Fire',
    text: 'Aim at a dummy and hold {fire}.',
    padText: 'Aim with the right stick and hold {fire}.',
    touchText: 'Drag in the right half to aim and fire.',
    picture: art.get('hull-dummy'),
    isNeeded: always,
    isDone: ({ isFiring }) => isFiring,
  },
  {
    id: 'range-edit',
    title: 'Build a gun',
    text: 'Press {edit}. Here you have every part.',
    touchText: 'Tap the wrench. Here you have every part.',
    picture: iconAddress('wrench'),
    isNeeded: always,
    isDone: ({ hasEdited }) => hasEdited,
  },
  {
    id: 'range-move',
    title: 'Drive',
    text: 'Move with {up}{left}{down}{right}.',
    padText: 'Move with the left stick.',
    touchText: 'Drag in the left half to move.',
    picture: art.get('hull-player'),
    isNeeded: always,
    isDone: ({ isMoving }) => isMoving,
  },
];

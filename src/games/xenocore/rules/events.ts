import type { ArenaEvent } from '../../../engine/arena/events.ts';
import type { Action } from './pad.ts';

export type EncounterEvent =
  | ArenaEvent
  | { type: 'used'; action: Action }
  /** A press that could not be obeyed. */
  | { type: 'denied'; action: Action }
  /** A charge or a spell has come back. */
  | { type: 'ready'; action: Action }
  | { type: 'recalled' };

export type XenocoreEvent =
  | EncounterEvent
  | { type: 'entered' | 'cardsDealt' | 'doorsOpened' | 'shopOpened' | 'won' }
  | { type: 'taken'; upgrade: string; addsWave: boolean }
  | { type: 'bought'; price: number }
  | { type: 'rewarded'; kind: 'health' | 'currency'; amount: number };

import type { ArenaEvent } from '../../../engine/arena/events.ts';
import type { Action } from './pad.ts';

export type EncounterEvent =
  | ArenaEvent
  /** `denied` is a press that could not be obeyed, and `ready` a charge or a spell coming back. */
  | { type: 'used' | 'denied' | 'ready'; action: Action }
  | { type: 'recalled' };

export type XenocoreEvent =
  | EncounterEvent
  | { type: 'entered' | 'cardsDealt' | 'doorsOpened' | 'shopOpened' | 'won' }
  | { type: 'taken'; upgrade: string; addsWave: boolean }
  | { type: 'bought'; price: number }
  | { type: 'rewarded'; kind: 'health' | 'currency'; amount: number };

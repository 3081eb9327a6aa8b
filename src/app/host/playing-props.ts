import type { GameTypes, Premise } from '../../engine/core/game.ts';
import type { Session } from '../../platform/play/session.ts';
import type { Card } from '../../ui/cabinet.ts';
import type { Desk } from './desk.ts';

/** What the screens around a run are given. */
export interface PlayingProps<T extends GameTypes, Profile> {
  card: Card;
  desk: Desk<T, Profile>;
  session: Session<T>;
  onStart(premise: Premise<T>): void;
}

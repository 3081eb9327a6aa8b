import type { GameTypes } from '../../engine/core/game.ts';
import type { PlayedSession } from '../../platform/play/played-session.ts';
import type { Front } from './front.ts';

/** What the screens around a run are given. */
export interface PlayingProps<T extends GameTypes, Profile> {
  front: Front<T, Profile>;
  session: PlayedSession<T>;
}

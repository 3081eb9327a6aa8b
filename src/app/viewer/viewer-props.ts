import type { GameTypes } from '../../engine/core/game.ts';
import type { Projector } from '../../platform/play/projector.ts';
import type { Front } from '../host/front.ts';

export interface ViewerProps<T extends GameTypes, Profile> {
  front: Front<T, Profile>;
  projector: Projector<T>;
}

import type { Card } from '../../../ui/cabinet.ts';
import { xenocoreCard } from '../../xenocore/view/card.ts';
import cover from '../art/scenes/cover.svg?no-inline';

export const foldCard: Card = {
  id: 'fold',
  title: 'The Fold',
  tagline: 'Five games. One run.',
  colour: '#f4502c',
  cover,
  depthName: 'Floor',
  goals: { try: 'Reach floor 2', finish: 'Beat the Unfolder', master: 'Win without spending a weapon' },
  // Each scene has the controls of its own game, as the player has bound them there. These are a fight's.
  scheme: xenocoreCard.scheme,
  touch: xenocoreCard.touch,
  mouse: xenocoreCard.mouse,
  controlsNote:
    'The Fold uses Dungeon Crawler’s controls on the board, Xenocore’s in a fight, and GetWithIt!’s in a shaft.',
};

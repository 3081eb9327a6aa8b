// What the run's own events look and sound like.

import { heroOf } from '../../../../engine/arena/bodies.ts';
import type { Point } from '../../../../engine/arena/geometry.ts';
import type { ArenaView } from '../../../../stage/arena/arena-view.ts';
import { sparks } from '../../../../stage/arena/hit-reactions.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import { CREAM, GOLD, HEALING, PLAYER_SHOT } from '../../../../stage/colours.ts';
import type { SpelltanksEvent } from '../../rules/state.ts';
import { CENTRE, CIRCLE_RADIUS } from '../../rules/tuning.ts';
import { sounds } from '../sounds/sounds.ts';
import { reactToFight } from './fight-reactions.ts';

const CIRCLE_SOUNDS = {
  lit: sounds.circleStart,
  paused: sounds.circlePause,
  resumed: sounds.circleResume,
  paid: sounds.circleDone,
};

function celebrate({ effects }: ArenaView, at: Point, colour: string, reach: number): void {
  effects.particles.add(at, {
    sprite: 'hoop',
    tint: colour,
    scale: reach / DISC_RADIUS,
    grownFrom: 0.2,
    ms: 500,
  });
  effects.burst(at, {
    sprite: 'twinkle',
    count: 12,
    tints: [colour, CREAM],
    scale: 0.18,
    reach,
    ms: 650,
    fall: -20,
  });
}

export function reactToRun(view: ArenaView, event: SpelltanksEvent): void {
  const { effects, play } = view;
  switch (event.type) {
    case 'entered':
      play(sounds.roomEntered);
      break;
    case 'descended':
      play(sounds.stairs);
      break;
    case 'dropped':
      effects.burst(event, sparks([GOLD, CREAM], 10, 70));
      play(sounds.partDropped);
      break;
    case 'found':
      celebrate(view, heroOf(view.arena), GOLD, 64);
      play(sounds.partCollected);
      break;
    case 'fitted':
      celebrate(view, heroOf(view.arena), PLAYER_SHOT, 110);
      play(sounds.slotGained);
      break;
    case 'drank':
      celebrate(view, CENTRE, HEALING, 130);
      play(sounds.spring);
      break;
    case 'circle':
      if (event.change === 'lit') celebrate(view, CENTRE, PLAYER_SHOT, CIRCLE_RADIUS * 2);
      if (event.change === 'paid') celebrate(view, CENTRE, GOLD, CIRCLE_RADIUS);
      play(CIRCLE_SOUNDS[event.change]);
      break;
    case 'offered':
      play(sounds.partDropped);
      break;
    case 'victory':
      play(sounds.victory);
      break;
    case 'built':
    case 'finished':
      break;
    default:
      reactToFight(view, event);
  }
}

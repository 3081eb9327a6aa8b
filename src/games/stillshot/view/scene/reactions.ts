// What the run's own events look and sound like. The arena's are the shared view's to show.

import { heroOf } from '../../../../engine/arena/bodies.ts';
import { type ArenaEvent, HEROES, type Hurt } from '../../../../engine/arena/events.ts';
import { bearing, distance } from '../../../../engine/arena/geometry.ts';
import type { ArenaView } from '../../../../stage/arena/arena-view.ts';
import { along } from '../../../../stage/arena/canvas.ts';
import { sparks } from '../../../../stage/arena/hit-reactions.ts';
import { lookIn } from '../../../../stage/arena/looks.ts';
import { SPRITE_UNITS } from '../../../../stage/art.ts';
import { CREAM, GOLD, HEALING } from '../../../../stage/colours.ts';
import type { StillshotEvent } from '../../rules/state.ts';
import { DOOR } from '../../rules/tuning.ts';
import { ELEMENT_COLOURS } from '../palette.ts';
import { elementSounds, fightSounds, weaponSounds } from '../sounds/fight.ts';

const CAPTION_SIZE = 26;
const ARC = { step: 34, stray: 14, width: 9, ms: 170 };

const SHOT_SOUNDS = new Map([
  ...Object.entries(weaponSounds),
  ['comet', weaponSounds.orb],
  ['rune', weaponSounds.spark],
]);

/** Lightning that leaps to an enemy is drawn as a crooked line from where it came. */
export function drawArc({ effects, play }: ArenaView, { from, x, y }: Hurt): void {
  const steps = Math.round(distance(from, { x, y }) / ARC.step);
  const angle = bearing(from, { x, y });
  let last = from;
  for (let step = 1; step <= steps; step++) {
    const straight = along(from, angle, step * ARC.step);
    const next =
      step === steps ? { x, y } : along(straight, angle + Math.PI / 2, ARC.stray * (step % 2 ? 1 : -1));
    effects.particles.add(
      { x: (last.x + next.x) / 2, y: (last.y + next.y) / 2 - 14 },
      {
        sprite: 'beam',
        tint: ELEMENT_COLOURS.lightning,
        rotation: bearing(last, next),
        scale: ARC.width / SPRITE_UNITS,
        aspect: distance(last, next) / ARC.width,
        ms: ARC.ms,
      },
    );
    last = next;
  }
  if (steps > 0) play(elementSounds.lightning);
}

function celebrate({ arena, ground, effects }: ArenaView, colour: string, caption?: string): void {
  const hero = heroOf(arena);
  ground.bloom(hero, 'ring', colour, 1.5, 450);
  effects.burst(hero, { ...sparks([colour, CREAM], 16, 110), sprite: 'twinkle', ms: 600, fall: -40 });
  if (caption) effects.number({ x: hero.x, y: hero.y - 78 }, caption, colour, CAPTION_SIZE);
}

function reactInArena(view: ArenaView, event: ArenaEvent): void {
  view.present(event);
  if (event.type === 'hurt' && event.by === HEROES && event.tags.includes('lightning')) drawArc(view, event);
  if (event.type === 'died' && event.team === HEROES) view.play(fightSounds.lost);
  if (event.type !== 'fired' || event.team !== HEROES || event.generation > 0) return;
  const sound = SHOT_SOUNDS.get(event.look);
  if (!sound) return;
  const { colour } = lookIn(view.looks.shots, event.look);
  view.effects.bloom(along(event, event.angle, 34), 'twinkle', colour, 0.2, 110);
  view.play(sound);
}

export function react(view: ArenaView, event: StillshotEvent): void {
  const { effects, play } = view;
  switch (event.type) {
    case 'entered':
      play(fightSounds.enter);
      break;
    case 'doorOpened':
      effects.burst({ x: DOOR.x, y: DOOR.y - 40 }, sparks([GOLD, CREAM], 12, 90));
      play(fightSounds.doorOpen);
      break;
    case 'offered':
      play(event.from === 'angel' ? fightSounds.angel : fightSounds.levelUp);
      break;
    case 'taken':
      celebrate(view, GOLD);
      play(fightSounds.abilityTaken);
      break;
    case 'refilled':
      celebrate(view, GOLD, 'Protection refilled');
      play(fightSounds.warded);
      break;
    case 'revived':
      celebrate(view, HEALING, 'Second life');
      play(fightSounds.revived);
      break;
    case 'found':
      effects.bloom(event, 'impact', GOLD, 1, 500);
      effects.burst(event, { ...sparks([GOLD, CREAM], 14, 90), sprite: 'twinkle', ms: 700 });
      play(fightSounds.found);
      break;
    case 'won':
      celebrate(view, GOLD);
      play(fightSounds.won);
      break;
    case 'paidOut':
      play(fightSounds.purse);
      break;
    default:
      reactInArena(view, event);
  }
}

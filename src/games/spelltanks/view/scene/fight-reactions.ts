// What guns add to the look and sound of the arena's events.

import { type ArenaEvent, FOES, HEROES, type Hurt } from '../../../../engine/arena/events.ts';
import { distance } from '../../../../engine/arena/geometry.ts';
import { flashesOn } from '../../../../platform/player-data.ts';
import type { ArenaView } from '../../../../stage/arena/arena-view.ts';
import { along } from '../../../../stage/arena/canvas.ts';
import { sparks } from '../../../../stage/arena/hit-reactions.ts';
import { lookIn } from '../../../../stage/arena/looks.ts';
import { DISC_RADIUS } from '../../../../stage/arena/shapes.ts';
import { SPRITE_UNITS } from '../../../../stage/art.ts';
import { CREAM, DANGER, PLAYER_SHOT } from '../../../../stage/colours.ts';
import { MANA } from '../palette.ts';
import { shotSounds } from '../sounds/shots.ts';
import { sounds } from '../sounds/sounds.ts';
import { FIERY, HEX, LIGHTNING } from './looks.ts';
import { PINK } from './spell-looks.ts';

const WRECK_MS = 12_000;
const ZAP_WIDTH = 46;
/** Of a mana explosion, in radii of its tank. */
const MANA_BLAST = { hero: 9, other: 4 };

type Of<Type> = ArenaEvent & { type: Type };

function onFired(view: ArenaView, event: Of<'fired'>): void {
  const { effects, looks } = view;
  const { colour } = lookIn(looks.shots, event.look);
  if (event.team !== HEROES) return;
  if (event.generation > 0) {
    effects.bloom(event, 'ring', colour, 0.3, 200);
    effects.bloom(event, 'rune', CREAM, 0.22, 220);
    view.play(sounds.cast);
    return;
  }
  const mouth = along(event, event.angle, 20);
  if (flashesOn.peek()) effects.bloom(mouth, 'impact', colour, 0.27, 110);
  effects.bloom(mouth, 'twinkle', CREAM, 0.24, 90);
  view.play((Object.hasOwn(shotSounds, event.look) && shotSounds[event.look]) || sounds.cast);
}

/** It looks big, and does no harm. */
function onDrained(view: ArenaView, event: Of<'drained'>): void {
  const { effects, ground, arena } = view;
  const actor = view.cast.actor(arena, event.bodyId);
  if (!actor) return;
  const isHero = actor.body.team === HEROES;
  const reach = actor.body.radius * MANA_BLAST[isHero ? 'hero' : 'other'];
  const scale = reach / DISC_RADIUS;
  actor.recoil(1.4);
  effects.particles.add(event, { sprite: 'hoop', tint: CREAM, scale: scale * 1.15, grownFrom: 0.1, ms: 460 });
  if (flashesOn.peek()) {
    ground.add(event, { sprite: 'disc', tint: MANA, scale, alpha: 0.5, grownFrom: 0.2, ms: 420 });
    effects.bloom(event, 'impact', MANA, scale * 0.7, 320);
    effects.bloom(event, 'impact', PLAYER_SHOT, scale * 0.42, 260);
  }
  effects.burst(event, {
    sprite: 'mana',
    count: isHero ? 12 : 5,
    tints: [CREAM],
    scale: 0.17,
    reach,
    ms: 650,
    fall: 40,
  });
  effects.number(
    { x: event.x, y: event.y - 52 },
    isHero ? 'Mana explosion!' : 'Out of mana',
    PLAYER_SHOT,
    isHero ? 26 : 18,
  );
  if (isHero) effects.shake(8);
  view.play(sounds.manaExplosion, { volume: isHero ? 1 : 0.4 });
}

function onHurt(view: ArenaView, event: Hurt): void {
  const { from, tags } = event;
  if (tags.includes('finisher')) view.effects.bloom(event, 'twinkle', HEX, 0.6, 200);
  if (!tags.includes('zap')) return;
  const middle = { x: (from.x + event.x) / 2, y: (from.y + event.y) / 2 };
  view.effects.particles.add(middle, {
    sprite: 'zap',
    tint: event.by === HEROES ? LIGHTNING : DANGER,
    scale: ZAP_WIDTH / SPRITE_UNITS,
    aspect: distance(from, event) / ZAP_WIDTH,
    rotation: Math.atan2(event.y - from.y, event.x - from.x),
    ms: 170,
  });
  view.play(sounds.zap);
}

function leaveWreck(view: ArenaView, event: Of<'died'>): void {
  const likeness = view.cast.actor(view.arena, event.bodyId)?.likeness;
  if (!likeness) return;
  view.effects.particles.add(event, {
    sprite: 'flare',
    scale: likeness.scale * 1.5,
    grownFrom: 0.5,
    ending: 'shrinks',
    ms: 300,
  });
  if (event.team === FOES)
    view.ground.add(event, {
      ...likeness,
      sprite: 'wreck',
      scale: likeness.scale * 0.85,
      alpha: 0.55,
      ms: WRECK_MS,
    });
}

export function reactToFight(view: ArenaView, event: ArenaEvent): void {
  const { effects, looks } = view;
  view.present(event);
  switch (event.type) {
    case 'fired':
      onFired(view, event);
      break;
    case 'drained':
      onDrained(view, event);
      break;
    case 'hurt':
      onHurt(view, event);
      break;
    case 'died':
      leaveWreck(view, event);
      break;
    case 'struck':
      if (!FIERY.has(event.look) || !flashesOn.peek()) break;
      effects.particles.add(event, {
        sprite: 'flare',
        scale: event.radius / 90,
        grownFrom: 0.4,
        rotation: event.x,
        ending: 'shrinks',
        ms: 240,
      });
      break;
    case 'split':
      effects.burst(
        event,
        sparks([event.team === HEROES ? lookIn(looks.shots, event.look).colour : DANGER, CREAM], 4, 24),
      );
      view.play(sounds.split);
      break;
    case 'stuck':
      effects.bloom(event, 'stain', PINK, 0.22, 260);
      view.play(sounds.stick);
      break;
    case 'shotStopped':
      if (event.by === 'range')
        effects.bloom(
          event,
          'twinkle',
          event.team === HEROES ? lookIn(looks.shots, event.look).colour : DANGER,
          0.13,
          160,
        );
      break;
  }
}

// What is the hero's alone: the boomerang in hand, the dash's pips, and how each action looks and sounds.

import { heroOf } from '../../../../engine/arena/bodies.ts';
import type { ArenaEvent } from '../../../../engine/arena/events.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import type { ArenaView } from '../../../../stage/arena/arena-view.ts';
import { along, type Canvas } from '../../../../stage/arena/canvas.ts';
import { sparks } from '../../../../stage/arena/hit-reactions.ts';
import { CREAM, INK, PLAYER_SHOT } from '../../../../stage/colours.ts';
import { boomerangsOut, chargesLeft, mostCharges, spellOf } from '../../rules/abilities.ts';
import type { Content, Upgrade } from '../../rules/content-types.ts';
import { worldIn } from '../../rules/encounter.ts';
import type { EncounterEvent } from '../../rules/events.ts';
import type { Action } from '../../rules/pad.ts';
import type { State } from '../../rules/state.ts';
import { elementSounds, sounds } from '../sounds.ts';
import { isElementLook } from './palette.ts';

const PIP = { width: 16, gap: 5, height: 4, below: 24 };

/** All of a run that these need. */
export type Fighter = Pick<State, 'build' | 'encounter'>;

function elementOf(content: Content, upgrade: Upgrade | undefined) {
  return content.elements.find(upgrade?.elements[0] ?? '');
}

/** An action takes the colour of the element in its slot. */
export function colourOf(content: Content, { build }: Fighter, action: Action): string {
  return elementOf(content, build.find(({ type }) => type.slot === action)?.type)?.colour ?? PLAYER_SHOT;
}

export function drawHeroExtras(canvas: Canvas, view: ArenaView, content: Content, state: Fighter): void {
  const hero = heroOf(canvas.arena);
  const actor = view.cast.actor(canvas.arena, hero.id);
  if (!actor || hero.health === 0) return;
  const world = worldIn(content, state.encounter);
  if (boomerangsOut(content, world).length === 0) {
    const hand = along(actor.heart, hero.facing, 24);
    const layer = Math.sin(hero.facing) < -0.5 ? canvas.floor : canvas.air;
    layer.put('boomerang', hand.x, hand.y + 12 - actor.lift, 0.26, 1, undefined, hero.facing + Math.PI / 2);
  }

  // The eye is on the hero, so a dash that is still refilling is shown there too.
  const most = mostCharges(content, world, 'dash');
  const left = chargesLeft(content, world, 'dash');
  for (let pip = 0; left < most && pip < most; pip++) {
    const x = actor.figure.x + (pip - most / 2) * (PIP.width + PIP.gap) + PIP.gap / 2;
    const y = actor.figure.y + PIP.below;
    const filled = Math.max(0, Math.min(1, left - pip));
    canvas.air.span('block', { x: x - 2, y }, { x: x + PIP.width + 2, y }, PIP.height + 4, 1, INK);
    canvas.air.span(
      'block',
      { x, y },
      { x: x + PIP.width * filled, y },
      PIP.height,
      filled < 1 ? 0.5 : 1,
      PLAYER_SHOT,
    );
  }
}

function showAction(view: ArenaView, content: Content, state: Fighter, action: Action): void {
  const hero = heroOf(view.arena);
  const actor = view.cast.actor(view.arena, hero.id);
  const colour = colourOf(content, state, action);
  if (!actor) return;
  if (action === 'spell') {
    const element = elementOf(content, spellOf(content, hero));
    const tag = element?.tag ?? '';
    const sprite = element && view.atlas.pick(element.sprite);
    actor.recoil(1.3);
    view.ground.bloom(hero, 'dashes', colour, 1.3, 360);
    view.ground.bloom(hero, 'impact', colour, 0.9, 240);
    if (sprite)
      view.effects.particles.add(actor.heart, { sprite, scale: 0.5, grownFrom: 0.3, flightY: -76, ms: 520 });
    view.effects.burst(actor.heart, sparks([colour, CREAM], 14, 130));
    view.effects.shake(4);
    audio.play(isElementLook(tag) ? elementSounds[tag].spell : sounds.spellReady);
    return;
  }
  actor.recoil(action === 'throw' ? 1.16 : 0.8);
  if (action === 'dash') view.ground.bloom(hero, 'ring', colour, 0.5, 220);
  audio.play(sounds[action]);
}

/** Whatever is not one of the four actions' goes to `otherwise`. */
export function reactInFight(
  view: ArenaView,
  content: Content,
  state: Fighter,
  event: EncounterEvent,
  otherwise = (other: ArenaEvent) => view.present(other),
): void {
  if (event.type === 'used') {
    showAction(view, content, state, event.action);
  } else if (event.type === 'recalled') {
    audio.play(sounds.recall);
  } else if (event.type === 'denied') {
    audio.play(sounds.denied);
  } else if (event.type === 'ready') {
    const { x, y } = heroOf(view.arena);
    if (event.action !== 'dash')
      view.effects.bloom({ x, y: y - 18 }, 'ring', colourOf(content, state, event.action), 0.55, 260);
    audio.play(event.action === 'spell' ? sounds.spellReady : sounds.dashReady);
  } else if (event.type === 'shotStopped' && event.by === 'owner') {
    view.effects.bloom(event, 'twinkle', CREAM, 0.28, 140);
    audio.play(sounds.catch);
  } else {
    otherwise(event);
  }
}

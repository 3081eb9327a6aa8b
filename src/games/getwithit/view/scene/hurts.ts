// How a blow feels.

import { HEROES, type Hurt, WILD } from '../../../../engine/arena/events.ts';
import { bearing, type Point } from '../../../../engine/arena/geometry.ts';
import { audio } from '../../../../platform/audio/audio.ts';
import { along } from '../../../../stage/arena/canvas.ts';
import { chips, SHAKE, STOP_MS, sparks } from '../../../../stage/arena/hit-reactions.ts';
import { arenaSounds } from '../../../../stage/arena/sounds.ts';
import { CREAM, DANGER, GOLD, HEALTH } from '../../../../stage/colours.ts';
import { homeOf } from '../../rules/foes.ts';
import { toMetres } from '../../rules/level.ts';
import { METRE } from '../scenery/units.ts';
import { sounds } from '../sounds.ts';
import { sizeOf } from './foes.ts';
import { inView } from './frame.ts';

import { dust, type Stagecraft } from './stagecraft.ts';

const CONTACT_OFFSET = 16;

export function knightHurt({ climb, knight, effects, nowMs, hitStop }: Stagecraft, { by }: Hurt): void {
  const at = inView(climb.knight);
  knight.hurt(nowMs);
  effects.bloom(at, 'impact', DANGER, 0.6, 180);
  effects.burst(at, sparks([HEALTH, CREAM], 10, 90));
  effects.particles.add(at, { sprite: 'heart', scale: 0.3, flightY: -110, fall: 90, spin: 2, ms: 700 });
  effects.shake(SHAKE.hurt);
  hitStop(STOP_MS.hurt);
  audio.play(arenaSounds.heroHurt);
  if (by === WILD) audio.play(sounds.spiked);
}

export function foeHurt(stage: Stagecraft, event: Hurt): void {
  const { content, climb, effects, numbers, nowMs } = stage;
  const place = toMetres(climb.level, event);
  stage.foes.hurt(event.bodyId, nowMs);
  if (!stage.shows(place)) return;
  const at = inView(place);
  const isBlow = event.by === HEROES && event.tags.includes('hammer');
  const isFirm = content.enemies.find(homeOf(climb, { id: event.bodyId })?.enemy ?? '')?.gait === 'patrols';
  numbers.add(() => ({ x: at.x + 30, y: at.y - 60 }), `${event.bodyId}`, event.blow, {
    colour: isBlow ? GOLD : CREAM,
    size: 34,
  });
  // Whatever rides on the hammer, such as a burn, comes too often to stop play for.
  if (event.by === HEROES && !isBlow) {
    audio.play(arenaSounds.tick);
    return;
  }
  audio.play(isFirm ? sounds.demonGrowl : sounds.goblinCry);
  audio.play(isBlow ? (isFirm ? sounds.thud : sounds.bonk) : sounds.spiked);
  if (!isBlow) return;
  // On the enemy's near side, so that the burst leaves the head in sight.
  const contact = along(at, bearing(place, climb.hammer), CONTACT_OFFSET);
  effects.bloom(contact, 'impact', GOLD, 0.8, 170);
  effects.bloom(contact, 'impact', CREAM, 0.5, 170);
  effects.burst(contact, sparks([CREAM, GOLD], 8, 90));
  effects.shake(SHAKE.hit);
  stage.hitStop(STOP_MS.hit);
}

export function foeDied(
  { climb, effects, foes, shows, hitStop }: Stagecraft,
  id: number,
  place: Point,
): void {
  if (!shows(place)) return;
  const at = inView(place);
  const type = foes.typeOf(id);
  const away = place.x < climb.knight.x ? -1 : 1;
  if (type) {
    const flight = { flightX: away * 5 * METRE, flightY: -4 * METRE, fall: 5 * METRE, spin: away * 9 };
    effects.particles.add(at, { sprite: type.look, scale: sizeOf(type), ms: 800, ...flight });
  }
  effects.burst(at, chips([CREAM, GOLD, HEALTH], 10, 90));
  effects.burst(at, dust(climb, 6, 50));
  effects.shake(SHAKE.kill);
  hitStop(STOP_MS.kill);
  audio.play(arenaSounds.kill);
}
